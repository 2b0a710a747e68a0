#!/usr/bin/env bash
# marking.sh PROGRAMS: `kado mark` on a class, beside `kado check` on one folder after another.
#
# No two files in the class are the same. Of the answers, one in five is wrong, and one in twenty
# does not compile. The smaller class is the first tenth of the larger.
answers=$(cd "$(dirname "$0")/../launcher/answers" && pwd)
source "$(dirname "$0")/../support/common.sh"
small=20 large=200
TIMEFORMAT=%R

make_hand_in() {
    local folder=$1 turn=$2 answer text
    mkdir -p "$folder/exercises"
    cp -R blank/kado-folder.txt blank/course "$folder"
    for answer in "$answers"/*.c; do
        text=$(<"$answer")
        turn=$((turn + 1))
        if ((turn % 20 == 1)); then
            text=${text/return/retrun}
        elif ((turn % 5 == 0)); then
            text=$(sed '/Your code/s/.*/    (void)0;/' "blank/exercises/${answer##*/}")
        fi
        printf '%s\nconst int student = %d;\n' "$text" "$2" >"$folder/exercises/${answer##*/}"
    done
}

check_each() {
    for folder in small/*; do kado check "$folder" || true; done
}

# seconds COMMAND...
seconds() { { time "$@" >log.txt 2>&1; } 2>&1 || fail "$(cat log.txt)"; }

kado new blank >/dev/null
for ((i = 1; i <= large; i++)); do make_hand_in "large/student-$i" $i; done
for ((i = 1; i <= small; i++)); do make_hand_in "small/student-$i" $i; done

sandbox=() guard="in the sandbox"
kado mark small/student-1 --out probe >/dev/null 2>&1 || sandbox=(--no-sandbox) guard="with no sandbox"
marking_small=$(seconds kado mark small --out small-marks "${sandbox[@]}")
checking_small=$(seconds check_each)
marking_large=$(seconds kado mark large --out large-marks "${sandbox[@]}")
[ "$(wc -l <large-marks/marks.csv)" = $((large + 1)) ] || fail "a student has no row"

awk -v small=$small -v large=$large -v check="$checking_small" -v few="$marking_small" \
    -v many="$marking_large" -v guard="$guard" -v cores="$(getconf _NPROCESSORS_ONLN)" 'BEGIN {
    printf "\nMarking, %s, on %d cores\n\n", guard, cores
    print "| | hand-ins | seconds | seconds each | of a first check |\n|---|---|---|---|---|"
    row = "| %s | %d | %.1f | %.3f | %.2f |\n"
    printf row, "`kado check`, first run", small, check, check / small, 1
    printf row, "`kado mark`", small, few, few / small, few / check
    printf row, "`kado mark`", large, many, many / large, many / large / (check / small)
    printf "\n%d times the class takes %.1f times as long.\n", large / small, many / few }'

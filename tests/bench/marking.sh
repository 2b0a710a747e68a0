#!/usr/bin/env bash
# marking.sh PROGRAMS: `kado mark` on a class, beside `kado check` on one folder after another; and
# then on a class's games. If KADO_EARLIER names an earlier release's `kado`, that is timed too.
#
# No two files in the class are the same. Of the answers, one in five is wrong, and one in twenty
# does not compile. Each smaller class is the first tenth of the larger, and HAND_INS and GAMES set
# the sizes of those.
answers=$(cd "$(dirname "$0")/../launcher/answers" && pwd)
source "$(dirname "$0")/../support/common.sh"
large=${HAND_INS:-200} many_games=${GAMES:-120}
small=$((large / 10)) few_games=$((many_games / 10))
TIMEFORMAT=%R

make_hand_in() {
    local folder=$1 turn=$2 blank text
    mkdir -p "$folder/exercises"
    cp -R blank/kado-folder.txt blank/course "$folder"
    for blank in blank/exercises/*.c; do
        text=$(<"$answers/${blank##*/}")
        turn=$((turn + 1))
        if ((turn % 20 == 1)); then
            text=${text/return/retrun}
        elif ((turn % 5 == 0)); then
            text=$(sed '/Your code/s/.*/    (void)0;/' "$blank")
        fi
        printf '%s\nconst int student = %d;\n' "$text" "$2" >"$folder/exercises/${blank##*/}"
    done
}

# The duel, with its sprites and sounds, and a report.
make_project() {
    mkdir -p "$1"
    cp -R blank/duel "$1"
    echo "const int student = $2;" >>"$1/duel/duel.c"
    printf '## Rules\n\nThese are the rules of game %d.\n' "$2" >"$1/REPORT.md"
}

check_each() {
    for folder in small/*; do kado check "$folder" || true; done
}

# row WHAT COUNT COMMAND...
row() {
    local seconds
    seconds=$({ time "${@:3}" >log.txt 2>&1; } 2>&1) || fail "$(cat log.txt)"
    awk -v what="$1" -v count="$2" -v seconds="$seconds" \
        'BEGIN { printf "| %s | %d | %.1f | %.3f |\n", what, count, seconds, seconds / count }'
}

kado new blank >/dev/null
for ((i = 1; i <= large; i++)); do make_hand_in "large/student-$i" $i; done
for ((i = 1; i <= small; i++)); do make_hand_in "small/student-$i" $i; done
for ((i = 1; i <= many_games; i++)); do make_project "many-games/student-$i" $i; done
for ((i = 1; i <= few_games; i++)); do make_project "few-games/student-$i" $i; done

sandbox=() guard="in the sandbox"
kado mark small/student-1 --out probe >/dev/null 2>&1 || sandbox=(--no-sandbox) guard="with no sandbox"
games=(--only-week 99 --games "${sandbox[@]}")

printf '\nMarking, %s, on %d cores\n\n' "$guard" "$(getconf _NPROCESSORS_ONLN)"
printf '| | hand-ins | seconds | seconds each |\n|---|--:|--:|--:|\n'
row '`kado check`, first run' $small check_each
[ -z "${KADO_EARLIER:-}" ] ||
    row "\`$("$KADO_EARLIER" --version)\`" $small "$KADO_EARLIER" mark small --out earlier-marks "${sandbox[@]}"
row '`kado mark`' $small kado mark small --out small-marks "${sandbox[@]}"
row '`kado mark`' "$large" kado mark large --out large-marks "${sandbox[@]}"
[ "$(wc -l <large-marks/marks.csv)" = $((large + 1)) ] || fail "a student has no row"

row "\`--games\`, building the web's libraries" 1 kado mark few-games/student-1 --out first "${games[@]}"
row '`--games`' $few_games kado mark few-games --out few-marks "${games[@]}"
row '`--games`' "$many_games" kado mark many-games --out many-marks "${games[@]}"
row '`--games`, marked again' "$many_games" kado mark many-games --out many-marks "${games[@]}"
[ "$(grep -c ',runs' many-marks/marks.csv)" = "$many_games" ] || fail "a game does not run"
[ -n "$(find many-marks/games -name '*.html')" ] || echo "Without the tools for the web, no game was made playable."

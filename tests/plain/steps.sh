#!/usr/bin/env bash
# The page's five steps each build and run as it says, and end in ball.c, in both languages.
source "$(dirname "$0")/plain.sh"
! programs_are_for_windows || skip "this starts a program of its own making, which has no wrapper for wine"
command -v sdl2-config >/dev/null || skip "this needs sdl2-config"
finished=$repository/demos/plain/ball.c

# listings PAGE FOLDER: step 1 is a block of C, and each block of changes is a file STEP-N.diff.
listings() {
    mkdir "$2"
    awk -v folder="$2" '/^## [1-5]\./ { step = substr($2, 1, 1) }
        /^```/ { file = $0 == "```c" ? "1.c" : $0 == "```diff" ? step "-" ++count + 10 ".diff" : ""; next }
        file { print >(folder "/" file) }' "$1"
}
listings "$repository/docs/plain.md" en
listings "$repository/docs/ja/plain.md" ja
diff -r en ja || fail "the two pages have different code"

# The command at the top of ball.c, which the page gives too.
command=$(sed -n 's/^ \* *\(cc .*\)/\1/p' "$finished")
grep -qxF "$command" "$repository/docs/plain.md" || fail "the page does not say: $command"
cc() { "$compiler" -Wall -Wextra -Werror -DSDL_DISABLE_IMMINTRIN_H "$@"; } # a huge header
build() { eval "$command"; }

cp en/1.c ball.c
for number in 1 2 3 4 5; do
    for change in $([ $number = 1 ] || echo en/$number-*.diff); do
        text=$(cat ball.c)
        old=$(grep -v '^+' "$change" | cut -c 2-) new=$(grep -v '^-' "$change" | cut -c 2-)
        [[ $text == *"$old"* && ${text#*"$old"} != *"$old"* ]] || fail "$change has no one place"
        printf '%s\n' "${text%%"$old"*}$new${text#*"$old"}" >ball.c
    done
    build
    play ./ball Ball
    quit
done
diff <(sed -n '/^#include/,$p' "$finished") ball.c || fail "the steps do not end in ball.c"

# Gravity is one number away, and then the ball is lesson 2's.
sed -E 's/(define GRAVITY) 0.0/\1 1800/' "$finished" >ball.c
build
kado-gravity --headless --steps 9000 --set method=constant-acceleration --csv lesson.csv
play ./ball Ball
follows 400 70
quit

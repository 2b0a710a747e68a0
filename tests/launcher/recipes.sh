#!/usr/bin/env bash
# The manual's recipes for other tools, as each language's page gives them.
answers=$(cd "$(dirname "$0")/answers" && pwd)
source "$(dirname "$0")/../support/common.sh"
root=$2

# Gradescope's agrees with kado mark on a renamed file with a header of its own, and on a loose
# file whose header is beside it.
mkdir -p autograder/submission/work/exercises autograder/results
echo '#define GIVE return' >autograder/submission/work/mine.h
{ echo '#include "../mine.h"' && sed 's/return/GIVE/' "$answers/11-dot.c"; } \
    >"autograder/submission/work/exercises/11-dot (1).c"
echo '#define BACK return' >autograder/submission/loose.h
{ echo '#include "loose.h"' && sed 's/return/BACK/' "$answers/05-euler.c"; } \
    >autograder/submission/05-euler.c
recipe() { sed -n '/^#!\/usr\/bin\/env bash/,/^```/p' "$1" | sed '$d'; }
[ "$(recipe "$root/docs/marking.md")" = "$(recipe "$root/docs/ja/marking.md")" ] || fail "the two differ"
recipe "$root/docs/marking.md" | sed 's|/autograder|autograder|g; s/--week 2/--week 1/g' | bash >/dev/null
has '"name": "dot", "score": 1' autograder/results/results.json || fail "dot earns nothing"
has '"name": "euler", "score": 1' autograder/results/results.json || fail "euler earns nothing"
has '"name": "wall", "score": 0' autograder/results/results.json || fail "wall earns a mark"

# The tool for likeness finds a game whose names have been changed, and not one that is different.
command -v sim_c >/dev/null || skip "similarity-tester is not installed"
mkdir -p class/{aa,bb,cc}
game() { cat "$1" && echo 'const kado_lesson kado_this_lesson = {0};'; }
game "$answers/14-box-sweep.c" >class/aa/mine.c
game "$answers/14-box-sweep.c" | sed -E 's/\b(box|a|b)\b/my_\1/g; s/double ([a-z]+) =/double \1  =/' >class/bb/mine.c
game "$answers/16-impulse.c" >class/cc/mine.c
kado mark class --out marks --only-week 4 --no-sandbox >/dev/null 2>&1
for page in docs/marking.md docs/ja/marking.md; do
    bash -c "$(grep '^sim_c ' "$root/$page")" >likeness.txt
    has -E 'sources/(aa|bb)/.* consists for .* of .*sources/(aa|bb)/' likeness.txt || fail "$(cat likeness.txt)"
    ! has 'sources/cc/.*consists\|consists.*sources/cc/' likeness.txt || fail "$(cat likeness.txt)"
done

#!/usr/bin/env bash
# samples/release-1.1 holds what that release stored, and what it printed for each replay.
source "$(dirname "$0")/../support/common.sh"
cp -r "$2"/tests/samples/release-1.1/. .

while read -r lesson result; do
    now=$(kado "replays/$lesson.replay" --headless)
    [[ "$now " == "$result "* ]] || fail "$lesson gives '$now', not '$result'" # probes may be added
done <results.txt
holds "$(wc -l <results.txt) == 18"

kado lecture kado-lecture.txt --handout page.html
holds "$(grep -c '^<section>' page.html) == 2"

cmake -E tar xf hand-in.zip
kado check sample distance >out.txt || fail "the folder's right answer fails: $(cat out.txt)"
cp -r sample before
kado update sample >/dev/null
[ -z "$(diff -r before sample | grep -v "^Only in sample")" ] || fail "kado update changed a file"

# marks/ is what it wrote for the hand-in of "ann". Marking again knows those files for its own.
mkdir hand-ins
mv hand-in.zip hand-ins/bob.zip
kado mark hand-ins --out marks --week 1 --no-sandbox >/dev/null 2>&1 || fail "marks/ cannot be written again"
[ "$(ls marks/feedback)" = bob.txt ] || fail "the old feedback is still there"

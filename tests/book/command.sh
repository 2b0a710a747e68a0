#!/usr/bin/env bash
# kado book names each lesson's chapter, or opens it if the web page is there.
source "$(dirname "$0")/../support/common.sh"
programs=$1

# A tree of its own, so that it makes no difference whether the page has been built.
mkdir -p tree/bin tree/share/kadobounce browser
cp "$programs/kado" tree/bin
cp -r "$programs/../share/kadobounce/book" tree/share/kadobounce
kado=$PWD/tree/bin/kado

for lesson in $("$kado" list | awk '{ print $2 }'); do
    chapter=$("$kado" book "$lesson" --lang ja | grep -o '/.*\.md$')
    cmp "$chapter" "$2/assets/book/ja/$lesson.md" || fail "$lesson has no chapter"
    "$programs/kado-$lesson" --help | has "kado book $lesson" || fail "$lesson does not name its chapter"
done
"$kado" book 2 | has "en/gravity.md" || fail "a lesson's number does not name its chapter"
"$kado" book | has "README.md" || fail "the contents are not named"
expect 2 "own-game" "$kado" book owngame

printf '#!/bin/sh\necho "$1" >"%s/opened.txt"\n' "$PWD" >browser/xdg-open
chmod +x browser/xdg-open
touch tree/share/kadobounce/kadobounce.html
[ "$(uname -s)" = Linux ] && ! programs_are_for_windows || exit 0
PATH=$PWD/browser:$PATH "$kado" book slope --lang ja | has "kadobounce.html#book=slope" ||
    fail "the page is not named"
for _ in $(seq 100); do [ -s opened.txt ] || sleep 0.1; done
has 'url=../../kadobounce.html#book=slope&amp;lang=ja' "$(sed 's|^file://||' opened.txt)" ||
    fail "the browser was not led to the chapter"

#!/usr/bin/env bash
# kado lecture, its handout, and kado FILE.
samples=$(cd "$(dirname "$0")/../samples" && pwd)
source "$(dirname "$0")/../window/display.sh"

kado lecture "$samples/lecture-1.txt" --handout page.html --lang ja
holds "$(grep -c '^<section' page.html) == 5"
has 'エネルギーはどこから来た' page.html || fail "the handout is not in Japanese"
has -F 'A &#60;b&#62;closer&#60;/b&#62; look &#38; #2' page.html || fail "words did not stay text"
parts=$(grep -oE '^<(article class="[a-z]+"|b>[0-9]+)' page.html | grep -oE 'questions|notes|[0-9]+' | xargs)
[ "$parts" = "questions 1 2 notes 3 4 5" ] || fail "the questions do not come apart: $parts"
! grep -oE '(src|href)="[^"]{4}' page.html | has -v -e '"data' -e '"#' || fail "it needs another file"

cp "$samples"/{lecture-1,level-1}.txt .
expect 2 "is the lecture itself" kado lecture lecture-1.txt --handout ./lecture-1.txt
expect 2 "one of this run's inputs" kado lecture lecture-1.txt --handout level-1.txt
cmp level-1.txt "$samples/level-1.txt" || fail "a slide's level was overwritten"
printf 'kadobounce lecture 1\nslide Speed\nrun gravity\nstop 1 v⃗\n' >letters.txt
expect 0 "letters.txt:4: the font has no" kado lecture letters.txt --handout letters.html

# On paper a picture is at most 186 mm (527 pt) wide, and its words are at least 9 pt.
kado lecture 1 --handout week.html
awk -F'"' '/^<figure/ { points = substr($2, 8) + 0; if (points > 527) exit 1 }
    /^<svg/ { pixels = $6 }
    match($0, /font-size="[0-9]+/) { words++; if (substr($0, RSTART + 11) * points / pixels < 9) exit 1 }
    END { if (!words) exit 1 }' page.html week.html || fail "the handout has type under 9 pt"

expect 2 "no lecture for week 99" kado lecture 99
holds "$(kado lecture --course term | wc -l) == 15"
expect 2 "the weeks are 1 to 15" kado lecture 16 --course term
expect 2 "has no lectures" kado lecture --course tern 1
expect 2 "has stops 1 to 5" kado lecture-1.txt --stop 6
expect 2 "begins neither" kado level-1.txt
sed 's/^run 6/run 66/' lecture-1.txt >wrong.txt
expect 2 "wrong.txt:19: there is no lesson '66'" kado wrong.txt

kado-gravity --headless --steps 7 --record seven.replay
kado seven.replay --headless | has '^step=7 ' || fail "kado FILE did not play a replay"

# One window shows every slide.
open kado lecture-1.txt --size 800x600
first=$window
key Next Next Next Next Next Next
eventually xdotool search --name 'Block breaker'
[ "$(xdotool search --onlyvisible --name '^Kadobounce')" = "$first" ] || fail "the window changed"
key Prior
grep -q '^end 101$' "$(saved w replay)" || fail "PageUp did not go back to the last stop"
key Escape # a lecture asks before it ends
close

open kado lecture-1.txt --stop 4
key Escape F5 Escape
grep -q '^end 101$' "$(saved w replay)" || fail "it is not at stop 4"
key Escape # a lecture asks before it ends
close

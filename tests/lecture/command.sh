#!/usr/bin/env bash
# kado lecture, its handout, and kado FILE.
samples=$(cd "$(dirname "$0")/../samples" && pwd)
source "$(dirname "$0")/../window/display.sh"

kado lecture "$samples/lecture-1.txt" --handout page.html --lang ja
holds "$(grep -c '^<section>' page.html) == 5"
has 'エネルギーはどこから来た' page.html || fail "the handout is not in Japanese"
has -F 'A &#60;b&#62;closer&#60;/b&#62; look &#38; #2' page.html || fail "words did not stay text"
parts=$(grep -oE '^<(article class="[a-z]+"|b>[0-9]+)' page.html | grep -oE 'questions|notes|[0-9]+' | xargs)
[ "$parts" = "questions 1 2 notes 3 4 5" ] || fail "the questions do not come apart: $parts"
! grep -oE '(src|href)="[^"]{4}' page.html | has -v -e '"data' -e '"#' || fail "it needs another file"

cp "$samples"/{lecture-1,level-1}.txt .
expect 2 "is the lecture itself" kado lecture lecture-1.txt --handout ./lecture-1.txt
expect 2 "no lecture for week 99" kado lecture 99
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

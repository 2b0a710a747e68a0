#!/usr/bin/env bash
# breaker.c serves from the mouse's paddle, and goes through its bricks as lesson 6's ball does.
source "$(dirname "$0")/plain.sh"
radius=5
need_font

grep -Eo '"[.123]{10}"' "$repository/demos/plain/breaker.c" | tr -d '"' >level.txt
# The first press leaves the title, and the second serves: the ball first moves in step 4.
printf '%s\n' "kadobounce replay 1" "lesson block-breaker" "set level=level.txt" "at 0 pointer 400 400" \
    "at 0 press" "at 1 release" "at 2 press" "at 3 release" "end 200" >serve.replay
kado-block-breaker --headless --replay serve.replay --csv lesson.csv

waits_at_400() { shoot 500 && [ "$step" = 0 ] && awk "BEGIN { exit !(($x - 400)^2 < 2) }"; }
play "$built/breaker" Breaker
xdotool mousemove --window "$window" 470 300 mousemove --window "$window" 481 300 # x = 400
eventually waits_at_400

# It meets the right wall in step 24 and a brick in step 77, and is back at the bottom by step 155.
seen_after_brick=false
xdotool click 1
for _ in $(seq 300); do
    shoot 500
    [ "$step" -le 150 ] || break
    matches $((step + 3))
    [ "$step" -lt 85 ] || seen_after_brick=true
done
$seen_after_brick || fail "no screenshot caught the ball on its way back"
quit

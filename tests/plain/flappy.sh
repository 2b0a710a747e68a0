#!/usr/bin/env bash
# flappy.c waits for a flap, flies as lesson 5's ball does, crashes on the floor and starts again.
source "$(dirname "$0")/plain.sh"
need_font

printf '%s\n' "kadobounce replay 1" "lesson flappy" "set control=flap" "at 0 press" "at 1 release" \
    "end 60" >flap.replay
kado-flappy --headless --replay flap.replay --csv lesson.csv
fixed_x=100

play "$built/flappy" Flappy
shoot 400
holds "$step == 0"
matches 0

# 200 − 250·t + 500·t² passes 390 at t = 0.915 s, in step 55. The lesson stops at the very moment.
seen_in_flight=false
for _ in 1 2 3 4 5; do
    shoot 400 space
    while [ "$step" -lt 55 ]; do
        matches "$step"
        [ "$step" -lt 10 ] || seen_in_flight=true
        shoot 400
    done
    sleep 0.2
    shoot 400
    holds "$step == 55 && $y > 385"
    shoot 400 space
    holds "$step == 0"
    matches 0
    ! $seen_in_flight || break
done
$seen_in_flight || fail "no screenshot caught the ball in the air"
quit

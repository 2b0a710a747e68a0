#!/usr/bin/env bash
# The games, from start to game over and again, by keyboard and by mouse.
source "$(dirname "$0")/display.sh"

now() { last "$(saved y csv)" "$1"; }
is() { [ "$(now "$1")" = "$2" ]; }
# Presses the button, and asks whether a probe has by now gone through these values.
press_until() {
    "${button[@]}"
    awk -F, -v key="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == key) column = i }
        NR == 2 || $column != before { printf "%s ", $column } { before = $column }' \
        "$(saved y csv)" | has "$2"
}

steered_left() {
    [ "$device" = keyboard ] || { point_at field 15 250 && point_at field 10 250; }
    is paddle_x 50
}

for device in keyboard mouse; do
    [ $device = keyboard ] && button=(key space) || button=(xdotool click 1)

    open kado-flappy --size 1280x720 --set control=flap
    point_at field 200 200
    is y 200 || fail "flappy did not wait"
    "${button[@]}"
    eventually is game_over 1
    eventually press_until game_over "0 1 0"
    close
    rm kado-*.csv

    open kado-block-breaker --size 1280x720 --seed 1 --set speed=600
    [ $device = mouse ] || xdotool keydown Left
    eventually steered_left
    xdotool keyup Left
    key plus plus plus
    eventually press_until lives "3 2 1 0 3"
    close
    rm kado-*.csv
done

# A mouse that merely lies where the window opens moves nothing.
resting="600 400" open kado-hit-test --size 1280x720 --dt 1/60
eventually eval '[ "$(now step)" -gt 10 ]'
is distance 100 || fail "a mouse at rest moved a shape"
close
rm kado-*.csv

# The pointer lands on the same point of the field in a window of another size.
open kado-block-breaker --size 1280x720 --dt 1/60
resize 1000x560
in_the_middle() {
    point_at field 245 250
    point_at field 250 250
    holds "($(now paddle_x) - 250)^2 < 4"
}
eventually eval '(in_the_middle)'
close

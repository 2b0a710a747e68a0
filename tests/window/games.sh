#!/usr/bin/env bash
# The games, from start to game over and again, by keyboard and by mouse.
source "$(dirname "$0")/display.sh"

now() { last "$(saved y csv)" "$1"; }
is() { [ "$(now "$1")" = "$2" ]; }
press_until() {
    "${button[@]}"
    is "$@"
}

for device in keyboard mouse; do
    [ $device = keyboard ] && button=(key space) || button=(xdotool click 1)

    open kado-flappy --size 1280x720 --set control=flap
    point 300 300
    is y 200 || fail "flappy did not wait"
    "${button[@]}"
    eventually is game_over 1
    eventually press_until game_over 0
    close
    rm kado-*.csv

    open kado-block-breaker --size 1280x720 --seed 1 --set speed=600
    point 30 300
    [ $device = mouse ] || xdotool keydown Left
    eventually is paddle_x 50
    xdotool keyup Left
    key plus plus plus
    eventually press_until lives 0
    key minus minus minus
    eventually press_until lives 3
    close
    rm kado-*.csv
done

# The pointer lands on the same point of the field in a window of another size.
open kado-block-breaker --size 1280x720
xdotool windowsize --sync "$window" 1000 560
in_the_middle() {
    point 284 300
    point 285 300
    holds "($(now paddle_x) - 250)^2 < 4"
}
eventually eval '(in_the_middle)'
close

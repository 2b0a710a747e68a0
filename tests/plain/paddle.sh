#!/usr/bin/env bash
# paddle.c moves as lesson 3's ball does, keeps score, and its paddle answers the mouse and keys.
source "$(dirname "$0")/plain.sh"

title() { xdotool getwindowname "$window"; }
kado-paddle --headless --steps 9000 --set method=eight-regions --csv lesson.csv
play "$built/paddle" Paddle
follows 400 130 # the paddle, the right wall and the floor
quit

# The paddle's colour, 86 180 240, is looked for at a point of the field on its centre line.
paddle_covers() {
    shoot 400
    [ "$("$find_ball" "$(shots | tail -n 1)" 400 "$1" 260 | tr -d '\r')" = "86 180 240" ]
}
scored() { title | has 'Paddle: [1-9]'; }
play "$built/paddle" Paddle
eventually scored
eventually paddle_covers 290
xdotool mousemove --window "$window" 100 300 mousemove --window "$window" 90 300 # x = 60
eventually paddle_covers 5
xdotool keydown Right
eventually paddle_covers 395
xdotool keyup Right
quit

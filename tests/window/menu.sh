#!/usr/bin/env bash
# The menu opens a lesson, by keyboard and by mouse, or a lecture, and comes back when that closes.
source "$(dirname "$0")/display.sh"

# Waits for the window with this title, and turns to it.
turn_to() {
    eventually find_window "^$1\$"
    xdotool windowfocus --sync "$window"
}

open kado
key Right Down Return
turn_to "Kadobounce: Mouse bounce"
key Escape
turn_to Kadobounce
name=menu point_at card 2
xdotool click 1
turn_to "Kadobounce: Gravity"
key Escape
turn_to Kadobounce
name=menu point_at card $(($(kado list | wc -l) + 1))
xdotool click 1
turn_to "Kadobounce: .*"
key Escape Escape # a lecture asks before it ends
turn_to Kadobounce
close

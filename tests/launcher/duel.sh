#!/usr/bin/env bash
# The second starter, from a new folder, played by two at one keyboard.
source "$(dirname "$0")/../window/display.sh"
! programs_are_for_windows || skip "this starts a program of its own making, which has no wrapper for wine"

kado new folder >/dev/null
kado play folder duel --headless --steps 0 2>err.txt >/dev/null
[ ! -s err.txt ] || fail "$(cat err.txt)"
duel=$(find folder -type f -name kado-duel)
is() { [ "$(last "$(saved ctrl+y csv)" "$1")" = "$2" ]; }

# Each in turn slides into the sea.
open "$duel" --size 1280x720 --set melting=0 2>err.txt
key space
xdotool keydown a
eventually is blue 1
xdotool keyup a keydown Up
eventually is orange 1
xdotool keyup Up

# A letter is the game's until it is paused.
key s
key ctrl+p
replay=$(saved w replay) csv=$(saved y csv)
close
[ ! -s err.txt ] || fail "$(cat err.txt)"
! compgen -G 'kado-*.png' || fail "S was taken for a shortcut"
has 'key s down' "$replay" || fail "S did not reach the game"
"$duel" --headless --replay "$replay" --csv again.csv
cmp "$csv" again.csv || fail "the replay gave other numbers"

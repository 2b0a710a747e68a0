#!/usr/bin/env bash
# Any lesson in a real window: it plays, takes keys and the mouse, and follows a resize.
source "$(dirname "$0")/display.sh"

open "kado-$2" --paused --dt 1/60 --size 1280x720 --csv run.csv --record run.replay
key period period Next
holds "$(last "$(saved y csv)" step) == 3"
first=$(saved s png)
[ "$(png_size "$first")" = 1280x720 ] || fail "the window's size"
cmp "$first" "$(saved s png)" || fail "a paused picture moved"
key l
! cmp -s "$first" "$(saved s png)" || fail "L changed nothing"

has_size() { [ "$(png_size "$(saved s png)")" = 800x600 ]; }
resize 800x600
eventually has_size

point_at step
xdotool click 1
holds "$(last "$(saved y csv)" step) == 4"

has_played() { [ "$(last "$(saved y csv)" step)" -gt 20 ]; }
point_at field 50 50
key Right p
xdotool click 1 mousemove_relative 30 10
eventually has_played
close
"kado-$2" --headless --replay run.replay --csv - | cmp - run.csv

#!/usr/bin/env bash
# The classroom's controls, by mouse and by keyboard.
source "$(dirname "$0")/display.sh"

drag() { point_at $1 && xdotool mousedown 1 && point_at $2 && xdotool mouseup 1; }

open kado-bouncing-ball --paused --size 1280x720 --dt 1/60 --show panel --hide explain
drag "field 100 100" "field 200 200"
key n
csv=$(saved y csv)
holds "$(last "$csv" step) == 64 && $(last "$csv" vx) == -180"

drag "timeline 0.1" "timeline -0.05"
key Tab Tab Right Right Right Right Escape period
replay=$(saved w replay)
grep -q '^at 0 set gravity=' "$replay" && grep -q '^end 1$' "$replay" || fail "a change in the past: $(cat "$replay")"

point_at choice method=center
xdotool click 1
grep -q '^at 1 set method=center' "$(saved w replay)" || fail "a click on a choice"
key c
head -n 1 "$(saved y csv)" | has '^method,step,t,' || fail "C did not compare"
key h Escape # leaves only the help
saved s png >/dev/null
close
rm kado-*.png

command -v openbox >/dev/null || skip "full screen needs a window manager (openbox)"
openbox 2>/dev/null &
started+=($!)
eventually xdotool get_num_desktops
has_size() { [ "$(png_size "$(saved s png)")" = "$1" ]; }
open kado-gravity --paused --size 800x600
key f
eventually has_size 1400x900
key Escape # leaves only the full screen
eventually has_size 800x600
close

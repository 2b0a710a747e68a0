#!/usr/bin/env bash
# A paused or minimised lesson sleeps. This counts wake-ups and steps, not time.
source "$(dirname "$0")/display.sh"
[ -r /proc/self/status ] || skip "this reads /proc"
command -v openbox >/dev/null || skip "minimising needs a window manager (openbox)"
openbox 2>/dev/null &
started+=($!)
eventually xdotool get_num_desktops

switches() { awk '/ctxt_switches/ { sum += $2 } END { print sum }' "/proc/$lesson/status"; }
ticks() { awk '{ print $14 + $15 }' "/proc/$lesson/stat"; }

# Drawing would wake it at least 60 times in a second, and spinning would take 100 ticks.
sleeps() {
    local woken used
    woken=$(switches) used=$(ticks)
    sleep 1
    [ $(($(switches) - woken)) -lt 8 ] && [ $(($(ticks) - used)) -lt 5 ]
}

for demo in kado-gravity kado-block-breaker; do
    open $demo
    ! sleeps || fail "$demo seems to sleep while it plays"
    key p
    eventually sleeps
    key p
    xdotool windowminimize "$window"
    eventually sleeps
    kill "$lesson"
    wait "$lesson" || fail "$demo did not quit cleanly"
done

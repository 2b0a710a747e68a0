# Starts an X server of the test's own, and drives a lesson on it with real events.
source "$(dirname "${BASH_SOURCE[0]}")/../support/common.sh"
locate=$1/../tests/locate
command -v Xvfb >/dev/null && command -v xdotool >/dev/null || skip "this needs Xvfb and xdotool"
! programs_are_for_windows || wineserver --wait # while it runs, it keeps the last test's screen

Xvfb -displayfd 3 -screen 0 "${screen:-1400x900}x24" -noreset -nolisten tcp 3>display.txt 2>/dev/null &
started+=($!)

# Waits up to a minute for a command to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    while [ $SECONDS -lt $deadline ]; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "timed out waiting for: $*"
}
eventually test -s display.txt
DISPLAY=:$(cat display.txt)
export DISPLAY SDL_VIDEODRIVER=x11

find_window() { window=$(xdotool search --limit 1 --onlyvisible --name "$1"); }

# open PROGRAM OPTIONS...
open() {
    xdotool mousemove ${resting:-1399 899}
    name=${1#kado-} options=${*:2} size=1280x720
    "$@" &
    lesson=$!
    started+=("$lesson")
    eventually find_window '^Kadobounce'
    xdotool windowfocus --sync "$window"
}

key() { xdotool key --delay 15 "$@"; }

resize() {
    size=$1
    xdotool windowsize --sync "$window" "${1%x*}" "${1#*x}"
}

# point_at THING...: moves the mouse to a control or a point of the field, as locate.c names them.
point_at() {
    local place
    place=$("$locate" "$name" "$size" "$options" "$@") || fail "no $* in the window"
    xdotool mousemove --window "$window" $place
}

close() {
    key Escape
    wait "$lesson" || fail "the lesson exited with $?"
}

# saved KEY ENDING: presses a key that saves a file, and prints the new file's name. This also waits
# until all earlier events have been dealt with.
saved() {
    local before
    before=$(find . -name "kado-*.$2" | wc -l)
    key "$1"
    eventually compgen -G "kado-*-$(printf %03d $((before + 1))).$2"
    compgen -G "kado-*-$(printf %03d $((before + 1))).$2"
}

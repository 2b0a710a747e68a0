# Plays a plain program in a real window. A screenshot has its step in its name, so the ball in it
# can be held against the lesson's at that step, however busy the machine is.
repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$repository/tests/window/display.sh"
built=$1/../plain find_ball=$2 compiler=$3 radius=10
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 # OpenGL is slow to start here

need_font() {
    [ -e "$built/assets/text.ttf" ] && return
    [ -z "${CI:-}" ] || fail "the font is missing"
    skip "this needs the font"
}

# play PROGRAM TITLE
play() {
    xdotool mousemove 1399 899
    "$1" 2>log.txt &
    program=$!
    started+=("$program")
    eventually find_window "^$2"
    xdotool windowfocus --sync "$window"
}

quit() {
    xdotool key Escape
    wait "$program" || fail "the program exited with $?: $(cat log.txt)"
}

shots() { grep -Eo '[a-z]+-[0-9]+\.(png|bmp)' log.txt || true; }
more_shots_than() { [ "$(shots | wc -l)" -gt "$1" ]; }

# shoot SIDE [KEY]: takes a screenshot, after that key, and sets side, step, x and y. With no
# ball in it, x and y are empty.
shoot() {
    local before shot
    side=$1
    before=$(shots | wc -l)
    xdotool key "${@:2}" s
    eventually more_shots_than "$before"
    shot=$(shots | tail -n 1)
    step=${shot//[^0-9]/}
    read -r x y < <("$find_ball" "$shot" "$1" || echo)
}

# The middle of what a screenshot shows of a ball at this place: the field's edge may cut it.
seen() {
    awk -v at="$1" -v r="$radius" -v side="$side" \
        'BEGIN { print ((at < r ? 0 : at - r) + (at + r > side ? side : at + r)) / 2 }'
}

# matches STEP: the ball in the last screenshot is where lesson.csv has it, to a pixel or so.
matches() {
    head -n $(($1 + 2)) lesson.csv >so-far.csv
    [ "$(last so-far.csv step)" = "$1" ] || fail "the lesson has no step $1"
    [ -n "$x" ] || fail "there is no ball at step $step"
    holds "($x - $(seen "${fixed_x:-$(last so-far.csv x)}"))^2 + ($y - $(seen "$(last so-far.csv y)"))^2 < 1.5^2"
}

# follows SIDE STEPS: the ball keeps to the lesson's path until it has gone that many steps.
follows() {
    local deadline=$((SECONDS + 120))
    while shoot "$1" && matches "$step" && [ "$step" -lt "$2" ]; do
        [ $SECONDS -lt $deadline ] || fail "the ball has stopped at step $step"
        sleep 0.3
    done
}

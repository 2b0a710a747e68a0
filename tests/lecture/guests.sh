#!/usr/bin/env bash
# Slides that show an exercise's mistake, or an instructor's own picture or lesson.
root=$(cd "$(dirname "$0")/../.." && pwd)
source "$(dirname "$0")/../window/display.sh"

# Writes talk/own.txt, with a slide for each argument.
lecture() {
    mkdir -p talk
    echo 'kadobounce lecture 2' >talk/own.txt
    printf 'slide S\n%b\n' "$@" >>talk/own.txt
}
answer() { grep -o 'With this mistake: [^<]*' "$1"; }

# Each slide has its own mistake, as kado show draws it, whichever was read last.
lecture 'run show dot --mistake 1 --bare' 'run show distance --mistake=2 --bare'
stop=0
for shown in 'dot --mistake 1' 'distance --mistake 2'; do
    kado lecture talk/own.txt --stop $((++stop)) --screenshot slide.svg
    # shellcheck disable=SC2086
    kado show $shown --headless --steps 0 --bare --screenshot show.svg
    right=$(answer show.svg)
    [ "$(answer slide.svg)" = "$right" ] || fail "the slide of $shown does not say '$right'"
done
lecture 'run show dot --mistake 99'
expect 2 "own.txt:3: 'dot' has" kado lecture talk/own.txt --handout own.html
lecture 'run show dot'
expect 2 "name an exercise and a mistake" kado lecture talk/own.txt --handout own.html

! programs_are_for_windows || exit 0 # the rest uses Linux's PATH and its tools
lecture 'picture sketch.svg'
sketch() { echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>$1</svg>" >talk/sketch.svg; }
shot() { sketch "$1" && kado lecture talk/own.txt --size 800x600 --screenshot "$2"; }
sketch '<circle r="9"/>'
expect 0 "own.txt:3: an SVG loses its words" env PATH=/nowhere "$(command -v kado)" lecture talk/own.txt --handout own.html
has '<image' own.html || fail "the SVG is not in the handout"
if command -v rsvg-convert >/dev/null; then
    shot '<circle r="9" fill="#008080"/>' numbered.png
    shot '<circle r="9" fill="teal"/>' named.png
    shot '<circle r="9" fill="teal"/><text x="20" y="15">x</text>' worded.png
    cmp -s named.png numbered.png || fail "teal is not #008080"
    ! cmp -s named.png worded.png || fail "the SVG's words are not drawn"
    sketch '<foreignObject/>'
    expect 0 "own.txt:3: this SVG has wrapped text" kado lecture talk/own.txt --handout own.html
    sketch '<g>'
    expect 2 "own.txt:3: 'talk/sketch.svg' cannot be drawn" kado lecture talk/own.txt --handout own.html
fi

[ "$(uname)" = Linux ] || exit 0
cat >talk/fall.c <<'END'
#include <kado/lesson.h>
double speed(void);
struct kado_state { double y; };
static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    s->y += speed() * dt;
}
static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_text(canvas, (kado_vec2){10, 10}, 20, kado_fill(KADO_BLUE), "fell %.0f px", s->y);
}
const kado_lesson kado_this_lesson = {.name = "fall", .title = {"Fall", "Fall"}, .field = {400, 300},
                                      .size = sizeof(kado_state), .step = step, .draw = draw};
END
echo 'double speed(void); double speed(void) { return 90; }' >talk/speed.c
lecture 'run fall.c speed.c --bare\nstop 120'
kado lecture talk/own.txt --handout own.html
has 'fell 180 px' own.html || fail "the instructor's lesson did not run for two seconds"
sketch '<circle r="9"/>'
lecture 'run fall.c speed.c' 'picture sketch.svg'
for input in speed.c sketch.svg; do
    expect 2 "one of this lecture's files" kado lecture talk/own.txt --handout talk/$input
done
lecture 'run fall.c'
expect 2 "name all of its C files" kado lecture talk/own.txt --handout own.html
echo 'not C' >talk/speed.c
lecture 'run speed.c'
! kado lecture talk/own.txt --handout own.html 2>said.txt || fail "it took what is not C"
has 'own.txt:3: the lesson does not compile' said.txt || fail "it did not name the slide's line"
has '^ *speed.c:1:' said.txt || fail "it did not pass on the compiler's words: $(cat said.txt)"

# Whatever a lesson may call to draw or to report must be in kado, for it to find.
nm -D --defined-only "$(command -v kado)" >exported.txt
for name in $(grep -ohP '^(?!static|typedef)[a-z].*?\b\Kkado_\w+(?=\()' "$root"/include/kado/{canvas,report}.h); do
    has -w "$name" exported.txt || fail "kado does not export $name"
done

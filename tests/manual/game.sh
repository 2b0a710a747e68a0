#!/usr/bin/env bash
# A guide to writing a game, followed in a folder of 1.0: its game plays, and its fragments compile.
source "$(dirname "$0")/../support/common.sh"
source=$2 page=$2/$3

# blocks LANGUAGE FIRST LAST [functions]: those of the page's blocks that are functions, or are not.
blocks() {
    awk -v fence='```'"$1" -v first="$2" -v last="$3" -v functions="${4:+1}" '
        /^```/ { inside = $0 == fence && ++count >= first && count <= last; top = NR + 1; next }
        NR == top && /^static/ != (functions == 1) { inside = 0 }
        inside' "$page"
}

folder='my game ゲーム'
cp -r "$source/tests/launcher/format-1" "$folder"
touch "$folder/coins.c"
! kado play "$folder" coins --headless 2>err.txt || fail "a game that is not listed was played"
has -F "$(blocks cmake 1 1)" err.txt || fail "the line to add was not given: $(cat err.txt)"
blocks cmake 1 1 >>"$folder/CMakeLists.txt"
{
    echo '#include <kado/rotation.h>'
    blocks c 1 1 | sed -e 's/^    int score;/& float fuel; char maps[9][10][15]; int stage_count;/' \
        -e 's/^    .size = /.best_score = KADO_AT(score), .own_levels = "stage", .load = load,&/' \
        -e 's/^    .controls = /.params = {{"fuel", .at = KADO_AT(fuel), .max = 9}}, &/' \
        -e 's/KADO_AT(score)}}/KADO_AT(score)}, {"fuel", .at = KADO_AT(fuel)}}/' \
        -e 's/^const kado_lesson/static kado_mistake load(kado_state *, const char *); &/'
    blocks c 2 99 functions
    echo 'void fragments(kado_state *s, const kado_input *input, double dt, kado_report *report,'
    echo '               kado_canvas *canvas) {'
    blocks c 2 99
    echo '}'
} >"$folder/coins.c"
mkdir "$folder/assets"
echo '#..#' >"$folder/assets/stage1.txt"

# The hero walks 4 px a step from 200 px away, and takes the coin within 35: in step 42.
printf 'kadobounce replay 2\nlesson coins\nat 0 key d down\n' >walk.replay
play() { kado play "$folder" coins --headless --replay walk.replay "$@" 2>err.txt; }
play --steps 41 | has 'score=0' || fail "$(cat err.txt)"
[ ! -s err.txt ] || fail "$(cat err.txt)"
play --steps 42 | has 'score=1' || fail "the coin was not taken"
kado play "$folder" coins --headless --steps 1 --set fuel=2.5 | has 'fuel=2.5' || fail "a float was lost"

# Files in assets/ take the place of ours, though the game is run from outside its folder.
play --steps 42 --screenshot stock.svg
cp "$source/assets/sprites/heart.png" "$folder/assets/coin.png"
cp "$source/assets/templates/duel/assets/bump.wav" "$folder/assets/pickup.wav"
play --steps 42 --screenshot own.svg
[ ! -s err.txt ] || fail "$(cat err.txt)"
! cmp -s stock.svg own.svg || fail "the game's own picture was not drawn"
has 'rotate(40.11)' own.svg || fail "the coin has not turned by 42/60 radians"
has 'fill="#ffdc50".*> *[^<]* 1</text>' own.svg || fail "no score in its colour"

echo broken | tee "$folder/assets/coin.png" >"$folder/assets/pickup.wav"
play --steps 60 --screenshot broken.png
for file in coin.png pickup.wav; do
    [ "$(grep -c "$folder/assets/$file" err.txt)" = 1 ] || fail "$file was not named once: $(cat err.txt)"
done

#!/usr/bin/env bash
# Shortcuts and games on other keyboard layouts. Keys are pressed by their place, as fingers do.
source "$(dirname "$0")/display.sh"
command -v setxkbmap >/dev/null || skip "this needs setxkbmap"

# X's codes for the places that an American keyboard gives these names.
declare -A code=([1]=10 [6]=15 [minus]=20 [equal]=21 [q]=24 [w]=25 [y]=29 [p]=33 [bracket]=35 [a]=38
    [s]=39 [semicolon]=47 [z]=52 [m]=58 [comma]=59 [period]=60 [slash]=61 [space]=65 [left]=113)
hit() {
    for place; do
        [[ $place == shift+* ]] && key "50+${code[${place#shift+}]}" || key "${code[$place]}"
    done
}
# The places of: . , + - M W Q
declare -A places=(
    [us]="period comma shift+equal minus m w q"
    [ru]="slash shift+slash shift+equal minus m w q"
    [gr]="period comma shift+equal minus m w q"
    [fr]="shift+comma m shift+equal 6 semicolon z a"
    [de]="period comma bracket slash m w q"
    [jp]="period comma shift+semicolon minus m w q")

replay() { saved "${code[$save]}" replay; }
picture() { cksum <"$(saved "${code[s]}" png)"; }

setxkbmap "$2"
read -r on back faster slower method save predict <<<"${places[$2]}"
open kado-bouncing-ball --paused --dt 1/60 --size 640x480
hit "$on" "$on" "$on" "$back" "$method"
grep -q '^at 2 set method=center' "$(replay)" || fail ". , or M: $(cat kado-*.replay)"

usual=$(picture)
hit "$faster"
[ "$(picture)" != "$usual" ] || fail "+ did nothing"
hit "$slower"
[ "$(picture)" = "$usual" ] || fail "- did not undo +"

hit 1
grep -q '^set method=always-flip' "$(replay)" || fail "1 did not open the first preset"
hit "$method" "$predict" p # exact, which goes from x = 10 to 390 in 126.7 steps
eventually eval 'grep -q "^end 127$" "$(replay)"'
close

rm kado-*
open kado-collector --dt 1/60 --size 640x480
hit left space
eventually eval 'tr -d "\n" <"$(replay)" | has "arrows -1 0.* press"'
close

#!/usr/bin/env bash
# A plain program names the picture or font that it lacks, and says so if it has no window.
source "$(dirname "$0")/../support/common.sh"
! programs_are_for_windows || skip "this starts a program of its own making, which has no wrapper for wine"
built=$1/../plain
export SDL_VIDEODRIVER=dummy

mkdir -p "my game/assets"
cp "$built"/{paddle,flappy,breaker} "my game"
for name in paddle flappy breaker; do
    expect 1 "my game/assets/ball.png" "my game/$name"
done
cp "$built/assets/ball.png" "my game/assets"
for name in flappy breaker; do
    expect 1 "my game/assets/text.ttf" "my game/$name"
done

# Where our font is missing, they are given one from this list, which is read from the lessons' source.
has /DejaVuSans-Bold.ttf <"$1/../share/kadobounce/fonts/system-fonts.txt" || fail "no system font is listed"

for name in ball paddle flappy breaker; do
    SDL_VIDEODRIVER=none expect 1 "Cannot open" "$built/$name"
done

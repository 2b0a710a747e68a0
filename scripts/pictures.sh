#!/bin/sh
# Makes the manual's pictures with the lessons themselves: pictures.sh PROGRAMS FOLDER
set -eu
programs=$1
mkdir -p "$2"
cd "$2"

# picture LESSON OPTIONS...
picture() {
    name=$1
    shift
    "$programs/kado-$name" --headless --lang en --size 1024x576 --screenshot "$name.png" "$@"
    pngquant --force --nofs --strip --ext .png 96 "$name.png"
}

picture bouncing-ball --steps 101 --compare method=center,edge --zoom 6 --show explain
picture gravity --steps 300 --compare method=euler,constant-acceleration
picture paddle --steps 20 --set method=eight-regions --show explain
picture corner-bounce --steps 118 --compare method=eight-regions,four-sides
picture flappy --steps 900 --set control=flap --autoplay
picture block-breaker --steps 640 --set level=castle --autoplay
picture hit-test --steps 0 --set ax=94 --set ay=78
picture mouse-bounce --steps 216 --autoplay --show shapes
picture collector --steps 16 --set test=shrunk --set challenge=rising --autoplay --show shapes
picture tunneling --steps 48 --compare method=stepped,exact
picture billiards --steps 70 --set scene=break
picture gas --steps 200
picture vectors --steps 175 --set scene=walk --compare method=raw,normalized --autoplay
picture spring --steps 200 --compare method=euler,verlet
picture slope --steps 120 --set angle=15 --compare method=damping,coulomb
picture platformer --steps 130 --autoplay --compare method=swept,push-out
picture polygons --steps 90 --set drift=30 --compare test=sat,bounds
picture stack --steps 180 --set scene=pyramid --set rows=12 --compare method=warm-start,cold

# The starters are built as a student builds them.
folder=$(mktemp -d)
"$programs/kado" new "$folder" >/dev/null
starter() { # NAME SIZE STEPS INPUTS...
    name=$1 size=$2 steps=$3
    shift 3
    printf '%s\n' "kadobounce replay 2" "lesson $name" "$@" >"$folder/moves.replay"
    "$programs/kado" play "$folder" "$name" --headless --show bare --lang en --size "$size" \
        --replay "$folder/moves.replay" --steps "$steps" --screenshot "$name.png"
    pngquant --force --nofs --strip --ext .png 128 "$name.png"
}
starter shooter 530x324 640 "at 0 press"
starter slingshot 566x324 100 "at 60 pointer 400 200" "at 60 press" "at 61 pointer 250 235" "at 62 release"
rm -r "$folder"

for language in en ja; do
    "$programs/kado-gravity" --headless --lang $language --size 880x495 --steps 240 \
        --compare method=euler,constant-acceleration --gif "gravity-$language.gif"
done

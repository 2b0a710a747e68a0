#!/bin/sh
# watch.sh PATTERN FILE PLACE COMMAND...: starts the command with --watch, saves FILE to PLACE once
# it has printed the pattern, waits until it prints that again, and shows all that it printed.
set -eu
pattern=$1 file=$2 place=$3
shift 3
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

: > watched.txt
"$@" --watch >> watched.txt 2>&1 &
trap 'kill $!; cat watched.txt' EXIT

await() {
    for _ in $(seq 1000); do
        [ "$(grep -c "$pattern" watched.txt)" -lt "$1" ] || return 0
        sleep 0.1
    done
    return 1
}

await 1
cp "$file" "$place"
await 2

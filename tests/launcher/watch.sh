#!/bin/sh
# watch.sh KADO FILE: watches the current folder, saves FILE into it, and prints both reports.
set -eu

: > watched.txt
"$1" check --watch >> watched.txt &
trap 'kill $!; cat watched.txt' EXIT

await_reports() {
    for _ in $(seq 600); do
        [ "$(grep -c '^Watching' watched.txt)" -lt "$1" ] || return 0
        sleep 0.1
    done
    return 1
}

await_reports 1
cp "$2" exercises/
await_reports 2

#!/usr/bin/env bash
# start.sh, for ctest. That reads a pipe to its end, and wine's own processes would hold it open.
log=$(mktemp)
trap 'cat "$log" && rm "$log"' EXIT
"$(dirname "$0")/start.sh" "$@" >"$log" 2>&1

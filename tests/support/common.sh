# Shared by the shell-script tests. Each runs in an empty folder, with the programs on PATH.
set -euo pipefail
tested=$1
PATH="$tested:$PATH"
export LC_ALL=C SDL_AUDIODRIVER=dummy
export DBUS_SESSION_BUS_ADDRESS=disabled: # libdbus leaks when it tries to launch a bus of its own
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

scratch=$(mktemp -d)
export XDG_RUNTIME_DIR=$scratch # no Wayland display is in there
export XDG_STATE_HOME=$scratch/state # best scores
started=()
finish() {
    for pid in "${started[@]}"; do kill "$pid" 2>/dev/null || true; done
    rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "SKIPPED: $*"
    exit 77
}

programs_are_for_windows() { [ -e "$tested/../bin/kado.exe" ]; }

# expect STATUS TEXT COMMAND...: it exits with that status, and says that on standard error.
expect() {
    local status=0 wanted=$1 text=$2
    shift 2
    "$@" >out.txt 2>err.txt || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited $status, not $wanted: $(cat err.txt)"
    grep -qF -- "$text" err.txt || fail "$* said '$(cat err.txt)', not '$text'"
    [ "$(wc -l <err.txt)" -le 2 ] || fail "$* said more than two lines"
}

# As grep -q, but reads to the end, so that the writer is not cut off.
has() { grep "$@" >/dev/null; }

# The value of a column in the last row of a CSV file.
last() {
    awk -F, -v key="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == key) column = i }
        END { if (!column) exit 1; print $column }' "$1"
}

# holds EXPRESSION: a comparison of numbers.
holds() {
    awk "BEGIN { exit !($1) }" || fail "not true: $1"
}

# A PNG's size, as WxH.
png_size() {
    od -An -tu1 -j16 -N8 "$1" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8 }'
}

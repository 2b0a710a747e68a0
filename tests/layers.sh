#!/usr/bin/env bash
# The rules of the layers that CMake cannot hold by itself.
source "$(dirname "$0")/support/common.sh"
tests=$1/../tests
cd "$2"

# none WHY GREP_ARGUMENTS...
none() { ! grep -rlE --include='*.[ch]' "${@:2}" || fail "those files $1"; }

! grep -rlE --include='*.[ch]' '#include *[<"]SDL' src demos include | grep -vE '^(src/host/sdl|src/course/kit/project|demos/plain)/' ||
    fail "those files see SDL"
none "reach into another folder" '#include *"\.\./' src demos include
none "see the app's state" --exclude-dir=app '#include *"state\.h"' src
none "see the app's state" '#include *"state\.h"' src/shell/app/window
none "use the heap or I/O" '#include *<std(io|lib)\.h>' src/core src/bodies

# A header is known by its name, which is why no two folders of src/shell have one alike.
grep -rE --include='*.h' '^#include "' src/shell src/runner src/text src/host |
    sed -E 's|^[^:]*/([^/:]*):#include "([^"]*/)?([^"/]*)".*|\1 \3|' | tsort >/dev/null ||
    fail "the headers include each other in a ring"

if command -v ldd >/dev/null && [ -x "$tests/shell/test_shell_frames" ]; then
    ! ldd "$tests/shell/test_shell_frames" | has SDL || fail "the shell's tests link SDL"
fi

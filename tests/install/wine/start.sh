#!/usr/bin/env bash
# start.sh PROGRAM.exe ARGUMENTS...: runs it under wine, in the surroundings that a test expects.
root=$(cd "$(dirname "$0")/../../.." && pwd)
export WINEPATH="$root/build-windows/kado/wine-tools;${KADO_DLLS-$root/build-windows/libraries/prefix/bin}"
export WINEDEBUG=-all WINEDLLOVERRIDES='winedbg.exe=d;winemenubuilder.exe=d;mscoree=d;mshtml=d'

# Under the plain C locale, wine cannot name a Japanese file.
[ "${LC_ALL:-C}" != C ] || export LC_ALL=C.UTF-8
[[ ${CC:-} != *mingw32* ]] || unset CC # so that it is cc.exe

# Windows always has a display. Naming a driver that its SDL lacks stands for having none.
if [ -z "${DISPLAY:-}" ]; then
    export SDL_VIDEODRIVER=${SDL_VIDEODRIVER:-x11}
elif [ "${SDL_VIDEODRIVER:-}" = x11 ]; then
    unset SDL_VIDEODRIVER
fi
trap '' XFSZ # so that a write past `ulimit -f` fails, as on a full disk
exec wine "$@"

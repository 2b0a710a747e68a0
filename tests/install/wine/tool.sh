#!/usr/bin/env bash
# tool.sh LOG LOCALE TOOL ARGUMENTS...: Linux's side of tool.c. Wine's drive Z: is Linux's root.
root=$(cd "$(dirname "$0")/../../.." && pwd)
libraries=$root/build-windows/libraries/prefix
exec >"$1" 2>&1
export LC_ALL=$2
tool=$3
shift 3
set -- "${@//Z:\//\/}"
set -- "${@//C:\//$WINEPREFIX/drive_c/}"

case $tool in
cc) exec x86_64-w64-mingw32-gcc -D_UCRT -L"$libraries/ucrt" -L"$libraries/lib" "$@" ;;
nm) exec x86_64-w64-mingw32-nm "$@" ;;
cmake) # A student's CMakeLists.txt says that kado is on Z:.
    [ "$1" != -S ] || set -- -Dkado_DIR="$root/build-windows/kado/lib/cmake/kado" "$@"
    CMAKE_TOOLCHAIN_FILE=$root/cmake/MinGW.cmake exec cmake "$@"
    ;;
sh)
    set -- "${@/\/bin\/kado.exe//bin/kado}"
    exec sh "${@/\/bin\/kado//wine-bin/kado}"
    ;;
*) exec "$tool" "$@" ;;
esac

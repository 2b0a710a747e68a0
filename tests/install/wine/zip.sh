#!/usr/bin/env bash
# zip.sh PROGRAMS ZIP: the zip, unpacked to a path with spaces and Japanese, on a Windows that has
# no other DLLs. It checks what the suite cannot, since only Windows does it.
here=$(cd "$(dirname "$0")" && pwd)
screen=3000x1700
source "$here/../../window/display.sh"
source "$here/../uses.sh"
export KADO_DLLS=""
wine=$here/start.sh build=$(dirname "$1")

mkdir "授業 の 道具"
(cd "授業 の 道具" && cmake -E tar xf "$2")
prefix=$(echo "$PWD/授業 の 道具"/*)
kado() { "$wine" "$prefix/bin/kado.exe" "$@"; }

echo "-- What it holds"
for file in README.txt include/kado/{kado,bodies}.h lib/libkado.a share/kadobounce/fonts/text.ttf \
    licences/{Kadobounce,SDL2,SDL2_ttf,SDL2_image,FreeType,giflib,libarchive,zlib,BIZ-UDGothic}.txt; do
    [ -s "$prefix/$file" ] || fail "the zip has no $file"
done
! grep -rIlF "$(dirname "$build")" "$prefix" || fail "those files name a place on this machine"

echo "-- The menu opens a lesson, at the display's scale"
window_of() {
    eventually find_window "^$1\$"
    xdotool windowfocus --sync "$window"
}
width() { xdotool getwindowgeometry --shell "$window" | sed -n 's/^WIDTH=//p'; }
# Windows reads its scale as it starts, so it is left to stop.
set_dpi() {
    "$wine" reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
    wineserver --wait
}
menu_is_wide() {
    kado &
    lesson=$!
    window_of Kadobounce
    holds "$(width) == $1"
    key Return
    window_of "Kadobounce: Bouncing ball"
    holds "$(width) == $1"
    key Escape
    window_of Kadobounce
    holds "$(width) == $1"
    close
}
set_dpi 192
menu_is_wide 2560
set_dpi 96
menu_is_wide 1280

echo "-- Japanese in a console, and another case of an input's name"
script -qec "LC_ALL=C.UTF-8 '$wine' '$prefix/bin/kado.exe' list --lang ja" console.txt >/dev/null </dev/null
grep -q はずむたびに高くなる console.txt || fail "the console showed: $(cat console.txt)"
echo 1 >Mine.txt
expect 2 "one of this run's inputs" kado block-breaker --headless --steps 1 --set level=Mine.txt --csv mine.txt

echo "-- A student's folder, named with backslashes"
folder='私の 課題\week 1\mine'
quietly kado new "$folder"
cp "$here"/../../launcher/answers/*.c "${folder//\\//}/exercises"
quietly kado check "$folder"
quietly kado pack "$folder" --out 提出.zip
LC_ALL=C.UTF-8 cmake -E tar tf 提出.zip | has /exercises/01-distance.c || fail "the hand-in lacks an exercise"

echo "-- SDL found by pkg-config leaves a program its console"
quietly cmake -S "$here/by-pkg-config" -B by-pkg-config -DCMAKE_TOOLCHAIN_FILE="$here/../../../cmake/MinGW.cmake"
quietly cmake --build by-pkg-config
x86_64-w64-mingw32-objdump -p by-pkg-config/hello.exe | has 'Subsystem.*Windows CUI' || fail "it has no console"

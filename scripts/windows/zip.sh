#!/bin/sh
# scripts/windows/zip.sh [CMAKE OPTIONS]: builds for Windows, on Debian, and prints the zip's path.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
out=$root/build-windows
build=$out/kado

quietly() {
    "$@" >"$out/zip.log" 2>&1 && return
    cat "$out/zip.log" >&2
    exit 1
}

sh "$root/scripts/windows/libraries.sh"

echo "Building Kadobounce for Windows." >&2
# By name, since a path of this machine's would be written into the zip's CMake package.
quietly cmake -S "$root" -B "$build" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$root/cmake/MinGW.cmake" \
    -DIconv_LIBRARY:STRING=-liconv -DLibArchive_LIBRARY:STRING=-larchive "$@"
quietly cmake --build "$build" --target kado

name=kadobounce-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")-windows-x86_64
tree=$out/$name
rm -rf "$tree" "$tree.zip"
quietly cmake --install "$build" --prefix "$tree" --strip
for file in text.ttf code.ttf LICENSE.txt; do
    [ -s "$tree/share/kadobounce/fonts/$file" ] ||
        { echo "The zip needs the font: install fonts-morisawa-bizud-gothic." >&2 && exit 1; }
done
cp -r "$out/libraries/prefix/licences" "$tree"
cp "$root/LICENSE" "$tree/licences/Kadobounce.txt"
cp "$tree/share/kadobounce/fonts/LICENSE.txt" "$tree/licences/BIZ-UDGothic.txt"
cp "$root/packaging/README-windows.txt" "$tree/README.txt"
(cd "$out" && cmake -E tar cf "$name.zip" --format=zip "$name")
rm -rf "$tree"
echo "$tree.zip"

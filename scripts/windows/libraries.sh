#!/bin/sh
# Builds for Windows the libraries that Debian has only for Linux, from Debian's own source
# packages, into build-windows/libraries/prefix. Each is built once.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
work=$root/build-windows/libraries
prefix=$work/prefix
mingw=x86_64-w64-mingw32
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# An apt of our own, which needs no root: the system's sources, asked for source packages.
apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" "$@"
}

list_sources() {
    mkdir -p "$work/apt/lists/partial"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Origin: $(dpkg-vendor --query vendor)" 'Identifier: Packages' | sort -u >"$work/apt/sources.list"
    [ -s "$work/apt/sources.list" ] || { echo "apt knows of no packages; run apt-get update" && exit 1; }
    apt_get update
}

# Leaves the package's source as the current folder, and its licence as licences/NAME.txt.
fetch() {
    [ -d "$work/apt/lists" ] && [ -s "$work/apt/sources.list" ] || list_sources
    rm -rf "$work/source"
    mkdir -p "$work/source" "$prefix/licences"
    cd "$work/source"
    apt_get source "$1"
    cd ./*/
    cp debian/copyright "$prefix/licences/$2.txt"
}

with_cmake() {
    cmake -B for-windows -G Ninja -DCMAKE_TOOLCHAIN_FILE="$root/cmake/MinGW.cmake" \
        -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" "$@"
    cmake --build for-windows --parallel "$cores"
    cmake --install for-windows --strip
}

# by_hand NAME SOURCES...: the static library libNAME.a.
by_hand() {
    library=$prefix/lib/lib$1.a
    shift
    mkdir for-windows
    for file; do $mingw-gcc -O2 -D_UCRT -I"$prefix/include" -c "$file" -o "for-windows/${file##*/}.o"; done
    $mingw-ar rcs "$library" for-windows/*.o
}

build_runtime() {
    mkdir -p "$prefix/ucrt" "$prefix/include" "$prefix/lib" "$prefix/licences"
    cp /usr/$mingw/lib/libucrt.a "$prefix/ucrt/libmsvcrt.a"
    cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
}

build_SDL2() {
    fetch libsdl2 SDL2
    with_cmake -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_VULKAN=OFF -DSDL_OPENGLES=OFF \
        -DSDL_INSTALL_CMAKEDIR=lib/cmake/SDL2
}

build_FreeType() {
    fetch freetype FreeType
    with_cmake -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
        -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
}

build_SDL2_ttf() {
    fetch libsdl2-ttf SDL2_ttf
    with_cmake -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF
}

build_SDL2_image() {
    fetch libsdl2-image SDL2_image
    with_cmake -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_VENDORED=OFF
}

build_giflib() {
    fetch giflib giflib
    cp gif_lib.h "$prefix/include"
    by_hand gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c
}

# Debian has no iconv for MinGW, but GLib's source holds win-iconv, which is in the public domain
# and leaves the work to Windows. It gets the names of GNU's, so that either can be linked.
build_iconv() {
    fetch glib2.0 win-iconv
    sed '/\*\//q' glib/win_iconv.c >"$prefix/licences/win-iconv.txt"
    printf '#define %s lib%s\n' iconv iconv iconv_open iconv_open iconv_close iconv_close >names.h
    cat names.h glib/win_iconv.c >iconv.c
    by_hand iconv iconv.c
    cat names.h - >"$prefix/include/iconv.h" <<'END'
#include <stddef.h>
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t converter);
END
}

build_libarchive() {
    fetch libarchive libarchive
    cp /usr/share/doc/libz-mingw-w64-dev/copyright "$prefix/licences/zlib.txt"
    # It would be compiled a second time, as a static library.
    sed -i 's/archive_static STATIC/& EXCLUDE_FROM_ALL/; s/TARGETS archive archive_static/TARGETS archive/' \
        libarchive/CMakeLists.txt
    # It runs one program, to ask if zlib has another calling convention. `false` gives the answer.
    with_cmake -DCMAKE_CROSSCOMPILING_EMULATOR=false $(printf -- '-DENABLE_%s=OFF ' TEST TAR CPIO \
        CAT WERROR ICONV OPENSSL LIBXML2 EXPAT LZMA ZSTD LZ4 BZip2 LIBB2 PCREPOSIX ACL XATTR)
    cp /usr/$mingw/lib/zlib1.dll "$prefix/bin"
}

build_cmocka() {
    fetch cmocka cmocka
    rm "$prefix/licences/cmocka.txt" # only the tests use it
    with_cmake -DWITH_EXAMPLES=OFF -DPICKY_DEVELOPER=OFF
}

mkdir -p "$work"
for name in runtime SDL2 FreeType SDL2_ttf SDL2_image giflib iconv cmocka libarchive; do
    [ ! -f "$work/$name.built" ] || continue
    echo "Building $name for Windows." >&2
    # Not `build || ...`, inside which a failed command would not stop the rest.
    trap 'tail -n 30 "$work/$name.log" >&2' EXIT
    ("build_$name") >"$work/$name.log" 2>&1
    trap - EXIT
    : >"$work/$name.built"
done
rm -rf "$work/source"

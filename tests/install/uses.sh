# What people do with an installed tree. Sourced after tests/support/common.sh.
install_tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Shows a command's output only if it fails.
quietly() {
    "$@" >quiet.txt 2>&1 || { cat quiet.txt >&2 && fail "$*"; }
}

# CMake's cache has a line for each package that was so much as looked for.
never_looked_for_sdl() {
    ! grep -E '^[A-Z_]*SDL2[A-Za-z_]*:' "$1/CMakeCache.txt" || fail "$1 looked for SDL"
}

gives_the_contact() {
    [ "$("$1")" = "normal (0.6, 0.8), depth 1" ] || fail "$1 gave a wrong contact"
}

# link_by_cmake CMAKE_OPTIONS...
link_by_cmake() {
    rm -rf outside
    quietly cmake -S "$install_tests/outside" -B outside "$@"
    quietly cmake --build outside --parallel 2
    never_looked_for_sdl outside
    gives_the_contact outside/outside
}

# use_core PREFIX
use_core() {
    link_by_cmake -DCMAKE_PREFIX_PATH="$1"
    # pkg-config escapes spaces with backslashes, which xargs reads as a Makefile would.
    PKG_CONFIG_LIBDIR="$1/lib/pkgconfig" pkg-config --cflags --libs kado |
        xargs "${CC:-cc}" "$install_tests/outside/main.c" -o by-pkg-config
    gives_the_contact ./by-pkg-config
}

# use_lessons PREFIX
use_lessons() {
    local kado=$1/bin/kado name
    for name in $("$kado" list | awk '{print $2}'); do
        quietly "$kado" "$name" --headless --steps 30 --lang ja --screenshot "$name.png"
        [ "$(png_size "$name.png")" = 1280x720 ] || fail "$name saved no picture"
    done
    [ -s gravity.png ] || fail "kado list did not name gravity"
    if [ -e "$1/share/kadobounce/fonts/text.ttf" ]; then
        grep -qi 'open font license' "$1/share/kadobounce/fonts/LICENSE.txt" ||
            fail "the font has no licence beside it"
    fi
}

# use_students_folder PREFIX
use_students_folder() {
    local kado=$1/bin/kado folder="私の 課題"
    rm -rf "$folder"
    quietly "$kado" new "$folder"
    ! "$kado" check "$folder" >out.txt 2>&1 && grep -q ' 0 of [0-9]* pass' out.txt ||
        fail "untouched exercises: $(cat out.txt)"
    cp "$install_tests"/../launcher/answers/*.c "$folder/exercises"
    quietly "$kado" check "$folder"
    quietly "$kado" show corner "$folder" --headless --steps 90 --screenshot show.png
    quietly "$kado" show axis --mistake 1 --headless --steps 0
    quietly "$kado" mark "$folder" --out marks --course "$install_tests/../launcher/own-course" --no-sandbox
    grep -q ',1,0,1,1,3,' marks/marks.csv || fail "the marks: $(cat marks/marks.csv)"
    quietly "$kado" play "$folder" --headless --steps 1 --screenshot pong.png
}

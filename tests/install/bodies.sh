# Linking kado::bodies from outside. Sourced after uses.sh.

drops_the_box() {
    [ "$("$1")" = "rests at 90" ] || fail "$1 put the box in a wrong place"
}

# link_bodies_by_cmake CMAKE_OPTIONS...
link_bodies_by_cmake() {
    rm -rf outside-bodies
    quietly cmake -S "$install_tests/outside-bodies" -B outside-bodies "$@"
    quietly cmake --build outside-bodies --parallel 2
    never_looked_for_sdl outside-bodies
    drops_the_box outside-bodies/drop
}

# use_bodies PREFIX
use_bodies() {
    link_bodies_by_cmake -DCMAKE_PREFIX_PATH="$1"
    PKG_CONFIG_LIBDIR="$1/lib/pkgconfig" pkg-config --cflags --libs kado |
        xargs "${CC:-cc}" "$install_tests/outside-bodies/main.c" -o drop-by-pkg-config
    drops_the_box ./drop-by-pkg-config
}

# An SDL that is too old is refused by name, also where it has a CMake package.
tests=$(cd "$(dirname "$0")/.." && pwd)
source "$tests/support/common.sh"

# missing_with VERSION: what FindSdl.cmake lacks, on a system that has only such an SDL2.
missing_with() {
    mkdir -p "$1/lib/cmake/SDL2"
    echo 'add_library(SDL2::SDL2 INTERFACE IMPORTED)' >"$1/lib/cmake/SDL2/SDL2Config.cmake"
    cat >"$1/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.16)
project(trial LANGUAGES NONE)
include(CMakePackageConfigHelpers)
write_basic_package_version_file("$PWD/$1/lib/cmake/SDL2/SDL2ConfigVersion.cmake" VERSION $1
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
include("$tests/../cmake/FindSdl.cmake")
message("missing: \${KADO_MISSING_SDL}")
END
    cmake -S "$1" -B "$1/build" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_PREFIX_PATH=/ \
        -DCMAKE_FIND_ROOT_PATH="$PWD/$1" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY 2>&1 | grep '^missing: '
}

missing_with 2.0.16 | has '^missing: SDL2 2.0.18 or later;' || fail "2.0.16 was taken"
missing_with 2.0.18 | has '^missing: SDL2_ttf ' || fail "2.0.18 was refused"

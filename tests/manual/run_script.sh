#!/usr/bin/env bash
# ./run on pretend machines: a PATH of basic tools, and package managers that only take notes.
source "$(dirname "$0")/../support/common.sh"
! programs_are_for_windows || skip "wine is not on a pretend machine's PATH"
programs=$1 root=$2

mkdir -p copy/build basic
cp -R "$root/run" "$root/scripts" copy
ln -s "$programs" copy/build/bin
for tool in awk cat dirname env mkdir uname; do ln -s "$(command -v $tool)" basic; done

# pretend FOLDER NAME SCRIPT
pretend() {
    mkdir -p "$1"
    printf '#!/bin/sh\n%s\n' "$3" >"$1/$2"
    chmod +x "$1/$2"
}
pretend basic id 'echo 0'
pretend basic find 'echo a font'
for tool in cc make cmake pkg-config; do pretend complete $tool 'exit 0'; done
run() { env PATH="$PWD/$1:$PWD/basic" copy/run "${@:2}" </dev/null; }

! run nothing 2>err.txt || fail "it went on with no compiler"
has "SDL2_ttf 2.0.18 or later" err.txt || fail "it did not say what to get: $(cat err.txt)"
! LC_ALL=ja_JP.UTF-8 run nothing 2>err.txt && has "SDL2_ttf 2.0.18 以降" err.txt || fail "a Japanese locale"
! run nothing --lang ja 2>err.txt && has "インストールしてください" err.txt || fail "--lang ja"

for case in "apt-get libsdl2-ttf-dev" "dnf SDL2_ttf-devel" "pacman sdl2_ttf" "brew sdl2_ttf"; do
    read -r manager package <<<"$case"
    pretend "$manager" "$manager" "echo \"\$@\" >>$manager.txt"
    ! run "$manager" 2>err.txt || fail "it went on though nothing was installed"
    has -- " $package" "$manager.txt" || fail "$manager was not asked for $package"
    has -- "$manager .* $package" err.txt || fail "the command for $manager was not shown"
done
! MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64 run pacman 2>/dev/null || fail "MSYS2 went on"
has mingw-w64-ucrt-x86_64-SDL2_ttf pacman.txt || fail "MSYS2's names"

# A manager that has none of what is missing is not run with an empty list.
(source "$root/scripts/packages.sh" && manager=brew && [ -z "$(packages_for 'bwrap xvfb ')" ]) ||
    fail "there are packages for needs that Homebrew lacks"

run complete gravity --headless --steps 0 --set 'method = exact' | has '^step=0 ' || fail "arguments"
[ "$(uname -s)" = Linux ] || exit 0 # the others always have a display
run complete >out.txt
has 'euler  *149.5 %' out.txt && has 'exact  *100.0 %' out.txt || fail "with no display: $(cat out.txt)"
run complete --lang ja | has "画面がないので" || fail "with no display, in Japanese"
[ "$(png_size kado-gravity.png)" = 1280x720 ] || fail "with no display, no picture"

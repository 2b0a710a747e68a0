# For ./run: finds out what is missing, and installs it with the system's package manager.

# What each need is called by each manager. "-" means that it has none, and @ is MSYS2's prefix.
package_table='
need        apt                          dnf                         pacman           brew                msys2
compiler    build-essential              gcc                         gcc              -                   @cc
make        make                         make                        make             make                @ninja
cmake       cmake                        cmake                       cmake            cmake               @cmake
pkg-config  pkg-config                   pkgconf-pkg-config          pkgconf          pkgconf             @pkgconf
sdl2        libsdl2-dev                  SDL2-devel                  sdl2             sdl2                @SDL2
sdl2-ttf    libsdl2-ttf-dev              SDL2_ttf-devel              sdl2_ttf         sdl2_ttf            @SDL2_ttf
sdl2-image  libsdl2-image-dev            SDL2_image-devel            sdl2_image       sdl2_image          @SDL2_image
giflib      libgif-dev                   giflib-devel                giflib           giflib              @giflib
libsndfile  libsndfile1-dev              libsndfile-devel            libsndfile       libsndfile          @libsndfile
libarchive  libarchive-dev               libarchive-devel            libarchive       libarchive          @libarchive
cmark-gfm   libcmark-gfm-dev,libcmark-gfm-extensions-dev -               cmark-gfm        cmark-gfm           -
sim_c       similarity-tester            -                           -                -                   -
bwrap       bubblewrap                   bubblewrap                  bubblewrap       -                   -
font        fonts-morisawa-bizud-gothic  google-noto-sans-cjk-fonts  noto-fonts-cjk   font-biz-udpgothic,font-biz-udgothic  -
cmocka      libcmocka-dev                libcmocka-devel             cmocka           cmocka              @cmocka
xvfb        xvfb,xauth                   xorg-x11-server-Xvfb        xorg-server-xvfb -                   -
xdotool     xdotool                      xdotool                     xdotool          -                   -
openbox     openbox                      openbox                     openbox          -                   -
chipmunk    chipmunk-dev                 chipmunk-devel              chipmunk         chipmunk-physics    @chipmunk
rsvg-convert librsvg2-bin                librsvg2-tools              librsvg          librsvg             @librsvg
setxkbmap   x11-xkb-utils                setxkbmap                   xorg-setxkbmap   -                   -
ninja       ninja-build                  ninja-build                 ninja            ninja               @ninja
dpkg-source dpkg-dev                     -                           -                -                   -
mingw       gcc-mingw-w64-x86-64-win32,g++-mingw-w64-x86-64-win32,libz-mingw-w64-dev - - -                -
python3     python3                      python3                     python           python              @python
pngquant    pngquant                     pngquant                    pngquant         pngquant            @pngquant
wasm        clang,lld,llvm,wasi-libc,libclang-rt-dev-wasm32  -       -                -                   -
fonttools   python3-fonttools,python3-brotli                 -       -                -                   -
pandoc      pandoc                       -                           -                -                   -
math-font   fonts-texgyre-math           -                           -                -                   -
esbuild     esbuild                      -                           -                -                   -
'
installed=""

on_path() { command -v "$1" >/dev/null 2>&1; }

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E -I/opt/homebrew/include -I/usr/local/include - >/dev/null 2>&1
}

# in_keg FORMULA HEADER: Homebrew keeps some libraries out of its include folder.
in_keg() { [ "$manager" = brew ] && [ -f "$(brew --prefix)/opt/$1/include/$2" ]; }

have() {
    case $1 in
    compiler) has_header stdio.h ;;
    make) on_path ninja || { [ "$manager" != msys2 ] && on_path make; } ;;
    mingw) on_path x86_64-w64-mingw32-g++ && [ -f /usr/x86_64-w64-mingw32/lib/libz.dll.a ] ;;
    sdl2) pkg-config --atleast-version=2.0.18 sdl2 2>/dev/null ;;
    sdl2-ttf) pkg-config --atleast-version=2.0.18 SDL2_ttf 2>/dev/null ;;
    sdl2-image) pkg-config --exists SDL2_image 2>/dev/null ;;
    libsndfile) has_header sndfile.h ;;
    giflib) has_header gif_lib.h ;;
    cmark-gfm) has_header cmark-gfm-core-extensions.h ;;
    libarchive) has_header archive.h || in_keg libarchive archive.h ;;
    bwrap) on_path bwrap || [ "$(uname -s)" != Linux ] ;;
    cmocka) pkg-config --exists cmocka 2>/dev/null ;;
    chipmunk) has_header chipmunk/chipmunk.h ;;
    xvfb) on_path Xvfb && on_path xauth ;;
    wasm) on_path wasm-ld && on_path llvm-ar &&
        [ -f "$(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null)" ] &&
        [ -f "$(clang --target=wasm32-wasi -print-file-name=libc.a)" ] ;;
    math-font) [ -d /usr/share/texmf/fonts/opentype/public/tex-gyre-math ] ;;
    fonttools) python3 -c 'import fontTools, brotli' 2>/dev/null ||
        /usr/bin/python3 -c 'import fontTools, brotli' 2>/dev/null ;;
    font)
        [ "$manager" = apt ] && also='BIZUDPGothic-Bold.ttf' || also='NotoSansCJK-Bold.ttc'
        [ -n "$(find /usr/share/fonts "${HOME:-}/.local/share/fonts" "${HOME:-}/Library/Fonts" \
            -name 'BIZUDPGothic-Bold.ttf' -o -name "$also" 2>/dev/null)" ]
        ;;
    *) on_path "$1" ;;
    esac
}

describe() {
    case $1 in
    compiler) say "a C compiler (on macOS: xcode-select --install)" "C コンパイラー (macOS では xcode-select --install)" ;;
    make) say "make or ninja" "make か ninja" ;;
    cmake) say "CMake 3.16 or later" "CMake 3.16 以降" ;;
    sdl2) say "SDL2 2.0.18 or later, with its development files" "SDL2 2.0.18 以降と、その開発用ファイル" ;;
    sdl2-ttf) say "SDL2_ttf 2.0.18 or later, with its development files" "SDL2_ttf 2.0.18 以降と、その開発用ファイル" ;;
    sdl2-image) say "SDL2_image, with its development files" "SDL2_image と、その開発用ファイル" ;;
    font) say "the font BIZ UDPGothic Bold" "フォント BIZ UDPゴシック Bold" ;;
    bwrap) echo "bubblewrap" ;;
    mingw) say "Debian's MinGW, with its g++ and zlib" "Debian の MinGW と、その g++ と zlib" ;;
    wasm) say "clang, lld, llvm and wasi-libc, for WebAssembly" "WebAssembly 用の clang、lld、llvm、wasi-libc" ;;
    math-font) say "the font TeX Gyre DejaVu Math" "フォント TeX Gyre DejaVu Math" ;;
    fonttools) say "Python 3, with fontTools and brotli" "Python 3 と fontTools、brotli" ;;
    giflib | libsndfile | libarchive | cmark-gfm | cmocka | chipmunk) say "$1, with its development files" "$1 と、その開発用ファイル" ;;
    *) echo "$1" ;;
    esac
}

if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
    manager=msys2 installer="pacman -S --needed --noconfirm"
    export CMAKE_GENERATOR=Ninja # or CMake may choose Visual Studio
elif on_path apt-get; then
    manager=apt installer="apt-get install -y --no-install-recommends"
elif on_path dnf; then
    manager=dnf installer="dnf install -y"
elif on_path pacman; then
    manager=pacman installer="pacman -S --needed --noconfirm"
elif on_path brew; then
    manager=brew installer="brew install"
else
    manager=none installer=""
fi

missing() {
    for need in $1; do have "$need" || printf '%s ' "$need"; done
}

packages_for() {
    echo "$package_table" | awk -v manager="$manager" -v needs=" $1 " -v prefix="${MINGW_PACKAGE_PREFIX:-}-" '
        $1 == "need" { for (i = 2; i <= NF; i++) if ($i == manager) column = i }
        column && NF && index(needs, " " $1 " ") && $column != "-" {
            sub("@", prefix, $column); gsub(",", " ", $column); printf " %s", $column }'
}

person_is_there() { [ -t 0 ] && [ -t 2 ]; }

# Shows the command, asks if there is anyone to ask, and runs it.
install_packages() {
    sudo=""
    if [ "$manager" != brew ] && [ "$manager" != msys2 ] && [ "$(id -u)" != 0 ]; then
        person_is_there && sudo="sudo " || sudo="sudo -n "
    fi
    [ "$manager" = apt ] && refresh="${sudo}apt-get update" || refresh=""
    say "To install what is missing:" "足りないものは、このコマンドでインストールできます:" >&2
    printf '  %s\n' "${refresh:+$refresh && }$sudo$installer$1" >&2
    if person_is_there; then
        printf '%s [Y/n] ' "$(say "Run that now?" "今すぐ実行しますか?")" >&2
        read -r answer || answer=n
        case $answer in '' | [Yy]* | ｙ* | Ｙ* | はい) ;; *) return 0 ;; esac
    fi
    installed=yes
    $refresh >&2 || true # one unreachable source need not stop the rest
    DEBIAN_FRONTEND=noninteractive $sudo$installer $1 >&2
}

# provide REQUIRED OPTIONAL: installs both lists if it can, and stops if it lacks a required one.
provide() {
    lacking=$(missing "$1 $2")
    [ -n "$lacking" ] || return 0
    packages=$(packages_for "$lacking")
    if [ -n "$packages" ] && ! install_packages "$packages"; then
        # An optional package that this system does not have fails the whole command.
        needed=$(packages_for "$(missing "$1")")
        [ -z "$needed" ] || [ "$needed" = "$packages" ] || install_packages "$needed" || true
    fi
    for need in $(missing "$2"); do
        say "Going on without $(describe "$need")." "見つからないまま続けます: $(describe "$need")" >&2
    done
    lacking=$(missing "$1")
    [ -n "$lacking" ] || return 0
    say "Kadobounce cannot be built until these are installed:" \
        "Kadobounce をビルドするには、次のものをインストールしてください:" >&2
    for need in $lacking; do echo "  $(describe "$need")" >&2; done
    exit 1
}

#!/usr/bin/env bash
# One page of the manual: its links lead somewhere, and the commands in its sh blocks work.
source "$(dirname "$0")/../support/common.sh"
programs=$1 page=$2

# What looks like a link in a block or a span of code is not one.
prose() { awk '/^```/ { inside = !inside; next } !inside' "$page" | sed 's/`[^`]*`//g'; }

for link in $(prose | grep -o '](\([^)]*\))' | sed 's/^](//; s/)$//' | grep -v '^http'); do
    file=${link%%#*}
    target=$(dirname "$page")/${file:-$(basename "$page")}
    [ -e "$target" ] || fail "the link $link leads nowhere"
    [[ $link != *#* ]] || grep '^#' "$target" | LC_ALL=C sed 's/^#* //; s/-/ /g; s/[[:punct:]]//g; s/ /-/g' |
        has -ix -- "${link#*#}" || fail "the link $link has no such heading"
done

# Stands for both ./run and kado. Nobody is here to close a window, so a lesson takes a few steps.
mkdir bin
cat >run <<'END'
#!/usr/bin/env bash
case " $* " in
*" --headless "* | *" --help "* | " list "* | " new "* | " check "* | " hint "* | " update "* | " pack "* | " mark "*) ;;
" lecture " | " lecture "*" --handout "*) ;;
*" --paused "*) set -- "$@" --steps 0 ;;
*) set -- "$@" --steps 3 ;;
esac
exec "$PROGRAMS/kado" "$@"
END
chmod +x run
cp run bin/kado

commands_of() {
    awk '/^```/ { inside = $0 == "```sh"; next } inside' "$1" |
        sed -E 's/^(.*[^ ]) +# exits 1$/status=0; \1 || status=$?; [ $status = 1 ]/; s/  +# .*//'
}
commands_of "$page" >commands.sh

# A block that follows a line ending in "`FILE`:" is that file, for the commands to use.
awk '/^```/ { if (file && inside) file = ""; inside = !inside; next }
    inside && file { print >file }
    !inside && NF { file = ""
        if (match($0, /`[a-z-]+\/[a-z.\/-]+`:$/)) {
            file = substr($0, RSTART + 1, RLENGTH - 3); folder = file; sub(/\/[^\/]*$/, "", folder)
            system("mkdir -p " folder) } }' "$page"

# The English page's test runs the same commands, unless this page has files of its own for them.
english=${page/\/docs\/ja\//\/docs\/}
if [ "$english" != "$page" ] && [ "$(ls)" = $'bin\ncommands.sh\nrun' ] &&
    [ "$(commands_of "$english")" = "$(cat commands.sh)" ]; then
    exit 0
fi

if has -E '^kado (pack|mark) ' commands.sh; then
    grep -aq archive_read_new "$programs/kado" || skip "kado was built without libarchive"
fi
if has '^kado mark ' commands.sh; then
    bwrap --unshare-all --ro-bind / / true || skip "bubblewrap does not work here"
fi
PROGRAMS=$programs PATH=$PWD/bin:$PATH SDL_VIDEODRIVER=dummy bash -ex commands.sh

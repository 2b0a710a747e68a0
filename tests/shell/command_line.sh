#!/usr/bin/env bash
# Errors, exit codes and files.
source "$(dirname "$0")/../support/common.sh"
run=(kado-gravity --headless --steps 10)

expect 2 "unknown parameter 'gravty'; did you mean 'gravity'?" "${run[@]}" --set gravty=1
expect 2 "did you mean '--steps'?" kado-gravity --step 3
expect 2 "did you mean '--set method=exact'?" kado-gravity method=exact
expect 2 "--csv needs a value" kado-gravity --csv --headless
expect 2 "--steps needs a value" kado-gravity --steps
expect 2 "--headless takes no value" kado-gravity --headless=yes
expect 2 "--headless needs --steps" kado-gravity --headless
expect 2 "whole number" kado-gravity --headless --steps -1
expect 2 "whole number" "${run[@]}" --seed 1.5
expect 2 "out of range" "${run[@]}" --dt 0
expect 2 "like 1280x720" "${run[@]}" --size 100x100
expect 2 "choose from en, ja" "${run[@]}" --lang fr
expect 2 "choose from light, dark" "${run[@]}" --theme pink
expect 2 "did you mean 'energy'?" "${run[@]}" --plot enrgy
expect 2 "two or three values" "${run[@]}" --compare method=euler
expect 2 "two or three values" "${run[@]}" --compare gravity=1,2,3,4
expect 2 "only once" "${run[@]}" --compare gravity=1,2 --compare x=1,2
expect 2 "end its name with .png or .svg" "${run[@]}" --screenshot a.JPG
expect 2 "with no spaces" "${run[@]}" --set gravity = 900
expect 2 "did you mean '--set'?" "${run[@]}" --set　gravity=9
expect 2 "as --replay FILE" kado-gravity err.txt
expect 2 "give each its own file" "${run[@]}" --csv a --record a
expect 2 "cannot read 'none.replay'" kado-gravity --headless --replay none.replay
expect 2 "as a font" "${run[@]}" --screenshot a.png --font out.txt
expect 2 "パラメーター 'q' はありません" "${run[@]}" --set q=1 --lang ja
expect 2 "パラメーター 'q' はありません" env LC_ALL=ja_JP.UTF-8 "${run[@]}" --set q=1
printf '11\n1x\n' >bad.txt
expect 2 "bad.txt:2:2: not a block" kado-block-breaker --headless --steps 1 --set level=bad.txt
expect 2 "over the limit of 64 KiB" kado-block-breaker --headless --steps 1 --set level=/dev/zero

echo 1 >mine.txt
expect 2 "one of this run's inputs" kado-block-breaker --headless --steps 1 --set level=mine.txt \
    --record ./mine.txt
ln mine.txt other-name.txt # as Mine.txt is, on Windows and macOS
expect 2 "one of this run's inputs" kado-block-breaker --headless --steps 1 --set level=mine.txt \
    --csv other-name.txt

# A bad picture gets a message, and the lesson goes on.
expect 0 "cannot read 'none.png'" kado-mouse-bounce --headless --steps 1 --set image=none.png
expect 0 "limit of 64 MiB" kado-mouse-bounce --headless --steps 1 --set image=/dev/zero
"${run[@]}" --screenshot ball.png
kado-mouse-bounce --headless --steps 1 --set image=ball.png --record ball.replay
"${run[@]}" --screenshot ball.png --theme dark
expect 0 "the picture has changed" kado-mouse-bounce --headless --replay ball.replay

# A failed write names the file, and leaves an old one as it was and no draft beside it.
mkdir kept
for option in --csv --screenshot --record; do
    expect 1 "cannot write 'no/such/file'" "${run[@]}" "$option" no/such/file
    expect 1 "cannot write 'kept'" "${run[@]}" "$option" kept
    [ ! -e /dev/full ] || expect 1 "cannot write '/dev/full'" "${run[@]}" "$option" /dev/full
done
for option in --csv --screenshot; do
    echo old >kept/file
    (
        ulimit -f 1
        expect 1 "cannot write 'kept/file'" kado-gravity --headless --steps 500 "$option" kept/file
    )
    [ "$(cat kept/file)" = old ] && [ "$(ls -A kept)" = file ] || fail "$option spoiled the old file"
done

# The rest is of links, signals and a name that Windows does not have.
! programs_are_for_windows || exit 0

# Links are followed, and streams are written in place.
ln -s kept/file link.csv
"${run[@]}" --csv link.csv
[ -L link.csv ] && holds "$(last kept/file step) == 10" || fail "the link was replaced"
echo first >log.txt
"${run[@]}" --csv /dev/stdout >>log.txt
holds "$(wc -l <log.txt) == 13"

# A file's name stays text in a CSV.
echo 1 >'=a"b.txt'
kado-block-breaker --headless --steps 0 --compare 'level==a"b.txt,wall' --csv - |
    has -F '"./=a""b.txt",0,0,' || fail "a file's name in a CSV"

# A long headless run can be stopped, and leaves nothing half written.
kado-gravity --headless --steps 1000000000 --csv kept/long.csv 2>/dev/null &
started+=($!)
until [ -n "$(find kept -name '.kado-*' -size +1)" ]; do sleep 0.05; done
kill $!
! wait $! && [ "$(ls -A kept)" = file ] || fail "an interrupted run left a file"

# A closed pipe or terminal loses no recording, and leaves no draft.
long=(kado-gravity --headless --steps 1000000000)
mkdir cut
"${long[@]}" --record cut/piped.replay --csv - 2>err.txt | head -n 1 >/dev/null || true
[ ! -s err.txt ] || fail "a closed pipe is no error, but it said: $(cat err.txt)"
env --default-signal "${long[@]}" --record cut/hung-up.replay --csv cut/long.csv 2>/dev/null &
started+=($!)
until [ -n "$(find cut -name '.kado-*' -size +1)" ]; do sleep 0.05; done
kill -HUP $!
! wait $! || fail "an interrupted run reported success"
SDL_VIDEODRIVER=dummy env --default-signal kado-gravity --record cut/window.replay &
started+=($!)
until [ -n "$(find cut -name '.kado-*')" ]; do sleep 0.05; done
kill -HUP $!
wait $! || fail "a window did not close cleanly"
[ "$(ls -A cut | xargs)" = "hung-up.replay piped.replay window.replay" ] || fail "$(ls -A cut)"
for replay in hung-up piped; do
    kado-gravity --headless --replay cut/$replay.replay | has '^step=[1-9]' || fail "$replay is empty"
done
kado-gravity --headless --replay cut/window.replay >/dev/null

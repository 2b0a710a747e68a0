#!/usr/bin/env bash
# One lesson's program, with no display, from another working directory.
source "$(dirname "$0")/../support/common.sh"
demo=kado-$2

"$demo" --version | has "^$demo (Kadobounce) [0-9]" || fail "--version"
"$demo" --help | has '^  dt .*default 1/60' || fail "--help lacks the parameters"
"$demo" --help --lang ja | has '時間刻み' || fail "--help is not in Japanese"
"$demo" --headless --steps 0 | has '^step=0 t=0 ' || fail "the final probes"
expect 1 --headless "$demo"

"$demo" --headless --steps 120 --autoplay --seed 9 --csv run.csv --record run.replay \
    --screenshot run.png --size 800x600
head -n 1 run.csv | has '^step,t,' || fail "the CSV's header"
holds "$(wc -l <run.csv) == 122 && $(last run.csv t) == 2"
[ "$(png_size run.png)" = 800x600 ] || fail "the screenshot's size"
"$demo" --headless --replay run.replay --csv - | cmp - run.csv

# Each value's rows are its own plain run.
"$demo" --headless --steps 120 --autoplay --seed 9 --compare dt=0.02,1/60 --csv both.csv
head -n 1 both.csv | has '^dt,step,t,' || fail "the comparison's header"
grep -v '^0.02,' both.csv | cut -d, -f2- | cmp - run.csv

#!/usr/bin/env bash
# ball.c is short, moves as lesson 1's ball does, and keeps to 60 steps a second.
source "$(dirname "$0")/plain.sh"

holds "$(wc -l <"$repository/demos/plain/ball.c") <= 100"
kado-bouncing-ball --headless --steps 9000 --set method=edge --csv lesson.csv
began=$SECONDS
play "$built/ball" Ball
follows 400 160 # the right wall is met in step 97, and the floor in step 146
holds "$step <= 60 * ($SECONDS - $began + 1)"
quit

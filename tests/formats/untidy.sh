#!/usr/bin/env bash
# Whatever one format of words forgives, the others do too.
source "$(dirname "$0")/../support/common.sh"
root=$2

printf '%s\n' 'kadobounce replay 1' 'lesson gravity' 'at 2 set gravity=300' 'end 9' >replay.clean
printf '%s\n' 'kadobounce scene 1' 'room 300' 'box at 60 178 size 20 20' >scene.clean
printf '%s\n' 'kadobounce lecture 1' 'slide Fall' 'run gravity --bare' 'stop 9 Why?' >lecture.clean
printf '%s\n' 'kadobounce course 1' 'week 1 wall dot' >course.clean

read_replay() { kado replay.txt --headless; }
read_scene() { kado stack --set scene=scene.txt --headless --steps 5; }
read_lecture() { kado lecture lecture.txt --handout page.html && cat page.html; }
read_course() { rm -rf new && kado new new --course . >/dev/null && ls new/exercises; }

for format in replay scene lecture course; do
    cp $format.clean $format.txt
    read_$format >clean.out
    for change in 's/^/# note\n; note\n\n  /; s/$/ \r/' '1s/$/ # note/; 3s/$/ ; a note/' \
        '2s/$/\n;;;/; s/ /;/g' 's/ /,/g; s/$/,,/' 's/ /\t/g' '1s/.*/\U&/' \
        's/[^ ]*/"&"/g; s/ /\t/g'; do
        sed "$change" $format.clean >$format.txt
        read_$format | cmp - clean.out || fail "a $format reads differently after $change"
    done
    printf '\n# note\nnonsense 1\n' | cat $format.clean - >$format.txt
    expect 2 "$format.txt:$(wc -l <$format.txt):" read_$format
done

# A course's semicolon still sets exercises apart.
printf 'kadobounce course 1\nweek 1: wall; euler ; dot ; the first week\n' >course.txt
[ "$(read_course | xargs)" = "04-wall.c 05-euler.c 11-dot.c" ] || fail "semicolons in a course"

cp -r "$root/tests/launcher/course-1" own
sed -i 's/$/ \n/; 1s/^/# note\n/' own/midpoint/key.txt
kado new keyed --course own >/dev/null || fail "blank lines spoil a key"

sed 's/--bare/–bare/' lecture.clean >lecture.txt
read_lecture >/dev/null || fail "a word processor's dash in a lecture"
kado gravity –headless –steps 2 –set gravity=0 | has ' vy=120 ' || fail "a word processor's dash"

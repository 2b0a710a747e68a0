#!/usr/bin/env bash
# kado teach: a week of the pack, with the answers kept from the students.
term=$(cd "$(dirname "$0")/../../assets/term" && pwd)
source "$(dirname "$0")/../window/display.sh"

kado teach --course term --week 3 --out pack
cd pack
for name in syllabus.html project.html week-03/{questions.html,sheet.html,quiz.html,live-3.c}; do
    [ -s "students/$name" ] || fail "the students have no $name"
done
for name in {plan,notes,summary,key}.html moodle.xml live-1.c lab-answer.c; do
    [ -s "instructor/week-03/$name" ] || fail "the instructor has no $name"
done

note=$(sed -n 's/^note \([A-Za-z ]\{25\}\).*/\1/p' "$term/3/lecture.txt" | sed -n 1p)
has -F "$note" instructor/week-03/notes.html || fail "the notes lack '$note'"
! grep -rqF -e "$note" -e 'class="notes"' -e lab-answer -e instructor/ students/{index.html,week-03} ||
    fail "the students' folder has an answer"
! grep -rq ' ja: ' ./*/week-03/*.c || fail "a program has both languages"

for page in index.html students/index.html ./*/week-03/{plan,sheet}.html; do
    [ -f "$page" ] || continue
    for link in $(grep -oP 'href="\K[^"#]+' "$page"); do
        [ -f "$(dirname "$page")/$link" ] || fail "$page has a dead link to $link"
    done
done

# The marks are as many as the lines that diff finds to be new.
stages=(instructor/week-03/{live-?.c,lab-answer.c})
new=0
for ((i = 1; i < ${#stages[@]}; i++)); do
    new=$((new + $(diff --minimal "${stages[i - 1]}" "${stages[i]}" | grep -c '^> .' || true)))
done
holds "$new > 0 && $(grep -c '<ins>' instructor/week-03/plan.html) == $new"

cd ..
expect 2 "already has 'index.html'" kado teach --course term --week 15 --out pack
kado teach --course term --week 15 --out pack --force
[ "$(find pack -name exam.html)" = pack/instructor/week-15/exam.html ] || fail "the exam is misplaced"
expect 2 "the weeks are 1 to 6" kado teach --week 7 --out six
expect 2 "name a folder" kado teach

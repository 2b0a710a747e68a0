"""command.py PROGRAMS: `kado quiz` as an instructor uses it."""

import base64
import html
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

KADO = Path(sys.argv[1]).resolve() / "kado"


class Quiz(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_quiz(self, *options, lang="en"):
        command = [KADO, "quiz", "--out", self.folder / "new/quiz", "--lang", lang, *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def read(self, name):
        return (self.folder / "new/quiz" / name).read_text(encoding="utf-8")

    def questions(self, *options, lang="en"):
        result = self.run_quiz(*options, lang=lang)
        self.assertEqual(result.returncode, 0, result.stderr)
        return ElementTree.fromstring(self.read("moodle.xml")).findall("*[@type='numerical']")

    def kinds(self, *options):
        return [q.findtext("name/text").split()[1] for q in self.questions(*options)]

    def test_the_three_files_agree_and_the_paper_gives_nothing_away(self):
        questions = self.questions("--course", "term", "--week", "2-14", lang="ja")
        paper, key = self.read("paper.html"), self.read("key.html")
        self.assertEqual((len(questions), paper.count("<svg"), key.count("<svg")), (13, 13, 13))
        printed = re.findall(r'class="right">答え: (\S+)', key.replace("−", "-"))
        for question, shown in zip(questions, printed):
            right, *wrong = question.findall("answer")
            self.assertEqual(right.get("fraction"), "100")
            self.assertEqual(float(right.findtext("text")), float(shown))
            self.assertEqual(float(right.findtext("tolerance")), 0.01)
            self.assertIn(question.findtext("questiontext/text").split("</p>")[0], paper)
            picture = base64.b64decode(question.findtext("questiontext/file"), validate=True)
            self.assertTrue(picture.startswith(b"\x89PNG") and picture[-8:-4] == b"IEND")
            self.assertEqual({answer.get("fraction") for answer in wrong}, {"0"})
            told = [answer.findtext("feedback/text")[3:-4] for answer in wrong]
            for words in [*told, question.findtext("generalfeedback/text")]:
                self.assertIn(words, key)
                self.assertNotIn(words, paper)
        self.assertEqual(len(printed), 13)
        self.assertNotIn("シード", paper)
        self.assertIn(re.search(r"版 \d{4}", paper)[0] + " (シード 1)", key)

    def test_a_seed_changes_the_numbers_and_not_the_kinds(self):
        papers = []
        for seed in "7", "8", "7":
            kinds = self.kinds("--course", "term", "--week", "3", "--seed", seed)
            papers.append((kinds, self.read("paper.html").split("<section>")[1:]))
        self.assertEqual(papers[0], papers[2])
        self.assertEqual(papers[0][0], papers[1][0])
        self.assertNotEqual(papers[0][1], papers[1][1])

    def test_the_six_weeks_follow_their_exercises(self):
        kinds = self.kinds("--week", "4")
        self.assertIn("time-to-a-circle", kinds)
        self.assertNotIn("impulse", kinds)

    def test_an_instructors_exercise_is_asked_and_its_words_stay_text(self):
        own = self.folder / "course/twice"
        own.mkdir(parents=True)
        (own.parent / "course.txt").write_text("kadobounce course 1\nweek 2 twice\n")
        (own / "blank.c").write_text(
            "/* Return <a>\n * times two.\n *\n * 二倍に\n * します。\n *\n *   @KADO@ check twice */\n"
            "#define TWO 2\n// It may be negative.\ndouble twice(double a) { return 0; /* Here. */ }\n",
            "utf-8",
        )
        (own / "exercise.c").write_text(
            """#include <kado/exercise.h>
static kado_value solve(kado_question q, int mistake)
{
    double a = q.in[0].number;
    return (kado_value){.number = mistake == 1 ? a : mistake == 2 ? 2 * a + 0.005 : 2 * a};
}
const kado_exercise kado_this_exercise = {
    .name = "twice", .number = 50, .title = {"<b>{a}]]>&"}, .hint = {"Double it."},
    .function = "twice", .inputs = {{"a", KADO_IS_NUMBER}}, .output = KADO_IS_NUMBER,
    .solve = solve, .mistakes = {[1] = {"Not doubled."}, [2] = {"Too near to tell."}}};
"""
        )
        (question,) = self.questions("--course", own.parent, "--week", "2")
        words = question.findtext("questiontext/text")
        self.assertIn("<b>{a}]]>&", html.unescape(words))
        task, words = words.split("</p>", 1)
        self.assertEqual(
            task,
            "<p><b>The task.</b> Return &#60;a&#62; times two.<br>It may be negative.<br>#define TWO 2",
        )
        (japanese,) = self.questions("--course", own.parent, "--week", "2", "--lang", "ja")
        self.assertIn("</b> 二倍にします。<br>#define TWO 2</p>", japanese.findtext("questiontext/text"))
        self.assertNotIn("<b>", words)
        a = float(re.search(r"<br>a: (\S+?)<br>", words)[1])
        self.assertEqual([float(x.findtext("text")) for x in question.iter("answer")], [2 * a, a])
        self.assertIn("no exercise", self.run_quiz("--course", own.parent, "--week", "1").stderr)

    def test_a_list_or_an_int_can_be_the_result(self):
        (self.folder / "course.txt").write_text("kadobounce course 1\nweek 1 spawn phase\n")
        spawn, phase = self.questions("--course", self.folder, "--week", "1")
        self.assertRegex(spawn.findtext("questiontext/text"), r"the (count|items\[\d\]\.\S+) of")
        self.assertIn("What should it return?", phase.findtext("questiontext/text"))

    def test_an_answer_that_a_guess_gets_is_avoided_though_it_shows_more_mistakes(self):
        own = self.folder / "course/excess"
        own.mkdir(parents=True)
        (own.parent / "course.txt").write_text("kadobounce course 1\nweek 1 excess\n")
        (own / "blank.c").write_text("/* Subtract. */\ndouble excess(double a, double b);\n")
        (own / "exercise.c").write_text(
            """#include <kado/exercise.h>
static kado_value solve(kado_question q, int mistake)
{
    double a = q.in[0].number, b = q.in[1].number;
    return (kado_value){.number = mistake == 1 ? a + b : mistake == 2 || a > b ? a - b : 0};
}
const kado_exercise kado_this_exercise = {
    .name = "excess", .number = 50, .title = {"Excess"}, .hint = {"Never below 0."},
    .function = "excess", .inputs = {{"a", KADO_IS_NUMBER}, {"b", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .solve = solve, .mistakes = {[1] = {"Added."}, [2] = {"Negative."}}};
"""
        )
        (question,) = self.questions("--course", own.parent, "--week", "1")
        words = question.findtext("questiontext/text").replace("−", "-")
        a, b = map(float, re.search(r"<br>a: (\S+?)<br>b: (\S+?)<br>", words).groups())
        self.assertAlmostEqual(float(question.findtext("answer/text")), a - b)
        self.assertNotIn(a - b, [0, abs(a), abs(b)])

    def test_a_bad_request_names_its_cause_and_writes_nothing(self):
        for options, cause in [
            ([], "--week 3"),
            (["--week", "7"], "weeks 1 to 6"),
            (["--week", "0"], "weeks 1 to 6"),
            (["--week", "15", "--course", "term"], "weeks 1 to 14"),
            (["--week", "5-2"], "'5-2'"),
            (["--week", "2-"], "'2-'"),
            (["--week", "2", "--seed", "x"], "--seed"),
        ]:
            result = self.run_quiz(*options)
            self.assertEqual(result.returncode, 2, options)
            self.assertIn(cause, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])

#include "page_program.h"

#include "kit.h"
#include "note.h"
#include "tree.h"

#include <string.h>

#define ENROLMENT "enrolment.c"
#define LESSONS "lessons.txt"
enum { LOG_LINES = 12 };

static bool blame(const Log *log, const Workbench *bench, Problem *problem)
{
    Note note = {.indent = ""};
    note_quote_log(&note, log->text, bench->headers.text, LOG_LINES);
    return problem_refuse(problem, "a lesson does not compile for a page:\n%s",
                          "レッスンをページ用にコンパイルできません:\n%s", note.text);
}

/* The kit's file has both the compiler's options and the libraries. */
static bool run_clang(const Workbench *bench, const char *input, bool links, const char *output,
                      Problem *problem)
{
    Log log;
    Path kit = path_print("@%s/kado-web.txt", bench->kit);
    const char *const words[] = {input,        kit.text, "-Qunused-arguments",
                                 "-o",         output,   links ? NULL : "-c",
                                 "-emit-llvm", NULL};
    BuildEnd end = workbench_compile(bench, words, &log, problem);
    return end == BUILD_FAILED ? blame(&log, bench, problem) : end == BUILD_DONE;
}

static bool run_llvm_link(const Workbench *bench, const char *const words[], Problem *problem)
{
    Log log;
    ChildEnd end = child_run((Child){words, log.text, LOG_SIZE, .folder = bench->directory.text});
    return end.fate == CHILD_NOT_STARTED ? kit_lack_web_tools(problem)
                                         : child_succeeded(end) || blame(&log, bench, problem);
}

static void write_string(FILE *stream, const char *name, const char *text)
{
    fprintf(stream, "static const char %s[] = \"", name);
    for (; *text; text++)
        fprintf(stream, "\\%o", (unsigned char)*text);
    fputs("\";\n", stream);
}

/* The other half of this is enrolled_guest_lesson.c. */
static bool write_enrolment(const Workbench *bench, const char *sources,
                            const kado_program *program, Problem *problem)
{
    Output output;
    if (!output_open(&output, workbench_path(bench, ENROLMENT).text, problem))
        return false;
    Path files = {""};
    Phrase name;
    for (const char *rest = sources; *rest;) {
        rest = text_split(rest, '\n', &name);
        text_append(files.text, PATH_SIZE, CARRIED_FOLDER "%s\n", name.text);
    }
    text_split(sources, '\n', &name);
    Path folder = path_parent(path_print(CARRIED_FOLDER "%s", name.text).text);
    write_string(output.stream, "files", files.text);
    write_string(output.stream, "source", program->source);
    write_string(output.stream, "assets", path_print("%s/assets", folder.text).text);
    fputs(
        "#include <kado/lesson.h>\n"
        "static const kado_program program = {&kado_this_lesson, source, 0, assets};\n"
        "void guest_enrol(const char *, const kado_program *);\n"
        "__attribute__((constructor)) static void enrol(void) { guest_enrol(files, &program); }\n",
        output.stream);
    return output_finish(&output, problem);
}

/* Its names are all made private, since another lesson, or kado itself, may have the same ones. */
static bool build_lesson(Workbench bench, const char *sources, const char *lecture_path,
                         const char *output, Problem *problem)
{
    Phrase parts[MOST_RUN_FILES];
    const char *join[MOST_RUN_FILES + 4] = {"llvm-link", "-o", "joined.bc"};
    for (int i = 0; *sources; i++) {
        Phrase name;
        sources = text_split(sources, '\n', &name);
        Path source = platform_full_path(beside_lecture(name.text, lecture_path).text);
        bench.headers = i == 0 ? path_parent(source.text) : bench.headers;
        parts[i] = text_print("part-%d.bc", i);
        join[3 + i] = parts[i].text;
        if (!run_clang(&bench, source.text, false, parts[i].text, problem))
            return false;
    }
    const char *const hide[] = {
        "llvm-link", "--internalize", "enrolment.bc", "joined.bc", "-o", output, NULL};
    return run_clang(&bench, ENROLMENT, false, "enrolment.bc", problem) &&
           run_llvm_link(&bench, join, problem) && run_llvm_link(&bench, hide, problem);
}

static const char *sources_of(const LectureFile *file, int slide)
{
    return file->runs[slide] ? file->runs[slide]->names.sources.text : "";
}

bool page_program_build(const LectureFile *file, const char *path, Workbench bench,
                        Problem *problem)
{
    char lessons[MOST_SLIDES * sizeof "lesson-000.bc"] = "";
    bench.compiler = "clang";
    bench.headers = bench.directory;
    for (int i = 0; i < file->lecture.slide_count; i++) {
        const char *sources = sources_of(file, i);
        int first = 0;
        while (strcmp(sources_of(file, first), sources) != 0)
            first++;
        if (!sources[0] || first < i)
            continue;
        Phrase lesson = text_print("lesson-%d.bc", i);
        if (!write_enrolment(&bench, sources, file->lecture.slides[i].opening.program, problem) ||
            !build_lesson(bench, sources, path, lesson.text, problem))
            return false;
        text_append(lessons, sizeof lessons, "%s\n", lesson.text);
    }
    return tree_write_text(workbench_path(&bench, LESSONS).text, lessons, problem) &&
           run_clang(&bench, "@" LESSONS, true, PAGE_PROGRAM, problem);
}

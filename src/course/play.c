/* kado play [DIR] [OPTIONS] */
#include "launch.h"
#include "source.h"
#include "student.h"

#include <stdlib.h>

enum { COMPILER_LINES = 40 };

/* The game is compiled as it stands, and its words reach the screen as they are saved. */
static bool check_encoding(const Path *folder, Problem *problem)
{
    Path game = path_print("%s/pong.c", folder->text);
    Bytes bytes = {NULL, 0};
    bool fine = !file_read(game.text, SOURCE_LIMIT, &bytes, problem) || source_is_utf8(bytes);
    free(bytes.data);
    return fine ||
           problem_refuse(
               problem, "'%s' is in Shift-JIS, UTF-16 or the like; save it again as UTF-8",
               "'%s' の文字コードが Shift-JIS や UTF-16 のようです。UTF-8 で保存し直してください",
               game.text);
}

bool student_play(Request *request, Problem *problem)
{
    Path folder;
    Builder builder;
    if (!folder_find(request_take_word(request), &folder, problem) ||
        !check_encoding(&folder, problem) || !builder_open(&builder, FOR_PLAY, &folder, problem) ||
        !builder_configure(&builder, problem))
        return false;
    bool built = builder_build(&builder, "kado-pong");
    builder_print_log(&builder, stderr, COMPILER_LINES); /* warnings too */
    if (!built)
        return problem_fail(problem, "your game does not compile", "ゲームをコンパイルできません");
    return launch(request, path_print("%s/kado-pong", builder.directory.text).text,
                  (const char *[]){NULL}, problem);
}

/* Prints a hash of a minute of each lesson, for each of its choices, played and autoplayed. */
#include "play.h"

#include <inttypes.h>

static void print_hash(const kado_lesson *lesson, const char *setting, bool autoplay)
{
    Run run = run_of(lesson->name, setting);
    kado_random random = {1};
    kado_input input = {.pressed = true};
    uint64_t hash = HASH_START;
    if (autoplay)
        start_autoplay(&run);
    while (run.now.step < (lesson->extra_size ? 200 : 3600)) {
        if (!autoplay)
            run_offer(&run, &input);
        run_step(&run);
        fidget(&input, lesson, &random);
        hash = hash_probes(hash, &run);
    }
    printf("%016" PRIx64 " %s %s%s\n", hash, lesson->name, setting, autoplay ? " autoplay" : "");
    run_close(&run);
}

int main(void)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        const kado_lesson *lesson = COURSE[i]->lesson;
        for (const kado_param *param = lesson->params; param->key; param++)
            for (int c = 0; c < 2 * choice_count(param); c++)
                print_hash(lesson, text_print("%s=%s", param->key, param->choices[c / 2].key).text,
                           c % 2);
    }
    return 0;
}

#include "play.h"

const kado_program *program_named(const char *name)
{
    int i = 0;
    while (i < COURSE_LENGTH - 1 && strcmp(COURSE[i]->lesson->name, name) != 0)
        i++;
    assert_string_equal(COURSE[i]->lesson->name, name);
    return COURSE[i];
}

Setup setup_of(const char *lesson, const char *settings)
{
    Setup setup = setup_default(program_named(lesson)->lesson, TEST_ASSETS);
    Problem problem;
    if (!setup_read_all(&setup, settings, &problem))
        fail_msg("%s", problem.en);
    return setup;
}

Run run_from(const Setup *setup, size_t budget)
{
    Run run;
    Problem problem;
    if (!run_open(&run, setup, NULL, NOT_FOUND, budget, &problem))
        fail_msg("%s", problem.en);
    return run;
}

Run run_of(const char *lesson, const char *settings)
{
    Setup setup = setup_of(lesson, settings);
    return run_from(&setup, 0);
}

double probe(const Run *run, const char *key)
{
    int index = probe_find(run->setup.lesson, key);
    assert_int_not_equal(index, NOT_FOUND);
    return probe_read(&run->setup.lesson->probes[index], run->state);
}

uint64_t hash_probes(uint64_t hash, const Run *run)
{
    for (int i = 0; i < probe_count(run->setup.lesson); i++) {
        double value = probe_read(&run->setup.lesson->probes[i], run->state);
        hash = hash_bytes(hash, (const uint8_t *)&value, sizeof value);
    }
    return hash;
}

void start_autoplay(Run *run)
{
    run_change(run, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
}

void step_with(Run *run, kado_input input, int steps)
{
    for (int i = 0; i < steps; i++, input.pressed = false) {
        run_offer(run, &input);
        run_step(run);
    }
}

kado_input pointing_at(double x, double y)
{
    return (kado_input){.pointer = {x, y}, .pointing = true};
}

void fidget(kado_input *input, const kado_lesson *lesson, kado_random *random)
{
    int whim = kado_random_below(random, 24);
    input->pressed = whim < 2 && !input->held;
    if (whim < 2) {
        input->held = !input->held;
    } else if (whim < 6) {
        kado_vec2 share = random_point(random, 0, 1);
        input->pointer = (kado_vec2){share.x * lesson->field.x, share.y * lesson->field.y};
        input->pointing = true;
    } else if (whim == 6) {
        input->arrows.x = kado_random_below(random, 3) - 1;
        input->arrows.y = kado_random_below(random, 3) - 1;
        input->pointing = false;
    } else if (whim == 7) {
        input->stick = random_point(random, -1, 1);
    }
}

void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = platform_open(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text)
{
    write_file(path, text, strlen(text));
}

size_t mutate(uint8_t *bytes, size_t size, size_t capacity, kado_random *random)
{
    static const char telling[] = "\n\r;#=\" .-/1e9o,\xEF\xBC\xFF\xFE\x81\xE3";
    for (int n = 1 + kado_random_below(random, 2) * kado_random_below(random, 4); n > 0 && size > 0;
         n--) {
        size_t at = (size_t)kado_random_below(random, (int)size);
        size_t span = 1 + (size_t)kado_random_below(random, (int)(size - at));
        if (span > 4 && kado_random_below(random, 2))
            span = 1 + span % 4;
        int how = kado_random_below(random, 5);
        if (how == 0) {
            bytes[at] = (uint8_t)kado_random_bits(random);
        } else if (how <= 2) {
            bytes[at] = (uint8_t)telling[kado_random_below(random, sizeof telling)];
        } else if (how == 3) {
            memmove(bytes + at, bytes + at + span, size - at - span);
            size -= span;
        } else if (size + span < capacity) {
            memmove(bytes + at + span, bytes + at, size - at);
            size += span;
        }
    }
    bytes[size] = 0;
    return size;
}

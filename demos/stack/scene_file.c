/* Reading a scene file. docs/files.md describes the format. */
#include "scene.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_ROOM 400.0 /* px */
#define LEAST_AREA 1.0   /* px² */

/* These only set words apart, so a spreadsheet's row and "at=(10, 20)" read alike. */
static const char SPACES[] = " \t,=()\"";

typedef enum {
    AT,
    SIZE,
    RADIUS,
    POINTS,
    ANGLE,
    VELOCITY,
    SPIN,
    MASS,
    FRICTION,
    RESTITUTION,
    FIXED,
    PINNED,
    PROPERTIES
} Property;

/* A word, and the numbers that follow it. */
typedef struct {
    const char *word;
    int fewest, most;
    double min, max;
    kado_text rule;
} Form;

// clang-format off
static const Form ROOM = {"room", 1, 1, 100, 2000,
    {"room takes one number, from 100 to 2000", "room の後には 100〜2000 の数を 1 つ書きます"}};
static const Form FORMS[PROPERTIES] = {
    [AT] = {"at", 2, 2, 0, 2000,
        {"at takes x and y, inside the room", "at の後には部屋の中の x と y を書きます"}},
    [SIZE] = {"size", 2, 2, 1, 2000,
        {"size takes a width and a height, from 1 to 2000", "size の後には幅と高さ (1〜2000) を書きます"}},
    [RADIUS] = {"radius", 1, 1, 1, 1000,
        {"radius takes one number, from 1 to 1000", "radius の後には 1〜1000 の数を 1 つ書きます"}},
    [POINTS] = {"points", 6, 2 * KADO_MAX_VERTICES, -2000, 2000,
        {"points takes 3 to 8 pairs of x and y, from -2000 to 2000",
         "points の後には x と y (-2000〜2000) を 3〜8 組書きます"}},
    [ANGLE] = {"angle", 1, 1, -360, 360,
        {"angle takes one number, from -360 to 360", "angle の後には -360〜360 の数を 1 つ書きます"}},
    [VELOCITY] = {"velocity", 2, 2, -5000, 5000,
        {"velocity takes vx and vy, from -5000 to 5000", "velocity の後には vx と vy (-5000〜5000) を書きます"}},
    [SPIN] = {"spin", 1, 1, -3600, 3600,
        {"spin takes one number, from -3600 to 3600", "spin の後には -3600〜3600 の数を 1 つ書きます"}},
    [MASS] = {"mass", 1, 1, 0.001, 10000,
        {"mass takes one number, from 0.001 to 10000", "mass の後には 0.001〜10000 の数を 1 つ書きます"}},
    [FRICTION] = {"friction", 1, 1, 0, 10,
        {"friction takes one number, from 0 to 10", "friction の後には 0〜10 の数を 1 つ書きます"}},
    [RESTITUTION] = {"restitution", 1, 1, 0, 1,
        {"restitution takes one number, from 0 to 1", "restitution の後には 0〜1 の数を 1 つ書きます"}},
    [FIXED] = {"fixed", .rule = {"fixed takes no number", "fixed の後に数は書けません"}},
    [PINNED] = {"pinned", .rule = {"pinned takes no number", "pinned の後に数は書けません"}}};

/* A line's first word, and the property that gives that shape its size. */
static const struct {
    const char *word;
    Property outline;
    kado_text rule;
} SHAPES[] = {
    {"box", SIZE, {"a box needs at and size, and has no radius or points",
                   "box には at と size が必要です (radius と points は使えません)"}},
    {"ball", RADIUS, {"a ball needs at and radius, and has no size or points",
                      "ball には at と radius が必要です (size と points は使えません)"}},
    {"polygon", POINTS, {"a polygon needs at and points, and has no size or radius",
                         "polygon には at と points が必要です (size と radius は使えません)"}}};
// clang-format on

/* A place in a row, at the start of a word or at the row's end. */
typedef struct {
    kado_row row;
    int at, length;
} Word;

/* One property, as a line gave it. */
typedef struct {
    Word word;
    double numbers[2 * KADO_MAX_VERTICES];
    int count;
    bool given;
} Value;

static const kado_mistake FINE = {0};

static kado_mistake mistake_at(Word word, kado_text why)
{
    return (kado_mistake){word.row.line, word.at + 1, why};
}

static void next_word(Word *word)
{
    const kado_row *row = &word->row;
    word->at += word->length;
    while (word->at < row->length && strchr(SPACES, row->cells[word->at]))
        word->at++;
    word->length = 0;
    while (word->at + word->length < row->length &&
           !strchr(SPACES, row->cells[word->at + word->length]))
        word->length++;
}

static bool take(Word *word, const char *wanted)
{
    bool found = (size_t)word->length == strlen(wanted) &&
                 strncmp(word->row.cells + word->at, wanted, strlen(wanted)) == 0;
    if (found)
        next_word(word);
    return found;
}

/* Reads on for as long as the words begin like numbers. */
static kado_mistake read_numbers(Word *word, const Form *form, Value *value)
{
    for (; word->length > 0 && strchr("+-.0123456789", word->row.cells[word->at]);
         next_word(word)) {
        const char *start = word->row.cells + word->at;
        char *end;
        double number = strtod(start, &end);
        if (end != start + word->length || value->count == form->most ||
            !(number >= form->min && number <= form->max))
            return mistake_at(*word, form->rule);
        value->numbers[value->count++] = number;
    }
    bool half_a_pair = value->count > 1 && value->count % 2 == 1;
    return value->count < form->fewest || half_a_pair ? mistake_at(*word, form->rule) : FINE;
}

static kado_mistake read_property(Word *word, Value values[])
{
    Word name = *word;
    for (int i = 0; i < PROPERTIES; i++) {
        if (!take(word, FORMS[i].word))
            continue;
        if (values[i].given)
            return mistake_at(name, (kado_text){"this is given twice", "同じ項目が 2 回あります"});
        values[i] = (Value){.given = true, .word = name};
        return read_numbers(word, &FORMS[i], &values[i]);
    }
    return mistake_at(
        name, (kado_text){"not a property; use at, size, radius, points, angle, "
                          "velocity, spin, mass, friction, restitution, fixed or pinned",
                          "使えない項目です。使えるのは at、size、radius、points、angle、"
                          "velocity、spin、mass、friction、restitution、fixed、pinned です"});
}

static kado_vec2 pair_of(const Value *value, int nth)
{
    const double *numbers = value->numbers + nth + nth;
    return (kado_vec2){numbers[0], numbers[1]};
}

/* About (0, 0), before it is turned. */
static kado_mistake make_polygon(const Value *points, kado_body *body)
{
    kado_polygon polygon = {.count = points->count / 2};
    for (int i = 0; i < polygon.count; i++)
        polygon.vertices[i] = pair_of(points, i);
    if (kado_polygon_check(&polygon) == KADO_POLYGON_CONCAVE)
        return mistake_at(
            points->word,
            (kado_text){"the polygon is concave or crosses itself; cut it into convex ones",
                        "多角形がへこんでいるか、辺が交差しています。凸多角形に分けてください"});
    *body = kado_body_polygon(&polygon);
    if (body->mass < LEAST_AREA)
        return mistake_at(
            points->word,
            (kado_text){"the polygon is degenerate: it repeats a point, or its area is under 1",
                        "多角形がつぶれています。同じ点が 2 回あるか、面積が 1 未満です"});
    return FINE;
}

/* Properties that are each well formed may still not go together. */
static kado_mistake check_together(const Value values[], double room)
{
    kado_vec2 at = pair_of(&values[AT], 0);
    if (at.x > room || at.y > room)
        return mistake_at(values[AT].word, FORMS[AT].rule);
    if (values[FIXED].given && (values[PINNED].given || values[MASS].given ||
                                values[VELOCITY].given || values[SPIN].given))
        return mistake_at(values[FIXED].word,
                          (kado_text){"a fixed body has no mass, velocity, spin or pin",
                                      "fixed の物体に mass、velocity、spin、pinned は書けません"});
    if (values[PINNED].given && values[VELOCITY].given)
        return mistake_at(
            values[PINNED].word,
            (kado_text){"a pinned body has no velocity", "pinned の物体に velocity は書けません"});
    return FINE;
}

static double number_or(const Value *value, double usual)
{
    return value->given ? value->numbers[0] : usual;
}

static void apply_properties(const Value values[], kado_body *body)
{
    body->kind = values[FIXED].given    ? KADO_BODY_FIXED
                 : values[PINNED].given ? KADO_BODY_PINNED
                                        : KADO_BODY_FREE;
    body->rotation = kado_rotation(number_or(&values[ANGLE], 0));
    body->position = kado_add(pair_of(&values[AT], 0), kado_rotate(body->position, body->rotation));
    body->velocity = pair_of(&values[VELOCITY], 0);
    body->spin = number_or(&values[SPIN], 0) * (KADO_PI / 180);
    body->mass = number_or(&values[MASS], body->mass / (BOX_SIDE * BOX_SIDE));
    body->friction = number_or(&values[FRICTION], body->friction);
    body->restitution = number_or(&values[RESTITUTION], 0);
}

/* `word` is the one after the shape's name, which is at `first`. */
static kado_mistake read_body(BodyScene *scene, size_t shape, Word first, Word word)
{
    if (scene->count == MOST_BODIES)
        return mistake_at(first,
                          (kado_text){"a scene has at most 200 bodies", "物体は 200 個までです"});
    Value values[PROPERTIES] = {{.given = false}};
    kado_mistake mistake = FINE;
    while (word.length > 0 && !mistake.why.en)
        mistake = read_property(&word, values);
    if (mistake.why.en)
        return mistake;
    Property outline = SHAPES[shape].outline;
    if (!values[AT].given || !values[outline].given ||
        values[SIZE].given + values[RADIUS].given + values[POINTS].given > 1)
        return mistake_at(first, SHAPES[shape].rule);

    kado_body *body = &scene->bodies[scene->count++];
    if (outline == SIZE)
        *body = kado_body_box((kado_vec2){0, 0}, pair_of(&values[SIZE], 0));
    else if (outline == RADIUS)
        *body = kado_body_ball((kado_vec2){0, 0}, values[RADIUS].numbers[0]);
    else
        mistake = make_polygon(&values[POINTS], body);
    apply_properties(values, body);
    return mistake.why.en ? mistake : check_together(values, scene->room);
}

static kado_mistake read_room(BodyScene *scene, Word first, Word word)
{
    if (scene->count > 0)
        return mistake_at(
            first, (kado_text){"room comes before the bodies", "room は物体より前に書きます"});
    Value value = {.given = true};
    kado_mistake mistake = read_numbers(&word, &ROOM, &value);
    scene->room = value.numbers[0];
    return !mistake.why.en && word.length > 0 ? mistake_at(word, ROOM.rule) : mistake;
}

static kado_mistake read_row(BodyScene *scene, kado_row row)
{
    Word first = {.row = row};
    next_word(&first);
    Word word = first;
    if (word.length == 0)
        return FINE;
    for (size_t shape = 0; shape < sizeof SHAPES / sizeof *SHAPES; shape++)
        if (take(&word, SHAPES[shape].word))
            return read_body(scene, shape, first, word);
    if (take(&word, ROOM.word))
        return read_room(scene, first, word);
    return mistake_at(
        first,
        (kado_text){"a line begins with box, ball, polygon or room, or ; for a comment",
                    "行は box、ball、polygon、room のどれかで始めます。コメントは ; で始めます"});
}

kado_mistake scene_read(BodyScene *scene, const char *text)
{
    scene->room = USUAL_ROOM;
    scene->count = 0;
    for (kado_row row = {.rest = text}; kado_next_row(&row);) {
        kado_mistake mistake = read_row(scene, row);
        if (mistake.why.en)
            return mistake;
    }
    if (scene->count == 0)
        return (kado_mistake){
            .why = {"the scene is empty; add a box, a ball or a polygon",
                    "物体がありません。box、ball、polygon のどれかを書いてください"}};
    return FINE;
}

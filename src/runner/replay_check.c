/* Whether the files that a replay names are still as they were when it was recorded. */
#include "replay.h"

#include "level.h"

#include <string.h>

/* Version 1.0 took all that follows a semicolon for a comment, so it played such a level with only
 * its first column. Recordings of the whole level say version 2. A comparison has the hash of just
 * one side, so the others are looked at here. */
static bool played_as_first_column(const Replay *replay, Path *level)
{
    Plan plan = plan_single(&replay->setup);
    if (replay->compare.text[0])
        plan_read(&plan, &replay->setup, replay->compare.text, IGNORED);
    for (int i = 0; replay->version == 1 && i < plan.count; i++) {
        *level = plan.sides[i].level;
        if (level_separator(&plan.sides[i]) == ';')
            return true;
    }
    return false;
}

bool replay_level_matches(const Replay *replay, const Run *run, Problem *problem)
{
    if (replay->level.line == 0)
        return true;
    bool same = replay->level.hash == run->level_hash ||
                (replay->version == 1 && replay->level.hash == level_short_hash(&run->setup));
    Path level;
    if (played_as_first_column(replay, &level) &&
        !(same && strcmp(level.text, run->setup.level.text) == 0))
        problem_refuse(
            problem,
            "%s is a grid with ; between its cells, and was not read as one when this was recorded; "
            "delete this line to play the whole grid, or keep only its first column to play it as recorded",
            "%s は ; 区切りの表ですが、記録したときは表として読まれていません。"
            "表全体で再生するにはこの行を消し、記録どおりに再生するには表の 1 列目だけを残してください",
            level.text);
    else if (same)
        return true;
    else
        problem_refuse(
            problem,
            "the level has changed since this was recorded; delete this line to play anyway",
            "記録したあとで面のデータが変わっています。それでも再生するには、この行を消してください");
    return problem_locate(problem, replay->path.text, replay->level.line);
}

bool replay_picture_matches(const Replay *replay, uint64_t picture_hash, Problem *problem)
{
    if (replay->picture.line == 0 || replay->picture.hash == picture_hash)
        return true;
    problem_refuse(problem, "the picture has changed since this was recorded",
                   "記録したあとで画像が変わっています");
    return problem_locate(problem, replay->path.text, replay->picture.line);
}

#include "verify.h"

#include "model/layout.h"
#include "model/notation.h"
#include "size_3.h"
#include "solve.h"

/* The tuned searches rule out this length in milliseconds. */
enum { QUICKLY_RULED_OUT = 10 };

static const char *missing_move(pzl_job *job, const struct task *task, const struct stickers *cube)
{
    struct turn_list moves = {.job = job};
    turn_list_add_usual(&moves, cube->size, false);
    for (size_t i = 0; i < TURNS * moves.word.count; i++) {
        pzl_perm_step turn = {moves.word.steps[i / TURNS].move, (int16_t)(i % TURNS + 1)};
        struct stickers turned = *cube;
        stickers_turn(&turned, turn);
        if (patterns_hold(task->patterns, &turned))
            return turns_text(job, cube->size, (pzl_perm_word){&turn, 1});
    }
    return NULL;
}

/* For a partial pattern, the pieces that show a wrong sticker. */
static const char *wrong_places(pzl_job *job, const struct layout *layout, const struct pattern *pattern,
                                const struct stickers *cube)
{
    enum { MOST_NAMED = 12 };
    pzl_buffer *names = pzl_buffer_new(job);
    size_t count = 0;
    for (size_t place = 0; place < layout->count; place++) {
        const uint16_t *stickers = layout->places[place].stickers;
        bool fits = true;
        for (int side = 0; side < layout->places[place].sides; side++)
            fits &= pattern->allowed.colours[stickers[side]] >> cube->colours[stickers[side]] & 1;
        if (!fits && count++ < MOST_NAMED)
            pzl_print(names, "%s%s", count > 1 ? ", " : "", layout_name(job, layout, place));
    }
    return pzl_format(job, "it is wrong at %s%s", pzl_buffer_text(names), count > MOST_NAMED ? " and more" : "");
}

static const char *what_is_left(pzl_job *job, const struct task *task, pzl_perm_word turns)
{
    struct stickers cube = task->cube.start.stickers;
    stickers_apply(&cube, turns);
    const char *move = missing_move(job, task, &cube);
    if (move)
        return pzl_format(job, "it is solved but for %s", move);
    const struct pattern *nearest = task->patterns.items;
    int way = 0;
    for (size_t i = 1; i < task->patterns.count; i++)
        if (pattern_misses(&task->patterns.items[i], &cube, &way) < pattern_misses(nearest, &cube, &way))
            nearest = &task->patterns.items[i];
    /* The goal is turned to the cube, so that places have the names that they have in the user's hands. */
    pattern_misses(nearest, &cube, &way);
    pzl_perm_word back = stickers_way_up(cube.size, way, (pzl_perm_step[2]){0});
    pzl_perm_invert(back);
    struct pattern pattern = *nearest;
    struct stickers target = task->cube.target.stickers;
    stickers_apply(&pattern.allowed, back);
    stickers_apply(&target, back);
    const struct layout *layout = NULL;
    if (layout_of(job, cube.size, &layout) != PZL_DONE)
        return "";
    if (!pattern.is_whole)
        return wrong_places(job, layout, &pattern, &cube);
    pzl_perm_piece *states = pzl_alloc(job, 2 * layout->count, sizeof *states);
    const char **names = pzl_alloc(job, layout->count, sizeof *names);
    if (!states || !names)
        return "";
    for (size_t place = 0; place < layout->count; place++) {
        states[place] = layout_piece(layout, &cube, place);
        states[layout->count + place] = layout_piece(layout, &target, place);
        names[place] = layout_name(job, layout, place);
    }
    pzl_perm_puzzle puzzle = {.size = sizeof puzzle, .places = layout->count, .turns = layout->turns};
    return pzl_perm_difference(job, &puzzle, states, states + layout->count, names);
}

static bool is_allowed(const struct task *task, pzl_perm_word turns, size_t index)
{
    int size = task->cube.start.stickers.size;
    pzl_perm_step turn = turn_on_axis(size, turns.steps[index]);
    for (size_t i = 0; i < task->using.count; i++) {
        pzl_perm_step move = turn_on_axis(size, task->using.steps[i]);
        if (move.move == turn.move && (move.power % 2 == 1 || turn.power == 2))
            return true;
    }
    return task->using.count == 0 ||
           (task->auf && index + 1 == turns.count && turn.move == turn_of(FACE_U, 0, 0, 1).move);
}

/* Without a proof, the first solution of the two-phase search may still be shorter. */
static pzl_result search_plainly(pzl_job *job, const struct task *task, size_t length, pzl_perm_answer *shorter)
{
    const struct stickers *start = &task->cube.start.stickers;
    const struct stickers *target = &task->cube.target.stickers;
    bool proves = pzl_option_given(job, "prove") || length <= QUICKLY_RULED_OUT + 1;
    pzl_result result =
        size_3_solve(job, start, target, (struct wish){.max_length = proves ? length - 1 : GODS_NUMBER}, shorter);
    if (shorter->outcome == PZL_PERM_FOUND && shorter->word.count < length)
        shorter->at_least = shorter->word.count;
    else
        shorter->outcome = shorter->at_least >= length ? PZL_PERM_TOO_LONG : PZL_PERM_OUT_OF_REACH;
    return result;
}

static pzl_result check_optimal(pzl_job *job, const struct task *task, const pzl_node *puzzle, size_t length)
{
    pzl_perm_answer shorter = {.size = sizeof shorter};
    pzl_perm_request request = {.max_length = length - 1, .effort = pzl_option_given(job, "prove") ? 0 : QUICK_EFFORT};
    const struct pattern *made;
    pzl_result result = PZL_DONE;
    /* The general search needs no tables on disk, and is as quick for a short solution. */
    if (task_is_plain(task) && length > CUBE_ALWAYS_SHORTEST)
        result = search_plainly(job, task, length, &shorter);
    else if (task->cube.start.stickers.size <= LARGEST_SEARCHED || request.effort == 0)
        result = cube_search(job, task, request, &shorter, &made);
    return result == PZL_DONE ? pzl_perm_check_optimal(job, puzzle, &shorter) : result;
}

pzl_result cube_verify(pzl_job *job, const pzl_node *puzzle)
{
    struct task task;
    pzl_result result = cube_read_legal(job, puzzle, &task.cube);
    pzl_put_copy(pzl_stats(job), "size", pzl_get(puzzle, "size"));
    bool from_option = pzl_option_given(job, "moves");
    const pzl_node *where = from_option ? NULL : pzl_find(puzzle, "solution.moves");
    const char *text = pzl_option_text(job, "moves", pzl_text(where));
    if (result != PZL_DONE || !text)
        return result;
    int size = task.cube.start.stickers.size;
    pzl_perm_word turns = {0};
    result = task_read_rules(job, puzzle, &task);
    if (result == PZL_DONE)
        result = notation_read(job, text, size, where, "the solution", &turns);
    if (result != PZL_DONE)
        return result;
    size_t face_turns = turns_length(size, turns, METRIC_FACE);
    size_t quarter_turns = turns_length(size, turns, METRIC_QUARTER);
    pzl_put_int(pzl_stats(job), "face_turns", (int64_t)face_turns);
    pzl_put_int(pzl_stats(job), "quarter_turns", (int64_t)quarter_turns);
    pzl_put_int(pzl_stats(job), "slice_turns", (int64_t)turns_length(size, turns, METRIC_SLICE));
    if (!task_is_solved_by(&task, turns))
        return pzl_error(job, where, "wrong-solution", "the moves do not %s: %s",
                         pzl_has(puzzle, "target") ? "make the target"
                         : pzl_has(puzzle, "step") ? "solve the step"
                                                   : "solve the cube",
                         what_is_left(job, &task, turns));
    for (size_t i = 0; i < turns.count; i++)
        if (!is_allowed(&task, turns, i))
            return pzl_error(job, where, "wrong-solution", "move %zu is not among those of `using`", i + 1);
    size_t length = task_length(&task, turns);
    result = from_option ? PZL_DONE : pzl_perm_check_length(job, puzzle, length);
    if (result == PZL_DONE && !from_option && length > 0 && pzl_bool(pzl_find(puzzle, "solution.optimal"), false))
        result = check_optimal(job, &task, puzzle, length);
    if (result == PZL_DONE)
        pzl_note(job, "solved in %zu face turn%s, %zu quarter turn%s", face_turns, face_turns == 1 ? "" : "s",
                 quarter_turns, quarter_turns == 1 ? "" : "s");
    return result;
}

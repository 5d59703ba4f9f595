#include "edit.h"

#include "model/notation.h"
#include "model/task.h"

#include <string.h>
#include <strings.h>

/* AXES if the text names none. */
static int mirrored_axis(const char *text)
{
    static const char *const names[AXES][2] = {{"up-down", "E"}, {"left-right", "M"}, {"front-back", "S"}};
    int axis = *text ? 0 : FACE_R;
    while (*text && axis < AXES && strcasecmp(text, names[axis][0]) != 0 && strcasecmp(text, names[axis][1]) != 0)
        axis++;
    return axis;
}

static void mirror(pzl_perm_word turns, int axis)
{
    for (size_t i = 0; i < turns.count; i++) {
        struct block block = turn_block(turns.steps[i]);
        int face = block.face % AXES == axis ? (block.face + AXES) % FACES : block.face;
        turns.steps[i] = turn_of(face, block.first, block.last, -turns.steps[i].power);
    }
}

static pzl_result change(pzl_job *job, pzl_node *map, const char *key, int size, const char *verb, int axis)
{
    const pzl_node *node = pzl_get(map, key);
    pzl_perm_word turns;
    pzl_result result = notation_read(job, pzl_text(node) ? pzl_text(node) : "", size, node, key, &turns);
    if (result != PZL_DONE || !pzl_text(node))
        return result;
    if (strcmp(verb, "invert") == 0)
        pzl_perm_invert(turns);
    else if (strcmp(verb, "mirror") == 0)
        mirror(turns, axis);
    else
        turns_cancel(size, &turns);
    pzl_put_text(map, key, turns_text(job, size, turns));
    return PZL_DONE;
}

/* A whole cube's solution still solves it when both are inverted or mirrored; that of a step or a target may not. */
static pzl_result drop_if_wrong(pzl_job *job, pzl_node *puzzle)
{
    struct task task;
    pzl_perm_word turns = {0};
    const char *moves = pzl_text(pzl_find(puzzle, "solution.moves"));
    pzl_result result = cube_read(job, puzzle, &task.cube);
    if (result == PZL_DONE)
        result = task_read_rules(job, puzzle, &task);
    if (result == PZL_DONE && moves)
        result = notation_read(job, moves, task.cube.start.stickers.size, NULL, "the solution", &turns);
    if (result == PZL_DONE && moves && !task_is_solved_by(&task, turns)) {
        pzl_remove(puzzle, "solution");
        pzl_note(job, "the solution does not go with the new scramble, and is dropped");
    }
    return result;
}

static pzl_result apply(pzl_job *job, pzl_node *puzzle, const char *verb, const char *argument)
{
    bool mirrors = strcmp(verb, "mirror") == 0;
    bool cancels = strcmp(verb, "cancel") == 0;
    int axis = mirrored_axis(argument);
    if (axis == AXES || (!mirrors && *argument))
        return pzl_error(job, NULL, "malformed", "write invert, cancel, or mirror [left-right|front-back|up-down]");
    if (!cancels && !pzl_has(puzzle, "scramble"))
        return pzl_error(job, NULL, "malformed", "%s needs a scramble, and this cube has only its facelets", verb);
    int size = (int)pzl_int(pzl_get(puzzle, "size"), 3);
    pzl_node *solution = pzl_get(puzzle, "solution");
    pzl_result result = change(job, puzzle, "scramble", size, verb, axis);
    if (result == PZL_DONE)
        result = change(job, solution, "moves", size, verb, axis);
    if (result == PZL_DONE && mirrors)
        result = change(job, puzzle, "using", size, verb, axis);
    pzl_remove(solution, "length");
    if (result != PZL_DONE || cancels)
        return result;
    if (pzl_has(puzzle, "target") || pzl_has(puzzle, "step") || pzl_has(puzzle, "auf"))
        pzl_remove(solution, "optimal");
    pzl_remove(puzzle, "facelets");
    result = pzl_normalise(job, puzzle);
    return result == PZL_DONE ? drop_if_wrong(job, puzzle) : result;
}

const pzl_edit cube_edit = {
    .size = sizeof cube_edit,
    .verbs = "invert mirror cancel",
    .help = "invert          the scramble and the solution, backwards\n"
            "mirror [AXIS]   their mirror images: left-right (the default), front-back or up-down\n"
            "cancel          join turns of the same layers, as R R2 becomes R'",
    .apply = apply,
};

#include "model/puzzle.h"

#include "model/legality.h"
#include "model/notation.h"
#include "model/task.h"

#include <stdlib.h>
#include <string.h>

/* FACES if the letter is none of the cube's. */
static int face_written(const struct facelets *cube, const char *letter)
{
    int face = 0;
    while (face < FACES && (cube->colours != FACES || strcmp(cube->letters[face], letter) != 0))
        face++;
    return face;
}

static bool has_open_stickers(const struct facelets *target, const struct facelets *start)
{
    bool has = false;
    for (int colour = 0; colour < target->colours; colour++)
        has |= strcmp(target->letters[colour], ANY_STICKER) == 0;
    return has && face_written(start, ANY_STICKER) == FACES;
}

/* Gives a partial target the colours of a cube, if it has no other letters. */
static bool adopt_colours(struct facelets *target, const struct facelets *cube)
{
    uint8_t faces[MOST_COLOURS] = {0};
    for (int colour = 0; colour < target->colours; colour++) {
        faces[colour] = (uint8_t)face_written(cube, target->letters[colour]);
        if (faces[colour] == FACES && strcmp(target->letters[colour], ANY_STICKER) != 0)
            return false;
    }
    for (int i = 0; i < stickers_count(target->stickers.size); i++)
        target->stickers.colours[i] = faces[target->stickers.colours[i]];
    facelets_of(&target->stickers, target);
    target->is_partial = true;
    return true;
}

static bool has_centres_at_home(const struct stickers *target)
{
    for (int face = 0; face < FACES && target->size % 2 == 1; face++) {
        int colour = target->colours[stickers_place(target->size, face * FACE_STICKERS + CENTRE)];
        if (colour != face && colour != FACES)
            return false;
    }
    return true;
}

/* A partial target is in the cube's own letters or in URFDLB, and is held as its centres say. */
static pzl_result name_partial(pzl_job *job, const pzl_node *where, const struct facelets *start,
                               struct facelets *target)
{
    struct facelets plain;
    facelets_of(&start->stickers, &plain);
    if (!adopt_colours(target, start) && !adopt_colours(target, &plain))
        return pzl_error(job, where, "malformed", "a target with ? needs the letters URFDLB, or those of `facelets`");
    for (int way = 0; way < WAYS_UP; way++) {
        struct stickers held = stickers_held(&target->stickers, way);
        if (has_centres_at_home(&held)) {
            target->stickers = held;
            return PZL_DONE;
        }
    }
    return pzl_error(job, where, "malformed",
                     "the centres of the target are not those of this cube, however it is held");
}

static void scramble(int size, pzl_perm_word turns, struct facelets *cube)
{
    struct stickers stickers = stickers_solved(size);
    stickers_apply(&stickers, turns);
    if (turns.count > 0)
        stickers_name_colours(&stickers);
    facelets_of(&stickers, cube);
}

pzl_result cube_read(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube)
{
    int size = (int)pzl_int(pzl_get(puzzle, "size"), 3);
    const pzl_node *start = pzl_get(puzzle, "facelets");
    const pzl_node *target = pzl_get(puzzle, "target");
    scramble(size, (pzl_perm_word){0}, &cube->target);
    cube->has_own_target = pzl_text(target) != NULL;
    pzl_result result = facelets_read(job, pzl_text(start), size, start, "facelets", &cube->start);
    if (result == PZL_DONE && cube->has_own_target)
        result = facelets_read(job, pzl_text(target), size, target, "target", &cube->target);
    if (result != PZL_DONE)
        return result;
    facelets_name_colours(&cube->start);
    if (has_open_stickers(&cube->target, &cube->start))
        return name_partial(job, target, &cube->start, &cube->target);
    if (cube->has_own_target)
        facelets_name_colours(&cube->target);
    return PZL_DONE;
}

pzl_result cube_read_legal(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube)
{
    pzl_result result = cube_read(job, puzzle, cube);
    if (result == PZL_DONE && !pzl_has(puzzle, "scramble"))
        result = legality_check(job, &cube->start, pzl_get(puzzle, "facelets"), "");
    if (result == PZL_DONE && cube->has_own_target && !cube->target.is_partial)
        result = legality_check(job, &cube->target, pzl_get(puzzle, "target"), "in the target, ");
    return result;
}

/* The letters that were typed stay as long as a finding would have to name them. */
static void settle_letters(pzl_job *job, struct facelets *cube)
{
    bool is_settled = cube->colours == FACES;
    for (int face = 0; face < FACES && is_settled; face++)
        is_settled = cube->letters[face][0] == FACE_LETTERS[face] && !cube->letters[face][1];
    if (!is_settled && legality_has_sound_pieces(job, cube))
        facelets_of(&cube->stickers, cube);
}

pzl_result cube_read_target(pzl_job *job, const char *text, const pzl_node *where, const struct facelets *start,
                            struct facelets *target)
{
    int size = start->stickers.size;
    if (!facelets_are_meant(text)) {
        pzl_perm_word turns;
        pzl_result result = notation_read(job, text, size, where, "the target", &turns);
        scramble(size, turns, target);
        return result;
    }
    pzl_result result = facelets_read(job, text, size, where, "the target", target);
    if (result != PZL_DONE)
        return result;
    if (has_open_stickers(target, start))
        return name_partial(job, where, start, target);
    /* A target in the cube's own colours means those colours, however it was held. */
    facelets_hold_like(target, start);
    facelets_name_colours(target);
    settle_letters(job, target);
    return PZL_DONE;
}

/* Text, or a list of rows or of moves. */
static const char *need_lines(pzl_node *map, const char *key)
{
    if (pzl_kind_of(pzl_get(map, key)) == PZL_LIST)
        return pzl_need_picture(map, key);
    return pzl_need_text(map, key);
}

/* Reads moves, and puts them back as they are written. */
static pzl_result normalise_moves(pzl_job *job, pzl_node *map, const char *key, int size, pzl_perm_word *moves)
{
    const char *what = strcmp(key, "scramble") == 0 ? "the scramble" : "the solution";
    /* YAML takes [R, U] for a list, so a list of moves cannot be told from a commutator. */
    if (pzl_kind_of(pzl_get(map, key)) == PZL_LIST)
        return pzl_error(job, pzl_get(map, key), "malformed", "%s is a list; write it as one text in quotes", what);
    /* An empty cell in a spreadsheet leaves no key behind. */
    const char *text = pzl_has(map, key) ? pzl_need_text(map, key) : "";
    if (!text)
        return pzl_failure(job);
    pzl_result result = notation_read(job, text, size, pzl_get(map, key), what, moves);
    if (result == PZL_DONE)
        pzl_put_text(map, key, turns_text(job, size, *moves));
    return result;
}

/* Gives the cube with its colours named, in the letters that it was typed in. */
static pzl_result normalise_start(pzl_job *job, pzl_node *puzzle, int size, struct facelets *typed)
{
    bool has_facelets = pzl_has(puzzle, "facelets");
    if (has_facelets) {
        const char *text = need_lines(puzzle, "facelets");
        pzl_result result =
            text ? facelets_read(job, text, size, pzl_get(puzzle, "facelets"), "facelets", typed) : pzl_failure(job);
        if (result == PZL_DONE)
            facelets_name_colours(typed);
        if (result != PZL_DONE || !pzl_has(puzzle, "scramble"))
            return result;
        size = typed->stickers.size;
    } else if (!pzl_has(puzzle, "scramble")) {
        return pzl_error(job, puzzle, "malformed", "a cube needs a scramble or facelets");
    }
    size = size ? size : 3;
    pzl_perm_word turns = {0};
    pzl_result result = normalise_moves(job, puzzle, "scramble", size, &turns);
    if (result != PZL_DONE)
        return result;
    struct facelets made;
    scramble(size, turns, has_facelets ? &made : typed);
    if (has_facelets && !stickers_equal(&typed->stickers, &made.stickers))
        return pzl_error(job, pzl_get(puzzle, "facelets"), "malformed",
                         "the scramble does not give these facelets; remove the one that is out of date");
    return PZL_DONE;
}

static pzl_result normalise_target(pzl_job *job, pzl_node *puzzle, const struct facelets *typed)
{
    const char *text = need_lines(puzzle, "target");
    if (!text)
        return pzl_failure(job);
    struct facelets target;
    pzl_result result = cube_read_target(job, text, pzl_get(puzzle, "target"), typed, &target);
    if (result == PZL_DONE)
        pzl_put_text(puzzle, "target", facelets_text(job, &target));
    return result;
}

static pzl_result normalise_solution(pzl_job *job, pzl_node *puzzle, const struct task *task)
{
    pzl_node *solution = pzl_perm_need_solution(job, puzzle);
    if (!solution)
        return pzl_failure(job);
    pzl_perm_word turns = {0};
    pzl_result result = normalise_moves(job, solution, "moves", task->cube.start.stickers.size, &turns);
    if (result != PZL_DONE)
        return result;
    if (!pzl_has(solution, "length"))
        pzl_put_int(solution, "length", (int64_t)task_length(task, turns));
    if (!pzl_has(solution, "optimal"))
        pzl_put_bool(solution, "optimal", false);
    pzl_known_keys(solution, "moves length optimal");
    return PZL_DONE;
}

static pzl_result normalise_rules(pzl_job *job, pzl_node *puzzle, struct task *task)
{
    if (pzl_has(puzzle, "step") && pzl_has(puzzle, "target"))
        return pzl_error(job, pzl_get(puzzle, "step"), "malformed", "give `step` or `target`, not both");
    bool sound = (!pzl_has(puzzle, "step") || pzl_need_text(puzzle, "step")) &&
                 (!pzl_has(puzzle, "using") || pzl_need_text(puzzle, "using")) &&
                 (!pzl_has(puzzle, "metric") || pzl_need_choice(puzzle, "metric", METRIC_NAMES)) &&
                 (!pzl_has(puzzle, "auf") || pzl_need_bool(puzzle, "auf"));
    scramble(task->cube.start.stickers.size, (pzl_perm_word){0}, &task->cube.target);
    return sound ? task_read_rules(job, puzzle, task) : pzl_failure(job);
}

static pzl_result expand_address(pzl_job *job, pzl_node *puzzle)
{
    const char *name = pzl_perm_expand_address(job, puzzle);
    long size = strtol(name, NULL, 10);
    if (strcmp(name, pzl_format(job, "%ldx%ldx%ld", size, size, size)) != 0)
        return pzl_error(job, pzl_get(puzzle, "scramble"), "malformed",
                         "the address is not that of a cube such as 4x4x4; other shapes are of the type twisty");
    pzl_put_int(puzzle, "size", size);
    return pzl_checked(job, PZL_DONE);
}

static pzl_result normalise_size(pzl_job *job, pzl_node *puzzle)
{
    const char *text = pzl_text(pzl_get(puzzle, "scramble"));
    pzl_result result = text && pzl_perm_is_address(text) ? expand_address(job, puzzle) : PZL_DONE;
    if (result != PZL_DONE || !pzl_has(puzzle, "size"))
        return result;
    if (pzl_int(pzl_get(puzzle, "size"), 0) > LARGEST_SIZE)
        return pzl_error(job, pzl_get(puzzle, "size"), "limit", "the largest cube has the size %d", LARGEST_SIZE);
    return pzl_need_int(puzzle, "size", SMALLEST_SIZE, LARGEST_SIZE) ? PZL_DONE : pzl_failure(job);
}

pzl_result cube_normalise(pzl_job *job, pzl_node *puzzle)
{
    struct task task;
    struct facelets *cube = &task.cube.start;
    bool is_typed = pzl_has(puzzle, "facelets");
    cube->stickers.size = 0;
    pzl_result result = normalise_size(job, puzzle);
    if (result == PZL_DONE)
        result = normalise_start(job, puzzle, (int)pzl_int(pzl_get(puzzle, "size"), 0), cube);
    if (result == PZL_DONE && pzl_has(puzzle, "target"))
        result = normalise_target(job, puzzle, cube);
    if (result == PZL_DONE)
        result = normalise_rules(job, puzzle, &task);
    if (result == PZL_DONE && pzl_has(puzzle, "solution"))
        result = normalise_solution(job, puzzle, &task);
    if (result == PZL_DONE) {
        if (is_typed)
            settle_letters(job, cube);
        pzl_put_int(puzzle, "size", cube->stickers.size);
        pzl_put_text(puzzle, "facelets", facelets_text(job, cube));
    }
    pzl_known_keys(puzzle, "size scramble facelets target step using metric auf solution");
    return result;
}

#include "model/puzzle.h"

#include "model/legality.h"
#include "model/notation.h"

#include <pzl/kits/permutation.h>
#include <string.h>

static pzl_result read_stickers(pzl_job *job, const pzl_node *puzzle, const char *key, struct facelets *facelets)
{
    int size = (int)pzl_int(pzl_get(puzzle, "size"), 3);
    const pzl_node *node = pzl_get(puzzle, key);
    struct stickers solved = stickers_solved(size);
    *facelets = facelets_of(&solved);
    if (!pzl_text(node))
        return PZL_DONE;
    pzl_result result = facelets_read(job, pzl_text(node), size, node, key, facelets);
    if (result == PZL_DONE)
        facelets_name_colours(facelets);
    return result;
}

pzl_result cube_read(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube)
{
    pzl_result result = read_stickers(job, puzzle, "facelets", &cube->start);
    return result == PZL_DONE ? read_stickers(job, puzzle, "target", &cube->target) : result;
}

pzl_result cube_read_legal(pzl_job *job, const pzl_node *puzzle, struct cube_puzzle *cube)
{
    pzl_result result = cube_read(job, puzzle, cube);
    if (result == PZL_DONE)
        result = legality_check(job, &cube->start, pzl_get(puzzle, "facelets"), "");
    if (result == PZL_DONE && pzl_has(puzzle, "target"))
        result = legality_check(job, &cube->target, pzl_get(puzzle, "target"), "in the target, ");
    return result;
}

bool cube_is_solved_by(const struct cube_puzzle *cube, const struct moves *moves)
{
    struct stickers turned = cube->start.stickers;
    stickers_apply(&turned, moves);
    return stickers_alike(&turned, &cube->target.stickers);
}

static struct facelets scrambled(int size, const struct moves *moves)
{
    struct stickers stickers = stickers_solved(size);
    stickers_apply(&stickers, moves);
    stickers_name_colours(&stickers);
    return facelets_of(&stickers);
}

pzl_result cube_read_target(pzl_job *job, const char *text, const pzl_node *where, const struct facelets *start,
                            struct facelets *target)
{
    int size = start->stickers.size;
    if (facelets_are_meant(text)) {
        pzl_result result = facelets_read(job, text, size, where, "the target", target);
        if (result == PZL_DONE) {
            /* A target in the cube's own colours means those colours, however it was held. */
            facelets_hold_like(target, start);
            facelets_name_colours(target);
        }
        return result;
    }
    struct moves moves;
    pzl_result result = notation_read(job, text, size, where, "the target", &moves);
    *target = scrambled(size, &moves);
    return result;
}

/* Text, or a list of rows or of moves. */
static const char *need_lines(pzl_node *map, const char *key)
{
    if (pzl_kind_of(pzl_get(map, key)) == PZL_LIST)
        return pzl_need_picture(map, key);
    return pzl_need_text(map, key);
}

/* Reads moves, and puts them back as they are written. */
static pzl_result normalise_moves(pzl_job *job, pzl_node *map, const char *key, int size, struct moves *moves)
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
        pzl_put_text(map, key, moves_text(job, moves));
    return result;
}

/* Gives the cube in the colours that it was typed in. */
static pzl_result normalise_start(pzl_job *job, pzl_node *puzzle, int size, struct facelets *typed)
{
    bool has_facelets = pzl_has(puzzle, "facelets");
    if (has_facelets) {
        const char *text = need_lines(puzzle, "facelets");
        pzl_result result =
            text ? facelets_read(job, text, size, pzl_get(puzzle, "facelets"), "facelets", typed) : pzl_failure(job);
        if (result != PZL_DONE || !pzl_has(puzzle, "scramble"))
            return result;
        size = typed->stickers.size;
    } else if (!pzl_has(puzzle, "scramble")) {
        return pzl_error(job, puzzle, "malformed", "a cube needs a scramble or facelets");
    }
    size = size ? size : 3;
    struct moves scramble = {0};
    pzl_result result = normalise_moves(job, puzzle, "scramble", size, &scramble);
    if (result != PZL_DONE)
        return result;
    struct facelets made = scrambled(size, &scramble);
    if (!has_facelets)
        *typed = made;
    struct facelets named = *typed;
    facelets_name_colours(&named);
    if (!stickers_equal(&named.stickers, &made.stickers))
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

static pzl_result normalise_solution(pzl_job *job, pzl_node *puzzle, int size)
{
    pzl_node *solution = pzl_perm_need_solution(job, puzzle);
    if (!solution)
        return pzl_failure(job);
    pzl_known_keys(solution, "moves length optimal");
    struct moves moves = {0};
    pzl_result result = normalise_moves(job, solution, "moves", size, &moves);
    if (result != PZL_DONE)
        return result;
    if (!pzl_has(solution, "length"))
        pzl_put_int(solution, "length", (int64_t)moves_face_turns(&moves));
    if (!pzl_has(solution, "optimal"))
        pzl_put_bool(solution, "optimal", false);
    return PZL_DONE;
}

pzl_result cube_normalise(pzl_job *job, pzl_node *puzzle)
{
    if (pzl_has(puzzle, "size") && !pzl_need_int(puzzle, "size", 2, 3))
        return pzl_failure(job);
    struct facelets cube = {0};
    pzl_result result = normalise_start(job, puzzle, (int)pzl_int(pzl_get(puzzle, "size"), 0), &cube);
    if (result == PZL_DONE && pzl_has(puzzle, "target"))
        result = normalise_target(job, puzzle, &cube);
    if (result == PZL_DONE && pzl_has(puzzle, "solution"))
        result = normalise_solution(job, puzzle, cube.stickers.size);
    if (result == PZL_DONE) {
        facelets_name_colours(&cube);
        pzl_put_int(puzzle, "size", cube.stickers.size);
        pzl_put_text(puzzle, "facelets", facelets_text(job, &cube));
    }
    pzl_known_keys(puzzle, "size scramble facelets target solution");
    return result;
}

pzl_result cube_verify(pzl_job *job, const pzl_node *puzzle)
{
    struct cube_puzzle cube;
    pzl_result result = cube_read_legal(job, puzzle, &cube);
    pzl_put_copy(pzl_stats(job), "size", pzl_get(puzzle, "size"));
    bool from_option = pzl_option_given(job, "moves");
    const pzl_node *where = from_option ? NULL : pzl_find(puzzle, "solution.moves");
    const char *text = pzl_option_text(job, "moves", pzl_text(where));
    if (result != PZL_DONE || !text)
        return result;
    struct moves moves;
    result = notation_read(job, text, cube.start.stickers.size, where, "the solution", &moves);
    if (result != PZL_DONE)
        return result;
    size_t face_turns = moves_face_turns(&moves);
    size_t quarter_turns = moves_quarter_turns(&moves);
    pzl_put_int(pzl_stats(job), "face_turns", (int64_t)face_turns);
    pzl_put_int(pzl_stats(job), "quarter_turns", (int64_t)quarter_turns);
    if (!cube_is_solved_by(&cube, &moves))
        return pzl_error(job, where, "wrong-solution", "the moves do not %s",
                         pzl_has(puzzle, "target") ? "make the target" : "solve the cube");
    if (!from_option && pzl_perm_check_length(job, puzzle, face_turns) != PZL_DONE)
        return PZL_WRONG;
    pzl_note(job, "solved in %zu face turn%s, %zu quarter turn%s", face_turns, face_turns == 1 ? "" : "s",
             quarter_turns, quarter_turns == 1 ? "" : "s");
    return PZL_DONE;
}

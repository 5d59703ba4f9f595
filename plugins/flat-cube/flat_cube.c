/* The flat cube's document, and what the module exports. */
#include "draw.h"
#include "moves.h"
#include "play.h"

#include <string.h>

static pzl_result normalise_tiles(pzl_job *job, pzl_node *puzzle, const char *key, const char *what)
{
    const char *picture = pzl_need_picture(puzzle, key);
    if (!picture)
        return pzl_failure(job);
    struct tiles tiles;
    pzl_result result = tiles_read(job, picture, pzl_get(puzzle, key), what, &tiles);
    if (result == PZL_DONE)
        tiles_put(job, puzzle, key, &tiles);
    return result;
}

static pzl_result normalise_solution(pzl_job *job, pzl_node *puzzle)
{
    pzl_node *solution = pzl_perm_need_solution(job, puzzle);
    if (!solution)
        return pzl_failure(job);
    const pzl_node *where = pzl_get(solution, "moves");
    pzl_perm_word moves;
    pzl_result result = flat_read_moves(job, pzl_text(where), where, "the solution", &moves);
    if (result != PZL_DONE)
        return result;
    pzl_put_text(solution, "moves", flat_moves_text(job, moves));
    if (!pzl_has(solution, "length"))
        pzl_put_int(solution, "length", (int64_t)moves.count);
    pzl_known_keys(solution, "moves length optimal");
    return PZL_DONE;
}

static pzl_result normalise(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "target"))
        pzl_put_text(puzzle, "target", pzl_option_text(job, "target", FLAT_DEFAULT_TARGET));
    pzl_known_keys(puzzle, "tiles target solution");
    pzl_result result = normalise_tiles(job, puzzle, "tiles", "the puzzle");
    if (result == PZL_DONE)
        result = normalise_tiles(job, puzzle, "target", "the target");
    if (result == PZL_DONE && pzl_has(puzzle, "solution"))
        result = normalise_solution(job, puzzle);
    return result;
}

static int count_of(const struct tiles *tiles, const char *letter)
{
    int count = 0;
    for (int i = 0; i < FLAT_TILES; i++)
        count += strcmp(tiles->letters[i], letter) == 0;
    return count;
}

static const char *why_unreachable(pzl_job *job, const struct tiles *tiles, const struct tiles *target)
{
    for (int i = 0; i < FLAT_TILES; i++) {
        const char *letter = tiles->letters[i];
        if (count_of(tiles, letter) != count_of(target, letter))
            return pzl_format(job, "it has %d of the tile %s, and the puzzle has %d", count_of(target, letter), letter,
                              count_of(tiles, letter));
    }
    if (strcmp(tiles->letters[FLAT_CENTRE], target->letters[FLAT_CENTRE]) != 0)
        return "its centre is another tile, and the centre never moves";
    return "two tiles would have to change places, and every move shifts three";
}

/* Reads a puzzle and finds its shortest solution, or reports why there is none. */
static pzl_result examine(pzl_job *job, const pzl_node *puzzle, struct tiles *tiles, struct tiles *target,
                          pzl_perm_word *shortest)
{
    pzl_result result = tiles_read_puzzle(job, puzzle, tiles, target);
    if (result == PZL_DONE)
        result = flat_shortest(job, tiles, target, shortest);
    if (result == PZL_NO_SOLUTION)
        pzl_error(job, pzl_get(puzzle, "tiles"), "no-solution", "the target cannot be reached: %s",
                  why_unreachable(job, tiles, target));
    return result;
}

static pzl_result solve(pzl_job *job, pzl_node *puzzle)
{
    struct tiles tiles;
    struct tiles target;
    pzl_perm_word shortest;
    pzl_result result = examine(job, puzzle, &tiles, &target, &shortest);
    if (result != PZL_DONE)
        return result;
    pzl_node *solution = pzl_put_map(puzzle, "solution");
    pzl_put_text(solution, "moves", flat_moves_text(job, shortest));
    pzl_put_int(solution, "length", (int64_t)shortest.count);
    return PZL_DONE;
}

static pzl_result verify(pzl_job *job, const pzl_node *puzzle)
{
    struct tiles tiles;
    struct tiles target;
    pzl_perm_word shortest;
    pzl_result result = examine(job, puzzle, &tiles, &target, &shortest);
    if (result != PZL_DONE)
        return result;
    pzl_put_int(pzl_stats(job), "distance", (int64_t)shortest.count);
    const pzl_node *where = pzl_find(puzzle, "solution.moves");
    if (!where)
        return PZL_DONE;
    pzl_perm_word moves;
    result = flat_read_moves(job, pzl_text(where), where, "the solution", &moves);
    if (result != PZL_DONE)
        return result;
    flat_move(&tiles, moves);
    if (!tiles_equal(&tiles, &target))
        return pzl_error(job, where, "wrong-solution", "the moves do not make the target");
    const pzl_node *optimal = pzl_find(puzzle, "solution.optimal");
    if (moves.count > shortest.count && pzl_bool(optimal, false))
        pzl_error(job, optimal, "false-claim", "the solution is not the shortest: %zu moves would do", shortest.count);
    else if (moves.count > shortest.count)
        pzl_note(job, "solved in %zu moves, where %zu would do", moves.count, shortest.count);
    return pzl_perm_check_length(job, puzzle, moves.count);
}

static pzl_result generate(pzl_job *job, pzl_node *puzzle)
{
    struct tiles target;
    pzl_result result = tiles_read(job, pzl_option_text(job, "target", FLAT_DEFAULT_TARGET), NULL, "--target", &target);
    if (result != PZL_DONE)
        return result == PZL_MALFORMED ? pzl_usage(job, "give --target nine tiles, as in \"RRW GCW GBB\"") : result;
    struct tiles tiles;
    result = flat_random(job, &target, (int)pzl_option_int(job, "distance", -1), &tiles);
    if (result != PZL_DONE)
        return result;
    tiles_put(job, puzzle, "tiles", &tiles);
    tiles_put(job, puzzle, "target", &target);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : solve(job, puzzle);
}

/* The tiles, then perhaps " > " and the target. */
static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    (void)job;
    const char *arrow = strstr(line, " > ");
    pzl_node *tiles = pzl_put_span(puzzle, "tiles", line, arrow ? (size_t)(arrow - line) : strlen(line));
    pzl_set_place(tiles, pzl_line_of(puzzle), pzl_column_of(puzzle));
    if (arrow)
        pzl_set_place(pzl_put_text(puzzle, "target", arrow + 3), pzl_line_of(puzzle), pzl_column_of(puzzle));
    return PZL_DONE;
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct tiles tiles;
    struct tiles target;
    pzl_result result = tiles_read_puzzle(job, puzzle, &tiles, &target);
    if (result != PZL_DONE)
        return result;
    tiles_write(out, &tiles);
    if (strcmp(pzl_text(pzl_get(puzzle, "target")), FLAT_DEFAULT_TARGET) != 0) {
        pzl_append_text(out, "> ");
        tiles_write(out, &target);
    }
    pzl_truncate(out, pzl_buffer_length(out) - 1);
    return PZL_DONE;
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "distance", .kind = PZL_OPTION_INT, .commands = PZL_FOR_GENERATE, .value = "N",
               .max = FLAT_MAX_DISTANCE, .help = "the length of the shortest solution (default: any)"),
    PZL_OPTION(.name = "target", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE | PZL_FOR_SOLVE | PZL_FOR_VERIFY,
               .value = "TILES",
               .help = "the nine tiles of the target, if the puzzle has none (default \"RRW GCW GBB\")"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_type type = {
        .size = sizeof type, .normalise = normalise, .generate = generate, .solve = solve, .verify = verify};
    static const pzl_line line = {
        .size = sizeof line, .example = "RWR GCW GBB", .read = read_line, .write = write_line};
    static const pzl_draw draw = {.size = sizeof draw, .draw = flat_cube_draw};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_TYPE, .name = "flat-cube",
                   .summary = "a square of 3 by 3 tiles whose outer rows and columns rotate", .options = options,
                   .table = &type),
        PZL_EXPORT(.interface = PZL_LINE, .name = "flat-cube", .table = &line),
        PZL_EXPORT(.interface = PZL_DRAW, .name = "flat-cube", .table = &draw),
        PZL_EXPORT(.interface = PZL_PLAY, .name = "flat-cube", .table = &flat_cube_play),
        {0},
    };
    return exports;
}

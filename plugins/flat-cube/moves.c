#include "moves.h"

#include <ctype.h>
#include <string.h>

#define LINES "URLB"

enum { LINE_COUNT = sizeof LINES - 1, MOST_ARRANGEMENTS = 20160 };

#define FROM(a, b, c, d, e, f, g, h, i)                                                                                \
    {a, 0}, {b, 0}, {c, 0}, {d, 0}, {e, 0}, {f, 0}, {g, 0}, {h, 0},                                                    \
    {                                                                                                                  \
        i, 0                                                                                                           \
    }

static const pzl_perm_piece effects[LINE_COUNT * FLAT_TILES] = {
    FROM(1, 2, 0, 3, 4, 5, 6, 7, 8), /* the top row to the left */
    FROM(0, 1, 5, 3, 4, 8, 6, 7, 2), /* the right column up */
    FROM(6, 1, 2, 0, 4, 5, 3, 7, 8), /* the left column down */
    FROM(0, 1, 2, 3, 4, 5, 8, 6, 7), /* the bottom row to the right */
};
static const uint8_t turns[FLAT_TILES] = {1, 1, 1, 1, 1, 1, 1, 1, 1};
static const pzl_perm_puzzle puzzle = {
    .size = sizeof puzzle, .places = FLAT_TILES, .turns = turns, .move_count = LINE_COUNT, .moves = effects};

struct arrangements {
    const pzl_perm_piece *states;
    const uint16_t *distances;
    size_t count;
};

static size_t read_move(const void *context, const char *text, pzl_perm_step *step, const char **advice)
{
    (void)context;
    const char *line = strchr(LINES, toupper((unsigned char)*text));
    if (!line) {
        *advice = "; there are U U' R R' L L' B B'";
        return 0;
    }
    size_t prime = pzl_perm_prime(text + 1);
    *step = (pzl_perm_step){(uint16_t)(LINE_COUNT - strlen(line)), prime > 0 ? -1 : 1};
    return 1 + prime;
}

pzl_result flat_read_moves(pzl_job *job, const char *text, const pzl_node *where, const char *what,
                           pzl_perm_word *moves)
{
    static const pzl_perm_notation notation = {.size = sizeof notation, .read_move = read_move};
    return pzl_perm_read(job, &notation, text, where, what, moves);
}

const char *flat_moves_text(pzl_job *job, pzl_perm_word moves)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < moves.count; i++)
        pzl_print(text, "%s%c%s", i > 0 ? " " : "", LINES[moves.steps[i].move], moves.steps[i].power < 0 ? "'" : "");
    return pzl_buffer_text(text);
}

/* A tile's number is the first place at which the target has it, so targets of one pattern share their tables. */
static void number_tiles(const struct tiles *tiles, const struct tiles *target, pzl_perm_piece *state)
{
    for (int place = 0; place < FLAT_TILES; place++) {
        uint16_t first = 0;
        while (first < FLAT_TILES && strcmp(target->letters[first], tiles->letters[place]) != 0)
            first++;
        state[place] = (pzl_perm_piece){first, 0};
    }
}

static struct tiles tiles_of(const pzl_perm_piece *state, const struct tiles *target)
{
    struct tiles tiles;
    for (int place = 0; place < FLAT_TILES; place++)
        tiles.letters[place] = target->letters[state[place].number];
    return tiles;
}

void flat_move(struct tiles *tiles, pzl_perm_word moves)
{
    pzl_perm_piece state[FLAT_TILES];
    number_tiles(tiles, tiles, state);
    pzl_perm_replay(&puzzle, state, moves);
    *tiles = tiles_of(state, tiles);
}

pzl_result flat_shortest(pzl_job *job, const struct tiles *tiles, const struct tiles *target, pzl_perm_word *moves)
{
    pzl_perm_piece start[FLAT_TILES];
    pzl_perm_piece goal[FLAT_TILES];
    number_tiles(tiles, target, start);
    number_tiles(target, target, goal);
    pzl_perm_request request = {
        .size = sizeof request, .start = start, .goals = goal, .goal_count = 1, .max_length = FLAT_MAX_DISTANCE};
    pzl_perm_answer answer;
    pzl_result result = pzl_perm_solve(job, &puzzle, &request, &answer);
    *moves = answer.word;
    return result == PZL_DONE && answer.outcome != PZL_PERM_FOUND ? PZL_NO_SOLUTION : result;
}

static pzl_result list_arrangements(pzl_job *job, const void *target, const void **built)
{
    struct arrangements *all = pzl_alloc(job, 1, sizeof *all);
    pzl_perm_piece goal[FLAT_TILES];
    number_tiles(target, target, goal);
    *built = all;
    return all ? pzl_perm_list(job, &puzzle, goal, MOST_ARRANGEMENTS, &all->states, &all->distances, &all->count)
               : PZL_NO_MEMORY;
}

pzl_result flat_random(pzl_job *job, const struct tiles *target, int distance, struct tiles *tiles)
{
    pzl_buffer *key = pzl_buffer_new(job);
    pzl_append_text(key, "flat-cube ");
    tiles_write(key, target);
    const void *built = NULL;
    pzl_result result = pzl_out_of_memory(job)
                            ? PZL_NO_MEMORY
                            : pzl_shared(job, pzl_buffer_text(key), list_arrangements, target, &built);
    if (result != PZL_DONE)
        return result;
    const struct arrangements *all = built;
    size_t first = 0;
    size_t end = all->count;
    if (distance > all->distances[end - 1])
        return pzl_usage(job, "no arrangement is that far from this target; --distance is %d at most",
                         all->distances[end - 1]);
    while (all->distances[first] < distance)
        first++;
    while (distance >= 0 && all->distances[end - 1] > distance)
        end--;
    *tiles = tiles_of(all->states + (first + pzl_random(job, end - first)) * FLAT_TILES, target);
    return PZL_DONE;
}

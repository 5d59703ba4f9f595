/* A breadth-first search from the target over the ring of eight tiles, which has 20,160 arrangements at most.
 *
 * An arrangement has four bits for each place, which hold the first place at which the target has that tile. So targets
 * with the same pattern of equal tiles share one map. */
#include "distances.h"

#include <inttypes.h>
#include <pzl/hash.h>
#include <stdio.h>
#include <string.h>

enum { TILE_BITS = 4, TILE_MASK = 15, MOST_ARRANGEMENTS = 20160, SLOTS = 2 * MOST_ARRANGEMENTS };

enum { KEPT_PATTERNS = 64 };

/* The default target, and any with nine different tiles. */
#define DEFAULT_PATTERN UINT64_C(0x773243200)
#define DISTINCT_PATTERN UINT64_C(0x876543210)

typedef uint64_t arrangement;

struct distances {
    arrangement found[MOST_ARRANGEMENTS];
    uint8_t way_back[MOST_ARRANGEMENTS]; /* a move that leads closer */
    uint32_t slots[SLOTS];               /* a hash table of positions in `found`, from 1 */
    size_t count_below[FLAT_MAX_DISTANCE + 2];
};

static uint64_t tile_at(arrangement tiles, int place)
{
    return tiles >> TILE_BITS * place & TILE_MASK;
}

/* A tile that the target lacks gets a number that no arrangement in the map has. */
static arrangement pack(const struct tiles *tiles, const struct tiles *target)
{
    arrangement packed = 0;
    for (int place = 0; place < FLAT_TILES; place++) {
        uint64_t first = 0;
        while (first < FLAT_TILES && strcmp(target->letters[first], tiles->letters[place]) != 0)
            first++;
        packed |= first << TILE_BITS * place;
    }
    return packed;
}

static arrangement moved(arrangement tiles, int move)
{
    const uint8_t *places = flat_move_places(move);
    arrangement after = tiles;
    for (int i = 0; i < FLAT_SIDE; i++)
        after ^= (tile_at(tiles, places[i]) ^ tile_at(tiles, places[(i + 1) % FLAT_SIDE])) << TILE_BITS * places[i];
    return after;
}

static bool is_arrangement(const void *found, size_t position, const void *tiles)
{
    return ((const arrangement *)found)[position] == *(const arrangement *)tiles;
}

static uint32_t *slot_of(const struct distances *distances, arrangement tiles)
{
    return pzl_hash_slot(distances->slots, SLOTS, tiles, is_arrangement, distances->found, &tiles);
}

static pzl_result search(pzl_job *job, const void *target, const void **built)
{
    struct distances *distances = pzl_alloc(job, 1, sizeof *distances);
    if (!distances)
        return PZL_NO_MEMORY;
    size_t count = 1;
    distances->found[0] = *(const arrangement *)target;
    *slot_of(distances, distances->found[0]) = 1;
    for (int distance = 0; distance <= FLAT_MAX_DISTANCE; distance++) {
        distances->count_below[distance + 1] = count;
        for (size_t i = distances->count_below[distance]; i < distances->count_below[distance + 1]; i++) {
            for (int move = 0; move < FLAT_MOVES; move++) {
                arrangement next = moved(distances->found[i], move);
                uint32_t *slot = slot_of(distances, next);
                if (*slot)
                    continue;
                distances->found[count] = next;
                distances->way_back[count] = (uint8_t)(move ^ 1);
                *slot = (uint32_t)++count;
            }
        }
    }
    *built = distances;
    return PZL_DONE;
}

pzl_result distances_to(pzl_job *job, const struct tiles *target, const struct distances **distances)
{
    arrangement pattern = pack(target, target);
    const void *built = NULL;
    /* A file may have thousands of patterns, so a map is kept only for the first puzzles and the usual patterns. */
    bool usual = pattern == DEFAULT_PATTERN || pattern == DISTINCT_PATTERN;
    char key[32];
    snprintf(key, sizeof key, "flat-cube-%" PRIx64, pattern);
    pzl_result result = usual || pzl_index(job) < KEPT_PATTERNS ? pzl_shared(job, key, search, &pattern, &built)
                                                                : search(job, &pattern, &built);
    *distances = built;
    return result;
}

size_t distances_count_below(const struct distances *distances, int distance)
{
    return distances->count_below[distance];
}

struct tiles distances_arrangement(const struct distances *distances, const struct tiles *target, size_t number)
{
    struct tiles tiles;
    for (int place = 0; place < FLAT_TILES; place++)
        tiles.letters[place] = target->letters[tile_at(distances->found[number], place)];
    return tiles;
}

pzl_result flat_shortest(pzl_job *job, const struct tiles *tiles, const struct tiles *target, struct flat_moves *moves)
{
    const struct distances *distances = NULL;
    pzl_result result = distances_to(job, target, &distances);
    if (result != PZL_DONE)
        return result;
    *moves = (struct flat_moves){.items = pzl_alloc(job, FLAT_MAX_DISTANCE, 1)};
    if (!moves->items)
        return PZL_NO_MEMORY;
    for (arrangement now = pack(tiles, target); now != distances->found[0];) {
        size_t position = *slot_of(distances, now);
        if (position == 0)
            return PZL_NO_SOLUTION;
        moves->items[moves->count++] = distances->way_back[position - 1];
        now = moved(now, distances->way_back[position - 1]);
    }
    return PZL_DONE;
}

#include "large/four_tables.h"

#include <string.h>

static void tabulate_moves(const struct layout *layout, struct four_tables *tables)
{
    struct cells centres = {layout, layout->first[KIND_CENTRE], ORBIT};
    for (int move = 0; move < FOUR_MOVES; move++) {
        cells_sources(centres, four_turn(move), tables->centre_sources[move]);
        cells_sources((struct cells){layout, layout->first[KIND_WING], ORBIT}, four_turn(move),
                      tables->wing_sources[move]);
        for (int cell = 0; cell < ORBIT; cell++) {
            int from = tables->centre_sources[move][cell];
            for (uint32_t byte = 0; byte < 256; byte++)
                tables->moved_bytes[move][from / 8][byte] |= (byte >> from % 8 & 1) << cell;
        }
        if (move >= FACE_TURNS)
            tables->parity_flips[four_turn(move).power == 2 ? 2 : 1][move] = PARITY_BIT;
    }
    for (int cell = 0; cell < ORBIT; cell++)
        tables->face_masks[layout_colour(layout, centres.first + cell, 0)] |= 1U << cell;
}

static void tabulate_ranks(struct four_tables *tables)
{
    static const int cells[2] = {ORBIT / 3, ORBIT / 2};
    uint16_t counts[ORBIT / 2 + 1] = {0};
    for (unsigned half = 0; half < HALF_MASKS; half++)
        tables->low_ranks[half] = counts[__builtin_popcount(half)]++;
    for (int kind = 0; kind < 2; kind++) {
        uint32_t rank = 0;
        for (unsigned half = 0; half < HALF_MASKS; half++) {
            tables->high_ranks[kind][half] = rank;
            rank += __builtin_popcount(half) <= cells[kind] ? counts[cells[kind] - __builtin_popcount(half)] : 0;
        }
    }
}

static void tabulate_wings(const struct layout *layout, struct four_tables *tables)
{
    uint8_t partners[ORBIT];
    cells_partners(layout, partners);
    bool is_high[ORBIT] = {true};
    for (int edge = 0, count = 1; edge < EDGES; edge++) {
        int high = tables->highs[edge];
        tables->lows[edge] = partners[high];
        tables->edge_of[high] = tables->edge_of[partners[high]] = (uint8_t)edge;
        for (int move = 0; move < FOUR_MOVES; move++) {
            uint8_t from = tables->wing_sources[move][high];
            if (PHASE_MOVES[2] >> move & 1 && !is_high[from]) {
                is_high[from] = true;
                tables->highs[count++] = from;
            }
        }
    }
    for (int move = 0; move < FOUR_MOVES; move++) {
        for (int edge = 0; edge < EDGES; edge++) {
            tables->high_sources[move][edge] = tables->edge_of[tables->wing_sources[move][tables->highs[edge]]];
            tables->low_targets[move][tables->edge_of[tables->wing_sources[move][tables->lows[edge]]]] = (uint8_t)edge;
        }
    }
}

/* A breadth-first search from the masks in the queue. Returns how many the queue then holds. */
static size_t spread_masks(struct four_tables *tables, int phase, uint32_t *queue, size_t goals)
{
    uint8_t *distances = memset(tables->distances[phase], UNREACHED, sizeof tables->distances[phase]);
    size_t count = 0;
    for (size_t i = 0; i < goals; i++) {
        uint8_t *distance = &distances[mask_rank(tables, phase, queue[i])];
        queue[count] = queue[i];
        count += *distance == UNREACHED;
        *distance = 0;
    }
    for (size_t done = 0; done < count; done++) {
        int far = mask_distance(tables, phase, queue[done]) + 1;
        for (uint32_t moves = PHASE_MOVES[phase]; moves; moves &= moves - 1) {
            uint32_t mask = mask_moved(tables, phase, queue[done], __builtin_ctz(moves));
            uint8_t *distance = &distances[mask_rank(tables, phase, mask)];
            if (*distance == UNREACHED) {
                *distance = (uint8_t)far;
                queue[count++] = mask;
            }
        }
    }
    return count;
}

/* The cube may end up turned half round any axis, which gives phase 3 its four goals. */
static pzl_result measure_masks(pzl_job *job, struct four_tables *tables)
{
    const uint32_t *faces = tables->face_masks;
    uint32_t *queue = pzl_alloc(job, 2 * (size_t)HALF_FULL_MASKS, sizeof *queue);
    if (!queue)
        return PZL_NO_MEMORY;
    queue[0] = faces[FACE_R] | faces[FACE_L];
    spread_masks(tables, 0, queue, 1);
    queue[0] = faces[FACE_U] | faces[FACE_R] | faces[FACE_F];
    queue[1] = faces[FACE_U] | faces[FACE_L] | faces[FACE_B];
    queue[2] = faces[FACE_D] | faces[FACE_R] | faces[FACE_B];
    queue[3] = faces[FACE_D] | faces[FACE_L] | faces[FACE_F];
    size_t count = spread_masks(tables, 2, queue, 4);
    for (size_t i = 0; i < count; i++)
        queue[i] = (queue[i] & (faces[FACE_R] | faces[FACE_L])) | faces[FACE_U] | faces[FACE_D];
    spread_masks(tables, 1, queue, count);
    return pzl_tick(job);
}

static pzl_result measure_pairings(pzl_job *job, struct four_tables *tables)
{
    enum { MOST_EXPANDED = 6000000 }; /* more than there are nearer than PAIRING_DEPTH */
    uint64_t *queue = pzl_alloc(job, MOST_EXPANDED, sizeof *queue);
    if (!queue)
        return PZL_NO_MEMORY;
    queue[0] = PAIRED;
    tables->pairings[0] = 1;
    size_t count = 1;
    size_t done = 0;
    pzl_result result = PZL_DONE;
    for (int depth = 1; depth <= PAIRING_DEPTH; depth++) {
        for (size_t end = count; done < end && result == PZL_DONE; done++) {
            uint64_t children[FOUR_MOVES];
            uint32_t ranks[FOUR_MOVES];
            int made = 0;
            for (uint32_t moves = PHASE_MOVES[2]; moves; moves &= moves - 1, made++) {
                children[made] = pairing_moved(tables, queue[done], __builtin_ctz(moves));
                ranks[made] = pairing_rank(children[made]);
                __builtin_prefetch(&tables->pairings[ranks[made] / 4]);
            }
            for (int i = 0; i < made; i++) {
                if (pairing_entry(tables, ranks[i]) != 0)
                    continue;
                tables->pairings[ranks[i] / 4] |= (uint8_t)((depth % 3 + 1) << 2 * (ranks[i] % 4));
                if (depth < PAIRING_DEPTH)
                    queue[count++] = children[i];
            }
            result = pzl_tick(job);
        }
    }
    return result;
}

static pzl_result fill(pzl_job *job, size_t part, void *tables)
{
    return part == 0 ? measure_pairings(job, tables) : measure_masks(job, tables);
}

static pzl_result build(pzl_job *job, void *zeroed, const void *layout)
{
    tabulate_moves(layout, zeroed);
    tabulate_ranks(zeroed);
    tabulate_wings(layout, zeroed);
    return pzl_parallel(job, 2, fill, zeroed, NULL);
}

pzl_result four_tables_load(pzl_job *job, const struct layout *layout, const struct four_tables **tables)
{
    pzl_table table = {.size = sizeof table,
                       .name = "cube-size-4",
                       .version = 1,
                       .flags = PZL_TABLE_RESIDENT,
                       .bytes = sizeof **tables,
                       .seconds = 4,
                       .build = build,
                       .context = layout};
    return pzl_load_table(job, &table, (const void **)tables);
}

/* Each seed gets a variable for every cell that its island could own, and a count of those. That a cell is joined to
 * its seed is said in layers, "within d steps", which is several times faster than leaving it to cuts. */
#include "encode.h"

/* Beyond this many variables for one island, its layers are left out, and the cuts do their work. */
enum { MOST_LAYER_VARIABLES = 20000 };

struct island {
    struct encoder *encoder;
    const struct constraint *constraint;
    const int *terms;
    int seed, size;
    int *cells, count; /* those within its reach, the nearest first */
    int *position;     /* for each cell of the board: among those, or PZL_NOWHERE */
    int *distance;     /* for each of those */
    int first_owned;   /* the variable of the first of them */
};

static bool is_near_another_seed(const struct island *island, int cell)
{
    const pzl_rules *rules = island->encoder->rules;
    bool near = is_seed(island->constraint->numbers[cell]);
    for (int k = 0; k < FLAT_SIDES; k++) {
        int next = rules->neighbours[cell][k];
        near |= next != PZL_NOWHERE && next != island->seed && is_seed(island->constraint->numbers[next]);
    }
    return near;
}

static void find_reach(struct island *island)
{
    island->cells[0] = island->seed;
    island->position[island->seed] = island->distance[0] = 0;
    island->count = 1;
    for (int i = 0; i < island->count && island->distance[i] + 1 != island->size; i++)
        for (int k = 0; k < FLAT_SIDES; k++) {
            int next = island->encoder->rules->neighbours[island->cells[i]][k];
            if (next == PZL_NOWHERE || island->position[next] != PZL_NOWHERE ||
                encoder_truth(island->encoder, island->terms[next]) < 0 || is_near_another_seed(island, next))
                continue;
            island->position[next] = island->count;
            island->distance[island->count] = island->distance[i] + 1;
            island->cells[island->count++] = next;
        }
}

static pzl_fact owns(const struct island *island, int cell)
{
    int position = island->position[cell];
    return position == PZL_NOWHERE ? NEVER : position == 0 ? ALWAYS : island->first_owned + position;
}

static void encode_ownership(const struct island *island)
{
    struct encoder *encoder = island->encoder;
    encoder->counted.count = 0;
    for (int i = 0; i < island->count; i++) {
        int cell = island->cells[i];
        numbers_add(encoder->rules->job, &encoder->counted, owns(island, cell));
        rules_clause(encoder, -owns(island, cell), island->terms[cell], NEVER);
        for (int k = 0; k < FLAT_SIDES; k++) {
            int next = encoder->rules->neighbours[cell][k];
            if (next != PZL_NOWHERE)
                rules_clause(encoder, -owns(island, cell), -island->terms[next], owns(island, next));
        }
    }
    if (island->size != PZL_CLUE_UNKNOWN)
        rules_encode_count(encoder, encoder->counted.items, (int)encoder->counted.count, island->size, island->size);
}

/* On a grid of squares all paths to a cell are even, or all are odd, so it needs a variable only for every other
 * layer. `firsts` has the first of those for each cell. */
static pzl_fact within(const struct island *island, const int *firsts, int cell, int steps)
{
    int position = cell == PZL_NOWHERE ? PZL_NOWHERE : island->position[cell];
    if (position == PZL_NOWHERE || steps < island->distance[position])
        return NEVER;
    if (position == 0 || steps + 2 >= island->size)
        return owns(island, cell);
    return firsts[position] + (steps - island->distance[position]) / 2;
}

static void encode_layers(const struct island *island, int *firsts)
{
    struct encoder *encoder = island->encoder;
    for (int i = 1; i < island->count; i++)
        firsts[i] = encoder_variables(encoder, (island->size - island->distance[i] - 1) / 2);
    for (int i = 1; i < island->count; i++)
        for (int steps = island->distance[i]; steps < island->size; steps += 2) {
            pzl_fact reached = within(island, firsts, island->cells[i], steps);
            if (steps + 2 < island->size)
                rules_clause(encoder, -reached, within(island, firsts, island->cells[i], steps + 2), NEVER);
            for (int k = 0; k < FLAT_SIDES; k++)
                rules_clause_add(encoder,
                                 within(island, firsts, encoder->rules->neighbours[island->cells[i]][k], steps - 1));
            rules_clause(encoder, -reached, NEVER, NEVER);
        }
}

void rules_encode_islands(struct encoder *encoder, const struct constraint *constraint)
{
    pzl_job *job = encoder->rules->job;
    int cells = constraint->count;
    struct island island = {
        .encoder = encoder, .constraint = constraint, .terms = terms_of(encoder->rules, constraint)};
    island.cells = pzl_alloc(job, cells, sizeof(int));
    island.position = pzl_alloc(job, cells, sizeof(int));
    island.distance = pzl_alloc(job, cells, sizeof(int));
    int *firsts = pzl_alloc(job, cells, sizeof(int));
    struct numbers *owners = pzl_alloc(job, cells, sizeof *owners);
    if (pzl_out_of_memory(job))
        return;
    for (int cell = 0; cell < cells; cell++)
        island.position[cell] = PZL_NOWHERE;
    for (island.seed = 0; island.seed < cells && encoder->result == PZL_DONE; island.seed++) {
        island.size = constraint->numbers[island.seed];
        if (!is_seed(island.size))
            continue;
        find_reach(&island);
        island.first_owned = encoder_variables(encoder, island.count - 1) - 1;
        encode_ownership(&island);
        if (island.size > 0 && (size_t)island.count * island.size / 2 <= MOST_LAYER_VARIABLES)
            encode_layers(&island, firsts);
        for (int i = 0; i < island.count; i++) {
            numbers_add(job, &owners[island.cells[i]], owns(&island, island.cells[i]));
            island.position[island.cells[i]] = PZL_NOWHERE;
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        for (size_t i = 0; i < owners[cell].count; i++)
            rules_clause_add(encoder, owners[cell].items[i]);
        rules_clause(encoder, -island.terms[cell], NEVER, NEVER);
        rules_encode_count(encoder, owners[cell].items, (int)owners[cell].count, 0, 1);
    }
}

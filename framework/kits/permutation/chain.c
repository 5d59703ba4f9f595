#include "chain.h"

/* Knuth's method takes about the fifth power of the places, so larger puzzles are sampled. */
enum { MOST_PLACES_PROVED = 128 };

/* While a chain lacks anything, it lacks half of the group or more. So this many random members in a row settle it. */
enum { MEMBERS_IN_A_ROW = 100, SPARE_SLOTS = 10, STIRS_A_SLOT = 100, STIRS_A_DRAW = 10 };

/* Divides an effect by a coset of each level from this one on. Returns the first level that has none for it, where
 * `rest` is then what is left; or the number of places, if it is in the group as far as that is built. */
static size_t sift(const struct chain *chain, size_t depth, const piece *effect, piece *rest)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    piece rests[2][PZL_PERM_MAX_PLACES];
    for (int side = 0; depth < puzzle->places; depth++) {
        const struct level *level = &chain->levels[depth];
        size_t position = chain_coset(level, puzzle->turns[level->place], effect[level->place]);
        if (position == SIZE_MAX)
            break;
        if (position > 0) {
            side = !side;
            perm_multiply(puzzle, level->cosets[position].inverse, effect, rests[side]);
            effect = rests[side];
        }
    }
    if (rest)
        memcpy(rest, effect, puzzle->places * sizeof *rest);
    return depth;
}

static pzl_result add_coset(pzl_job *job, const pzl_perm_puzzle *puzzle, struct level *level, const piece *effect)
{
    size_t turns = puzzle->turns[level->place];
    if (!level->positions)
        level->positions = pzl_alloc(job, puzzle->places * turns, sizeof *level->positions);
    piece *inverse = pzl_alloc(job, puzzle->places, sizeof *inverse);
    effect = perm_copy(job, effect, puzzle->places, sizeof *effect);
    level->cosets = pzl_grow(job, level->cosets, level->count, &level->capacity, sizeof *level->cosets);
    if (!level->positions || !inverse || !effect || !level->cosets)
        return PZL_NO_MEMORY;
    if (level->count == 2 * PZL_PERM_MAX_ALIKE)
        return pzl_error(job, NULL, "limit", "a piece can lie in more than %d ways", 2 * PZL_PERM_MAX_ALIKE);
    perm_inverse(puzzle, effect, inverse);
    level->cosets[level->count++] = (struct coset){effect, inverse, 0};
    level->positions[level->place * turns] = 1;
    level->positions[effect[level->place].number * turns + effect[level->place].turn] = (uint16_t)level->count;
    return PZL_DONE;
}

static bool list_generator(pzl_job *job, struct level *level, const piece *generator)
{
    level->generators =
        pzl_grow(job, level->generators, level->generator_count, &level->generator_capacity, sizeof(piece *));
    if (level->generators)
        level->generators[level->generator_count++] = generator;
    return level->generators != NULL;
}

/* A generator times a coset is a new coset, or a known one times an effect that the next level must have. */
static pzl_result add_generator(pzl_job *job, struct chain *chain, size_t depth, const piece *generator)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    if (sift(chain, depth, generator, NULL) == puzzle->places)
        return PZL_DONE;
    struct level *level = &chain->levels[depth];
    if (!level->scratch)
        level->scratch = pzl_alloc(job, 2 * puzzle->places, sizeof *generator);
    generator = perm_copy(job, generator, puzzle->places, sizeof *generator);
    if (!level->scratch || !generator || !list_generator(job, level, generator))
        return PZL_NO_MEMORY;
    piece *product = level->scratch;
    piece *rest = product + puzzle->places;
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < level->count && result == PZL_DONE; i++) {
        while (result == PZL_DONE && level->cosets[i].applied < level->generator_count) {
            perm_multiply(puzzle, level->generators[level->cosets[i].applied++], level->cosets[i].effect, product);
            size_t known = chain_coset(level, puzzle->turns[level->place], product[level->place]);
            if (known == SIZE_MAX) {
                result = add_coset(job, puzzle, level, product);
            } else {
                perm_multiply(puzzle, level->cosets[known].inverse, product, rest);
                result = add_generator(job, chain, depth + 1, rest);
            }
        }
        result = result == PZL_DONE ? pzl_tick(job) : result;
    }
    return result;
}

/* Adds the cosets that a level's generators lead to, and tells the next level nothing. */
static pzl_result close_level(pzl_job *job, const pzl_perm_puzzle *puzzle, struct level *level)
{
    piece product[PZL_PERM_MAX_PLACES];
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < level->count; i++) {
        while (result == PZL_DONE && level->cosets[i].applied < level->generator_count) {
            const piece *generator = level->generators[level->cosets[i].applied++];
            piece brought = piece_after(puzzle, generator, level->cosets[i].effect, level->place);
            if (chain_coset(level, puzzle->turns[level->place], brought) != SIZE_MAX)
                continue;
            perm_multiply(puzzle, generator, level->cosets[i].effect, product);
            result = add_coset(job, puzzle, level, product);
        }
    }
    return result;
}

/* What is left of an effect that is no member becomes a generator of its level and of all above. */
static pzl_result add_sample(pzl_job *job, struct chain *chain, const piece *effect, size_t *members)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    piece rest[PZL_PERM_MAX_PLACES];
    size_t last = sift(chain, 0, effect, rest);
    *members = last == puzzle->places ? *members + 1 : 0;
    if (*members > 0)
        return pzl_tick(job);
    const piece *generator = perm_copy(job, rest, puzzle->places, sizeof *rest);
    pzl_result result = generator ? pzl_tick(job) : PZL_NO_MEMORY;
    for (struct level *level = chain->levels; level <= chain->levels + last && result == PZL_DONE; level++)
        result = list_generator(job, level, generator) ? close_level(job, puzzle, level) : PZL_NO_MEMORY;
    return result;
}

/* Product replacement: one slot is multiplied by another, and the sample by that. The slots always generate the group.
 */
static void stir(const pzl_perm_puzzle *puzzle, piece *slots, size_t count, uint64_t *seed, piece *sample)
{
    size_t changed = pzl_next_random(seed) % count;
    size_t other = (changed + 1 + pzl_next_random(seed) % (count - 1)) % count;
    pzl_perm_apply(puzzle, slots + changed * puzzle->places, slots + other * puzzle->places, 1);
    pzl_perm_apply(puzzle, sample, slots + changed * puzzle->places, 1);
}

static pzl_result add_samples(pzl_job *job, struct chain *chain)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    size_t count = puzzle->move_count + SPARE_SLOTS;
    piece *slots = pzl_alloc(job, count * puzzle->places, sizeof *slots);
    piece *sample = pzl_perm_identity(job, puzzle->places);
    if (!slots || !sample || count < SPARE_SLOTS)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < count; i++)
        memcpy(slots + i * puzzle->places, i < puzzle->move_count ? move_effect(puzzle, i) : sample,
               puzzle->places * sizeof *slots);
    uint64_t seed = 0;
    pzl_result result = PZL_DONE;
    size_t stirs = STIRS_A_SLOT * count;
    for (size_t members = 0; members < MEMBERS_IN_A_ROW && result == PZL_DONE; stirs = STIRS_A_DRAW) {
        while (stirs-- > 0)
            stir(puzzle, slots, count, &seed, sample);
        result = add_sample(job, chain, sample, &members);
    }
    return result;
}

static bool find_orbits(pzl_job *job, struct chain *chain)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    uint32_t *first = chain->first_point = pzl_alloc(job, puzzle->places + 1, sizeof *first);
    for (size_t place = 0; first && place < puzzle->places; place++)
        first[place + 1] = first[place] + puzzle->turns[place];
    uint32_t *orbits = chain->orbits = first ? pzl_alloc(job, first[puzzle->places] + 1, sizeof *orbits) : NULL;
    if (!orbits)
        return false;
    for (uint32_t point = 0; point < first[puzzle->places]; point++)
        orbits[point] = point;
    for (size_t move = 0; move < puzzle->move_count; move++) {
        for (size_t place = 0; place < puzzle->places; place++) {
            piece from = move_effect(puzzle, move)[place];
            for (uint32_t turn = 0; turn < puzzle->turns[place]; turn++)
                perm_join(orbits, first[place] + turn, first[from.number] + (from.turn + turn) % puzzle->turns[place]);
        }
    }
    for (uint32_t point = 0; point < first[puzzle->places]; point++)
        orbits[point] = perm_root(orbits, point);
    return true;
}

pzl_result perm_chain_build(pzl_job *job, const pzl_perm_puzzle *puzzle, const uint16_t *order,
                            const struct chain **built)
{
    struct chain *chain = pzl_alloc(job, 1, sizeof *chain);
    struct level *levels = pzl_alloc(job, puzzle->places + 1, sizeof *levels);
    struct coset *firsts = pzl_alloc(job, puzzle->places + 1, sizeof *firsts);
    const piece *identity = pzl_perm_identity(job, puzzle->places);
    pzl_perm_puzzle own = perm_copy_puzzle(job, puzzle);
    if (!chain || !levels || !firsts || pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    *chain = (struct chain){.puzzle = own, .levels = levels};
    for (size_t depth = 0; depth < puzzle->places; depth++) {
        firsts[depth] = (struct coset){identity, identity, 0};
        levels[depth] = (struct level){.place = order[depth], .cosets = &firsts[depth], .count = 1, .capacity = 1};
    }
    pzl_result result = find_orbits(job, chain) ? PZL_DONE : PZL_NO_MEMORY;
    *built = chain;
    if (result == PZL_DONE && puzzle->places > MOST_PLACES_PROVED)
        return add_samples(job, chain);
    for (size_t move = 0; move < puzzle->move_count && result == PZL_DONE; move++)
        result = add_generator(job, chain, 0, move_effect(puzzle, move));
    return result;
}

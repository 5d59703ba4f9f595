#include "chain.h"

/* Whether an effect is in the group of a level, as far as that is built. */
static bool is_member(const struct chain *chain, size_t depth, const piece *effect)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    piece rests[2][PZL_PERM_MAX_PLACES];
    for (int side = 0; depth < puzzle->places; depth++) {
        const struct level *level = &chain->levels[depth];
        size_t position = chain_coset(level, puzzle->turns[level->place], effect[level->place]);
        if (position == SIZE_MAX)
            return false;
        if (position > 0) {
            side = !side;
            perm_multiply(puzzle, level->cosets[position].inverse, effect, rests[side]);
            effect = rests[side];
        }
    }
    return true;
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

/* A generator times a coset is a new coset, or a known one times an effect that the next level must have. */
static pzl_result add_generator(pzl_job *job, struct chain *chain, size_t depth, const piece *generator)
{
    const pzl_perm_puzzle *puzzle = &chain->puzzle;
    if (is_member(chain, depth, generator))
        return PZL_DONE;
    struct level *level = &chain->levels[depth];
    if (!level->scratch)
        level->scratch = pzl_alloc(job, 2 * puzzle->places, sizeof *generator);
    generator = perm_copy(job, generator, puzzle->places, sizeof *generator);
    level->generators =
        pzl_grow(job, level->generators, level->generator_count, &level->generator_capacity, sizeof(piece *));
    if (!level->scratch || !generator || !level->generators)
        return PZL_NO_MEMORY;
    level->generators[level->generator_count++] = generator;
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
    for (size_t move = 0; move < puzzle->move_count && result == PZL_DONE; move++)
        result = add_generator(job, chain, 0, move_effect(puzzle, move));
    *built = chain;
    return result;
}

#include "group.h"

#include "sharing.h"

#include <stdlib.h>

enum { MATCH_STEPS = 200000, LIMB = 1000000000, LIMB_DIGITS = 9 };

struct ordering {
    const pzl_perm_puzzle *puzzle;
    const piece *goal;
};

static int compare_keys(const void *one, const void *other)
{
    return (*(const uint64_t *)one > *(const uint64_t *)other) - (*(const uint64_t *)one < *(const uint64_t *)other);
}

/* The places with the fewest choices come first, so that a wrong choice shows early and the last ones are forced. */
static pzl_result build_chain(pzl_job *job, const void *context, const void **built)
{
    const struct ordering *ordering = context;
    const pzl_perm_puzzle *puzzle = ordering->puzzle;
    pzl_result result = perm_check_limits(job, puzzle);
    if (result != PZL_DONE)
        return result;
    uint64_t keys[PZL_PERM_MAX_PLACES];
    for (size_t place = 0; place < puzzle->places; place++) {
        piece wanted = ordering->goal[place];
        uint64_t choices = 0;
        for (size_t other = 0; other < puzzle->places; other++)
            choices += ordering->goal[other].number == wanted.number;
        choices *= wanted.turn == PZL_PERM_ANY_TURN ? puzzle->turns[place] : 1;
        keys[place] = choices << 32 | (uint64_t)wanted.number << 16 | place;
    }
    qsort(keys, puzzle->places, sizeof *keys, compare_keys);
    uint16_t order[PZL_PERM_MAX_PLACES];
    for (size_t depth = 0; depth < puzzle->places; depth++)
        order[depth] = (uint16_t)keys[depth];
    return perm_chain_build(job, puzzle, order, (const struct chain **)built);
}

pzl_result perm_matcher(pzl_job *job, const pzl_perm_puzzle *puzzle, const piece *goal, struct matcher *matcher)
{
    const void *chain = NULL;
    atomic_size_t *bytes;
    uint64_t hash = perm_hash(perm_hash_puzzle(puzzle), goal, puzzle->places * sizeof *goal);
    pzl_result result = perm_share(job, hash, build_chain, &(struct ordering){puzzle, goal}, &chain, &bytes);
    if (result != PZL_DONE)
        return result;
    *matcher = (struct matcher){.chain = chain,
                                .states = pzl_alloc(job, puzzle->places * puzzle->places + 1, sizeof *goal),
                                .chosen = pzl_alloc(job, puzzle->places + 1, sizeof *matcher->chosen)};
    return matcher->states && matcher->chosen ? PZL_DONE : PZL_NO_MEMORY;
}

/* The same for all states that moves lead to, since they only rearrange what each orbit shows. */
static uint64_t invariant(const struct chain *chain, const piece *state)
{
    uint64_t sum = 0;
    for (size_t place = 0; place < chain->puzzle.places; place++) {
        unsigned turns = chain->puzzle.turns[place];
        uint64_t shown = state[place].turn;
        for (unsigned turn = 0; turn < turns; turn++) {
            uint64_t orbit = chain->orbits[chain->first_point[place] + turn];
            sum += pzl_mix(orbit << 32 | (uint64_t)state[place].number << 16 | shown);
            if (shown != PZL_PERM_ANY_TURN)
                shown = shown + 1 == turns ? 0 : shown + 1;
        }
    }
    return sum;
}

static enum match descend(struct matcher *matcher, size_t depth, const piece *state, const piece *goal)
{
    const pzl_perm_puzzle *puzzle = &matcher->chain->puzzle;
    if (same_state(puzzle, state, goal)) {
        memset(matcher->chosen + depth, 0, (puzzle->places - depth) * sizeof *matcher->chosen);
        return MATCH_FOUND;
    }
    if (matcher->steps_left-- == 0)
        return MATCH_UNKNOWN;
    const struct level *level = &matcher->chain->levels[depth];
    piece *next = matcher->states + depth * puzzle->places;
    enum match match = MATCH_NONE;
    for (size_t i = 0; i < level->count && match == MATCH_NONE; i++) {
        if (!same_piece(piece_after(puzzle, state, level->cosets[i].effect, level->place), goal[level->place]))
            continue;
        matcher->chosen[depth] = (uint16_t)i;
        if (i > 0)
            perm_multiply(puzzle, state, level->cosets[i].effect, next);
        match = descend(matcher, depth + 1, i > 0 ? next : state, goal);
    }
    return match;
}

enum match perm_match(struct matcher *matcher, const piece *start, const piece *goal)
{
    if (invariant(matcher->chain, start) != invariant(matcher->chain, goal))
        return MATCH_NONE;
    matcher->steps_left = MATCH_STEPS;
    return descend(matcher, 0, start, goal);
}

void perm_apply_match(const struct matcher *matcher, piece *state)
{
    const struct chain *chain = matcher->chain;
    for (size_t depth = 0; depth < chain->puzzle.places; depth++)
        pzl_perm_apply(&chain->puzzle, state, chain->levels[depth].cosets[matcher->chosen[depth]].effect, 1);
}

pzl_result pzl_perm_shuffle(pzl_job *job, const pzl_perm_puzzle *puzzle, pzl_perm_piece *state)
{
    struct matcher matcher;
    pzl_result result = perm_matcher(job, puzzle, state, &matcher);
    if (result != PZL_DONE)
        return result;
    for (size_t depth = 0; depth < puzzle->places; depth++)
        matcher.chosen[depth] = (uint16_t)pzl_random(job, matcher.chain->levels[depth].count);
    perm_apply_match(&matcher, state);
    return PZL_DONE;
}

/* A whole number in limbs of LIMB_DIGITS digits, the lowest first. */
struct number {
    uint32_t limbs[PZL_PERM_MAX_PLACES];
    size_t count;
};

static void multiply(struct number *number, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < number->count; i++, carry /= LIMB) {
        carry += number->limbs[i] * factor;
        number->limbs[i] = (uint32_t)(carry % LIMB);
    }
    if (carry > 0)
        number->limbs[number->count++] = (uint32_t)carry;
}

static void divide(struct number *number, uint64_t divisor)
{
    uint64_t rest = 0;
    for (size_t i = number->count; i-- > 0; rest %= divisor) {
        rest = rest * LIMB + number->limbs[i];
        number->limbs[i] = (uint32_t)(rest / divisor);
    }
    number->count -= number->limbs[number->count - 1] == 0;
}

/* How many cosets of a level hold an effect that leaves the state as it is. */
static pzl_result count_unseen(pzl_job *job, struct matcher *matcher, size_t depth, const piece *state, size_t *count)
{
    const pzl_perm_puzzle *puzzle = &matcher->chain->puzzle;
    const struct level *level = &matcher->chain->levels[depth];
    piece *next = matcher->states + depth * puzzle->places;
    *count = 1;
    for (size_t i = 1; i < level->count; i++) {
        perm_multiply(puzzle, state, level->cosets[i].effect, next);
        if (!same_piece(next[level->place], state[level->place]))
            continue;
        matcher->steps_left = MATCH_STEPS;
        enum match match = descend(matcher, depth + 1, next, state);
        if (match == MATCH_UNKNOWN)
            return pzl_error(job, NULL, "limit", "the alike pieces of this puzzle make its states too hard to count");
        *count += match == MATCH_FOUND;
    }
    return pzl_tick(job);
}

/* The order of the group, over that of the effects which cannot be seen. */
pzl_result pzl_perm_count(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state, const char **count)
{
    struct matcher matcher;
    pzl_result result = perm_matcher(job, puzzle, state, &matcher);
    struct number number = {{1}, 1};
    for (size_t depth = puzzle->places; result == PZL_DONE && depth-- > 0;) {
        size_t unseen;
        result = count_unseen(job, &matcher, depth, state, &unseen);
        multiply(&number, matcher.chain->levels[depth].count);
        if (result == PZL_DONE)
            divide(&number, unseen);
    }
    pzl_buffer *digits = pzl_buffer_new(job);
    for (size_t i = number.count; i-- > 0;)
        pzl_print(digits, "%0*u", i + 1 < number.count ? LIMB_DIGITS : 1, (unsigned)number.limbs[i]);
    *count = pzl_buffer_text(digits);
    return pzl_checked(job, result);
}

/* Some solution for any state, by Minkwitz's method: a short word is kept for each coset of a chain, and a solution is
 * one word from each level. The words come from sifting the moves, commutators, and products of the words so far. */
#include "commutators.h"
#include "group.h"
#include "sharing.h"

enum {
    FIRST_LIMIT = 8,        /* on the length of a word; it grows by a quarter in each round */
    AMPLE_LIMIT = 200,      /* from here on, only while some are missing */
    PRODUCTS_A_WORD = 12,   /* in each round */
    COMMUTATORS_A_WORD = 4, /* in each round while some are missing */
    FEWEST_COMMUTATORS = 8000,
    POLISHING_ROUNDS = 8,  /* once none is missing */
    MOST_POLISHED = 12000, /* words in those rounds, so that a large puzzle has fewer */
    OPENINGS = 2000,       /* tried for each solution */
    OPENING_STEPS = 4
};

struct dictionary {
    const struct chain *chain;
    struct speller speller;
    struct entry **entries; /* by level and coset */
    size_t total, missing;
};

static size_t coset_at(const struct chain *chain, size_t depth, const piece *effect)
{
    const struct level *level = &chain->levels[depth];
    return chain_coset(level, chain->puzzle.turns[level->place], effect[level->place]);
}

static struct entry *entry_for(const struct dictionary *dictionary, size_t depth, const piece *effect)
{
    return &dictionary->entries[depth][coset_at(dictionary->chain, depth, effect)];
}

static void keep_if_shorter(pzl_job *job, struct dictionary *dictionary, size_t depth, const struct spelt *spelt)
{
    struct entry *entry = entry_for(dictionary, depth, spelt->effect);
    if (entry->effect && entry->word.count <= spelt->count)
        return;
    dictionary->missing -= !entry->effect;
    perm_keep(job, &dictionary->speller, spelt, entry);
}

/* Takes an effect down the levels until its word is of use, or too long. Each level's word goes in front, so on the way
 * the steps are those of the inverse, which grows at its end. */
static void sift(pzl_job *job, struct dictionary *dictionary, size_t depth, struct spelt *spelt, size_t limit)
{
    const struct speller *speller = &dictionary->speller;
    size_t places = speller->puzzle->places;
    piece rest[PZL_PERM_MAX_PLACES];
    pzl_perm_invert((pzl_perm_word){spelt->steps, spelt->count});
    for (; depth < places && spelt->count > 0 && spelt->count <= limit; depth++) {
        size_t place = dictionary->chain->levels[depth].place;
        if (same_piece(spelt->effect[place], (piece){(uint16_t)place, 0}))
            continue;
        const struct entry *entry = entry_for(dictionary, depth, spelt->effect);
        if (!entry->effect || spelt->count < entry->word.count) {
            pzl_perm_invert((pzl_perm_word){spelt->steps, spelt->count});
            keep_if_shorter(job, dictionary, depth, spelt);
            perm_spell_inverse(speller, spelt);
            keep_if_shorter(job, dictionary, depth, spelt);
            return;
        }
        perm_multiply(speller->puzzle, entry->inverse, spelt->effect, rest);
        memcpy(spelt->effect, rest, places * sizeof *rest);
        spelt->count = perm_append(speller, spelt->steps, spelt->count, entry->word, false);
    }
}

/* The shortest of a few words from a level or below it; NULL if none of them is known yet. */
static const struct entry *pick(const struct dictionary *dictionary, size_t top, uint64_t *seed)
{
    const struct chain *chain = dictionary->chain;
    const struct entry *best = NULL;
    for (uint64_t tries = 1 + pzl_next_random(seed) % 8; tries > 0; tries--) {
        size_t depth = top + (tries % 2 ? pzl_next_random(seed) % (chain->puzzle.places - top) : 0);
        const struct entry *entry = &dictionary->entries[depth][pzl_next_random(seed) % chain->levels[depth].count];
        if (entry->effect && (!best || entry->word.count < best->word.count))
            best = entry;
    }
    return best;
}

static pzl_result make_round(pzl_job *job, struct dictionary *dictionary, struct commutators *known, size_t limit,
                             uint64_t *seed)
{
    const struct chain *chain = dictionary->chain;
    struct spelt spelt;
    for (size_t i = 0; i < 2 * dictionary->total + PRODUCTS_A_WORD * chain->puzzle.move_count; i++) {
        perm_spell_at_random(&dictionary->speller, 1 + i % OPENING_STEPS, seed, &spelt);
        sift(job, dictionary, 0, &spelt, limit);
    }
    pzl_result result = PZL_DONE;
    size_t draws = dictionary->missing > 0 ? COMMUTATORS_A_WORD * dictionary->total + FEWEST_COMMUTATORS : 0;
    for (size_t i = 0; i < draws && result == PZL_DONE; i++) {
        perm_commutators_draw(job, known, limit, seed, &spelt);
        sift(job, dictionary, 0, &spelt, limit);
        result = pzl_checked(job, pzl_tick(job));
    }
    for (size_t depth = 0; depth < chain->puzzle.places && result == PZL_DONE; depth++) {
        size_t count = chain->levels[depth].count;
        for (size_t i = 0; i < PRODUCTS_A_WORD * count; i++) {
            const struct entry *second = &dictionary->entries[depth][i % count];
            const struct entry *first = second->effect ? pick(dictionary, depth, seed) : NULL;
            if (!first)
                continue;
            perm_multiply(&chain->puzzle, first->effect, second->effect, spelt.effect);
            spelt.count = perm_append(&dictionary->speller, spelt.steps, 0, first->word, false);
            spelt.count = perm_append(&dictionary->speller, spelt.steps, spelt.count, second->word, false);
            sift(job, dictionary, depth, &spelt, limit);
        }
        result = pzl_checked(job, pzl_tick(job));
    }
    return result;
}

/* Solves the puzzle as people do, with ever fewer moves disturbing what is done. From the end: take the move that adds
 * the fewest new places to those which the moves so far disturb. */
static void order_places(const pzl_perm_puzzle *puzzle, uint16_t *order)
{
    bool placed[PZL_PERM_MAX_PLACES] = {0};
    for (size_t left = puzzle->places; left > 0;) {
        const piece *best = NULL;
        size_t fewest = SIZE_MAX;
        for (size_t move = 0; move < puzzle->move_count; move++) {
            const piece *effect = move_effect(puzzle, move);
            size_t count = 0;
            for (size_t place = 0; place < puzzle->places; place++)
                count += !placed[place] && !same_piece(effect[place], (piece){(uint16_t)place, 0});
            if (count > 0 && count < fewest) {
                best = effect;
                fewest = count;
            }
        }
        for (size_t place = 0; place < puzzle->places; place++) {
            if (!placed[place] && (!best || !same_piece(best[place], (piece){(uint16_t)place, 0}))) {
                placed[place] = true;
                order[--left] = (uint16_t)place;
            }
        }
    }
}

static pzl_result find_words(pzl_job *job, struct dictionary *dictionary)
{
    struct commutators known;
    pzl_result result = perm_commutators_start(job, &dictionary->speller, &known) ? PZL_DONE : PZL_NO_MEMORY;
    uint64_t seed = 0;
    size_t limit = FIRST_LIMIT;
    size_t polished = 0;
    while (result == PZL_DONE && polished < POLISHING_ROUNDS && polished * dictionary->total < MOST_POLISHED) {
        if (limit > LONGEST_WORD)
            return pzl_error(job, NULL, "limit", "some pieces of this puzzle would take more than %d moves each",
                             LONGEST_WORD);
        pzl_progress(job, -1, "finding a way to place each piece; %zu are left", dictionary->missing);
        result = make_round(job, dictionary, &known, limit, &seed);
        limit += dictionary->missing > 0 || limit < AMPLE_LIMIT ? limit / 4 : 0;
        polished += dictionary->missing == 0;
    }
    return result;
}

static pzl_result build_dictionary(pzl_job *job, const void *context, const void **built)
{
    const pzl_perm_puzzle *puzzle = context;
    struct dictionary *dictionary = pzl_alloc(job, 1, sizeof *dictionary);
    int *orders = pzl_alloc(job, puzzle->move_count + 1, sizeof *orders);
    struct entry **entries = pzl_alloc(job, puzzle->places + 1, sizeof(struct entry *));
    if (!dictionary || !orders || !entries)
        return PZL_NO_MEMORY;
    *dictionary = (struct dictionary){.entries = entries};
    for (size_t move = 0; move < puzzle->move_count; move++)
        orders[move] = pzl_perm_order(puzzle, move_effect(puzzle, move));
    uint16_t order[PZL_PERM_MAX_PLACES];
    order_places(puzzle, order);
    pzl_result result = perm_chain_build(job, puzzle, order, &dictionary->chain);
    for (size_t depth = 0; depth < puzzle->places && result == PZL_DONE; depth++) {
        entries[depth] = pzl_alloc(job, dictionary->chain->levels[depth].count, sizeof **entries);
        dictionary->total = dictionary->missing += dictionary->chain->levels[depth].count - 1;
        result = entries[depth] ? PZL_DONE : PZL_NO_MEMORY;
    }
    if (result != PZL_DONE)
        return result;
    dictionary->speller = (struct speller){&dictionary->chain->puzzle, orders};
    *built = dictionary;
    return find_words(job, dictionary);
}

/* The steps that an effect takes after an opening. They are also appended to `word`, unless that is NULL. */
static size_t spell(const struct dictionary *dictionary, struct spelt *opening, const piece *effect,
                    pzl_perm_word *word)
{
    const pzl_perm_puzzle *puzzle = &dictionary->chain->puzzle;
    piece rests[2][PZL_PERM_MAX_PLACES];
    perm_inverse(puzzle, opening->effect, rests[1]);
    perm_multiply(puzzle, rests[1], effect, rests[0]);
    size_t count = opening->count;
    if (word)
        word->count = perm_append(&dictionary->speller, word->steps, 0, (pzl_perm_word){opening->steps, count}, false);
    int side = 0;
    for (size_t depth = 0; depth < puzzle->places; depth++) {
        const struct entry *entry = entry_for(dictionary, depth, rests[side]);
        if (!entry->effect)
            continue;
        perm_multiply(puzzle, entry->inverse, rests[side], rests[!side]);
        side = !side;
        count += entry->word.count;
        if (word)
            word->count = perm_append(&dictionary->speller, word->steps, word->count, entry->word, false);
    }
    return count;
}

/* A few random moves first give a wholly different word, so the shortest of many is taken. */
static pzl_result spell_briefly(pzl_job *job, const struct dictionary *dictionary, const piece *effect,
                                pzl_perm_word *word)
{
    struct spelt opening;
    size_t fewest = SIZE_MAX;
    uint64_t best = 0;
    for (uint64_t trial = 0; trial < OPENINGS; trial++) {
        pzl_result result = pzl_tick(job);
        if (result != PZL_DONE)
            return result;
        perm_spell_at_random(&dictionary->speller, trial > 0 ? OPENING_STEPS : 0, &(uint64_t){trial}, &opening);
        size_t count = spell(dictionary, &opening, effect, NULL);
        best = count < fewest ? trial : best;
        fewest = count < fewest ? count : fewest;
    }
    if (fewest > PZL_PERM_MAX_STEPS)
        return pzl_error(job, NULL, "limit", "the solution found has more than %d moves", PZL_PERM_MAX_STEPS);
    *word = (pzl_perm_word){.steps = pzl_alloc(job, fewest + 1, sizeof *word->steps)};
    if (!word->steps)
        return PZL_NO_MEMORY;
    perm_spell_at_random(&dictionary->speller, best > 0 ? OPENING_STEPS : 0, &(uint64_t){best}, &opening);
    spell(dictionary, &opening, effect, word);
    for (pzl_perm_step *step = word->steps; step < word->steps + word->count; step++)
        step->power = (int16_t)pzl_perm_least_power(step->power, dictionary->speller.orders[step->move]);
    return PZL_DONE;
}

pzl_result pzl_perm_solve_somehow(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_request *request,
                                  pzl_perm_word *word)
{
    struct matcher matcher;
    pzl_result result = request->goal_count > 0 ? perm_matcher(job, puzzle, request->goals, &matcher) : PZL_NO_SOLUTION;
    if (result != PZL_DONE)
        return result;
    enum match match = MATCH_NONE;
    bool unknown = false;
    for (size_t goal = 0; goal < request->goal_count && match != MATCH_FOUND; goal++) {
        match = perm_match(&matcher, request->start, request->goals + goal * puzzle->places);
        unknown |= match == MATCH_UNKNOWN;
    }
    if (match != MATCH_FOUND && unknown)
        return pzl_error(job, NULL, "limit", "the alike pieces make it too hard to tell whether there is a solution");
    if (match != MATCH_FOUND)
        return PZL_NO_SOLUTION;
    piece *effect = pzl_perm_identity(job, puzzle->places);
    if (!effect)
        return PZL_NO_MEMORY;
    perm_apply_match(&matcher, effect);
    const void *dictionary = NULL;
    atomic_size_t *bytes;
    result = perm_share(job, perm_hash_puzzle(puzzle), build_dictionary, puzzle, &dictionary, &bytes);
    return result == PZL_DONE ? spell_briefly(job, dictionary, effect, word) : result;
}

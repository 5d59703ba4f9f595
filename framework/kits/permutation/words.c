/* Some solution for any state, by Minkwitz's method: a short word is kept for each coset of a chain, and a solution is
 * one word from each level. The words come from sifting the moves, and then products of the words so far. */
#include "group.h"
#include "sharing.h"

enum {
    FIRST_LIMIT = 8,      /* on the length of a word; it grows by a quarter while some are missing */
    LONGEST_WORD = 2000,  /* the last limit */
    PRODUCTS_A_WORD = 20, /* in each round */
    POLISHING_ROUNDS = 8, /* once none is missing */
    OPENINGS = 2000,      /* tried for each solution */
    OPENING_STEPS = 4
};

struct entry {
    piece *effect, *inverse; /* NULL until there is a word */
    pzl_perm_word word;
};

struct dictionary {
    const struct chain *chain;
    int *orders;            /* of the moves */
    struct entry **entries; /* by level and coset */
    size_t total, missing;
};

/* An effect with a word that makes it. */
struct spelt {
    piece effect[PZL_PERM_MAX_PLACES];
    pzl_perm_step steps[2 * LONGEST_WORD];
    size_t count;
};

/* Appends a word or its inverse, and joins powers of one move where they meet. Returns the new count. */
static size_t append(const struct dictionary *dictionary, pzl_perm_step *steps, size_t count, pzl_perm_word word,
                     bool inverted)
{
    for (size_t i = 0; i < word.count; i++) {
        pzl_perm_step step = word.steps[inverted ? word.count - 1 - i : i];
        int power = inverted ? -step.power : step.power;
        if (count > 0 && steps[count - 1].move == step.move)
            power = (power + steps[--count].power) % dictionary->orders[step.move];
        if (power != 0)
            steps[count++] = (pzl_perm_step){step.move, (int16_t)power};
    }
    return count;
}

static size_t coset_at(const struct chain *chain, size_t depth, const piece *effect)
{
    const struct level *level = &chain->levels[depth];
    return chain_coset(level, chain->puzzle.turns[level->place], effect[level->place]);
}

/* Keeps a word, or its inverse, if it is the shortest for its coset. */
static bool offer(pzl_job *job, struct dictionary *dictionary, size_t depth, const piece *effect, pzl_perm_word word,
                  bool inverted)
{
    const pzl_perm_puzzle *puzzle = &dictionary->chain->puzzle;
    struct entry *entry = &dictionary->entries[depth][coset_at(dictionary->chain, depth, effect)];
    if (entry->effect && entry->word.count <= word.count)
        return false;
    if (!entry->effect) {
        entry->word.steps = pzl_alloc(job, word.count + 1, sizeof *word.steps);
        entry->effect = entry->word.steps ? pzl_alloc(job, 2 * puzzle->places, sizeof *effect) : NULL;
        if (!entry->effect)
            return true;
        entry->inverse = entry->effect + puzzle->places;
        dictionary->missing--;
    }
    memcpy(entry->effect, effect, puzzle->places * sizeof *effect);
    perm_inverse(puzzle, effect, entry->inverse);
    entry->word.count = append(dictionary, entry->word.steps, 0, word, inverted);
    return true;
}

/* Takes an effect down the levels until its word is of use, or too long. */
static void sift(pzl_job *job, struct dictionary *dictionary, size_t depth, struct spelt *spelt, size_t limit)
{
    const pzl_perm_puzzle *puzzle = &dictionary->chain->puzzle;
    piece rest[PZL_PERM_MAX_PLACES];
    pzl_perm_step steps[2 * LONGEST_WORD];
    for (; depth < puzzle->places && spelt->count > 0 && spelt->count <= limit; depth++) {
        size_t coset = coset_at(dictionary->chain, depth, spelt->effect);
        if (coset == 0)
            continue;
        pzl_perm_word word = {spelt->steps, spelt->count};
        if (offer(job, dictionary, depth, spelt->effect, word, false)) {
            perm_inverse(puzzle, spelt->effect, rest);
            offer(job, dictionary, depth, rest, word, true);
            return;
        }
        const struct entry *entry = &dictionary->entries[depth][coset];
        perm_multiply(puzzle, entry->inverse, spelt->effect, rest);
        memcpy(spelt->effect, rest, puzzle->places * sizeof *rest);
        spelt->count = append(dictionary, steps, append(dictionary, steps, 0, entry->word, true), word, false);
        memcpy(spelt->steps, steps, spelt->count * sizeof *steps);
    }
}

static void spell_at_random(const struct dictionary *dictionary, size_t count, uint64_t *seed, struct spelt *spelt)
{
    const pzl_perm_puzzle *puzzle = &dictionary->chain->puzzle;
    spelt->count = 0;
    for (size_t i = 0; i < count && puzzle->move_count > 0; i++) {
        uint16_t move = (uint16_t)(pzl_next_random(seed) % puzzle->move_count);
        int order = dictionary->orders[move];
        int power = pzl_perm_least_power((int)(pzl_next_random(seed) % (uint64_t)order), order);
        pzl_perm_step step = {move, (int16_t)power};
        spelt->count = append(dictionary, spelt->steps, spelt->count, (pzl_perm_word){&step, 1}, false);
    }
    memcpy(spelt->effect, dictionary->chain->levels[0].cosets[0].effect, puzzle->places * sizeof(piece));
    pzl_perm_replay(puzzle, spelt->effect, (pzl_perm_word){spelt->steps, spelt->count});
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

static pzl_result make_round(pzl_job *job, struct dictionary *dictionary, size_t limit, uint64_t *seed)
{
    const struct chain *chain = dictionary->chain;
    struct spelt spelt;
    for (size_t i = 0; i < 2 * dictionary->total + PRODUCTS_A_WORD * chain->puzzle.move_count; i++) {
        spell_at_random(dictionary, 1 + i % OPENING_STEPS, seed, &spelt);
        sift(job, dictionary, 0, &spelt, limit);
    }
    pzl_result result = PZL_DONE;
    for (size_t depth = 0; depth < chain->puzzle.places && result == PZL_DONE; depth++) {
        size_t count = chain->levels[depth].count;
        for (size_t i = 0; i < PRODUCTS_A_WORD * count; i++) {
            const struct entry *second = &dictionary->entries[depth][i % count];
            const struct entry *first = second->effect ? pick(dictionary, depth, seed) : NULL;
            if (!first)
                continue;
            perm_multiply(&chain->puzzle, first->effect, second->effect, spelt.effect);
            spelt.count = append(dictionary, spelt.steps, 0, first->word, false);
            spelt.count = append(dictionary, spelt.steps, spelt.count, second->word, false);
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

static pzl_result build_dictionary(pzl_job *job, const void *context, const void **built)
{
    const pzl_perm_puzzle *puzzle = context;
    struct dictionary *dictionary = pzl_alloc(job, 1, sizeof *dictionary);
    int *orders = pzl_alloc(job, puzzle->move_count + 1, sizeof *orders);
    struct entry **entries = pzl_alloc(job, puzzle->places + 1, sizeof(struct entry *));
    if (!dictionary || !orders || !entries)
        return PZL_NO_MEMORY;
    *dictionary = (struct dictionary){.orders = orders, .entries = entries};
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
    uint64_t seed = 0;
    size_t limit = FIRST_LIMIT;
    for (int polished = 0; polished < POLISHING_ROUNDS && result == PZL_DONE; polished += dictionary->missing == 0) {
        if (limit > LONGEST_WORD)
            return pzl_error(job, NULL, "limit", "some pieces of this puzzle would take more than %d moves each",
                             LONGEST_WORD);
        pzl_progress(job, -1, "finding a way to place each piece; %zu are left", dictionary->missing);
        result = make_round(job, dictionary, limit, &seed);
        limit += dictionary->missing > 0 ? limit / 4 : 0;
    }
    *built = dictionary;
    return result;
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
        word->count = append(dictionary, word->steps, 0, (pzl_perm_word){opening->steps, count}, false);
    int side = 0;
    for (size_t depth = 0; depth < puzzle->places; depth++) {
        const struct entry *entry = &dictionary->entries[depth][coset_at(dictionary->chain, depth, rests[side])];
        if (!entry->effect)
            continue;
        perm_multiply(puzzle, entry->inverse, rests[side], rests[!side]);
        side = !side;
        count += entry->word.count;
        if (word)
            word->count = append(dictionary, word->steps, word->count, entry->word, false);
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
        spell_at_random(dictionary, trial > 0 ? OPENING_STEPS : 0, &(uint64_t){trial}, &opening);
        size_t count = spell(dictionary, &opening, effect, NULL);
        best = count < fewest ? trial : best;
        fewest = count < fewest ? count : fewest;
    }
    if (fewest > PZL_PERM_MAX_STEPS)
        return pzl_error(job, NULL, "limit", "the solution found has more than %d moves", PZL_PERM_MAX_STEPS);
    *word = (pzl_perm_word){.steps = pzl_alloc(job, fewest + 1, sizeof *word->steps)};
    if (!word->steps)
        return PZL_NO_MEMORY;
    spell_at_random(dictionary, best > 0 ? OPENING_STEPS : 0, &(uint64_t){best}, &opening);
    spell(dictionary, &opening, effect, word);
    for (pzl_perm_step *step = word->steps; step < word->steps + word->count; step++)
        step->power = (int16_t)pzl_perm_least_power(step->power, dictionary->orders[step->move]);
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

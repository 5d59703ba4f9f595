#include "commutators.h"

enum { SHORT_SETUP = 6, LIMIT_A_SETUP_STEP = 16, HIGHEST_POWER = 30 };

bool perm_commutators_start(pzl_job *job, const struct speller *speller, struct commutators *known)
{
    size_t count = 2 * speller->puzzle->places + 1;
    *known = (struct commutators){.speller = speller,
                                  .entries = pzl_alloc(job, count, sizeof *known->entries),
                                  .disturbed = pzl_alloc(job, count, sizeof *known->disturbed)};
    return known->entries && known->disturbed;
}

static void remember(pzl_job *job, struct commutators *known, const struct spelt *spelt)
{
    size_t places = known->speller->puzzle->places;
    size_t disturbed = 0;
    for (size_t place = 0; place < places; place++)
        disturbed += !same_piece(spelt->effect[place], (piece){(uint16_t)place, 0});
    for (size_t place = 0; place < places; place++) {
        if (same_piece(spelt->effect[place], (piece){(uint16_t)place, 0}))
            continue;
        size_t i = spelt->effect[place].number == place ? places + place : place;
        bool is_shorter = disturbed == known->disturbed[i] && spelt->count <= known->entries[i].word.count;
        if (!known->entries[i].effect || disturbed < known->disturbed[i] || is_shorter) {
            perm_keep(job, known->speller, spelt, &known->entries[i]);
            known->disturbed[i] = disturbed;
        }
    }
}

/* NULL if the one drawn is not known yet. */
static const struct entry *draw_known(const struct commutators *known, uint64_t *seed)
{
    size_t places = known->speller->puzzle->places;
    size_t i = pzl_next_random(seed) % (2 * places);
    const struct entry *entry = &known->entries[known->entries[i].effect ? i : i % places];
    return entry->effect ? entry : NULL;
}

/* Keeps a word in a scratch entry, so that it can be repeated or undone. */
static bool set_aside(pzl_job *job, const struct speller *speller, const struct spelt *spelt, struct entry *scratch)
{
    perm_keep(job, speller, spelt, scratch);
    return !pzl_out_of_memory(job);
}

/* From A to A B A'. */
static void conjugate(pzl_job *job, struct commutators *known, const struct entry *inner, struct spelt *spelt)
{
    if (!set_aside(job, known->speller, spelt, &known->scratch))
        return;
    perm_spell_on(known->speller, spelt, inner, false);
    perm_spell_on(known->speller, spelt, &known->scratch, true);
}

/* From A to A B A' B'. */
static void commute(pzl_job *job, struct commutators *known, const struct entry *other, struct spelt *spelt)
{
    conjugate(job, known, other, spelt);
    perm_spell_on(known->speller, spelt, other, true);
}

static void repeat(pzl_job *job, struct commutators *known, uint64_t times, size_t limit, struct spelt *spelt)
{
    if (!set_aside(job, known->speller, spelt, &known->scratch))
        return;
    while (times-- > 0 && spelt->count + known->scratch.word.count <= limit)
        perm_spell_on(known->speller, spelt, &known->scratch, false);
}

void perm_commutators_draw(pzl_job *job, struct commutators *known, size_t limit, uint64_t *seed, struct spelt *spelt)
{
    enum { POWER, WITH_SETUP, WITH_CONJUGATE, KINDS = 5 }; /* the rest are plain conjugates */
    uint64_t kind = pzl_next_random(seed) % KINDS;
    const struct entry *one = draw_known(known, seed);
    const struct entry *other = draw_known(known, seed);
    size_t setup = 1 + pzl_next_random(seed) % (SHORT_SETUP + limit / LIMIT_A_SETUP_STEP);
    perm_spell_at_random(known->speller, setup, seed, spelt);
    if (kind == POWER || !one || !other) {
        repeat(job, known, pzl_next_random(seed) % HIGHEST_POWER, limit, spelt);
    } else if (kind == WITH_SETUP) {
        commute(job, known, one, spelt);
    } else {
        conjugate(job, known, one, spelt);
        if (kind == WITH_CONJUGATE && spelt->count + other->word.count <= limit)
            commute(job, known, other, spelt);
    }
    if (spelt->count <= limit)
        remember(job, known, spelt);
}

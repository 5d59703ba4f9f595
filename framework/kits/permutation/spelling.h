/* Effects together with words that make them. */
#ifndef PERMUTATION_SPELLING_H
#define PERMUTATION_SPELLING_H

#include "effects.h"

enum { LONGEST_WORD = 2000 };

struct speller {
    const pzl_perm_puzzle *puzzle;
    const int *orders; /* of the moves */
};

/* One that is being worked on. It has room for two kept words and a setup. */
struct spelt {
    piece effect[PZL_PERM_MAX_PLACES];
    pzl_perm_step steps[3 * LONGEST_WORD];
    size_t count;
};

/* One that is kept. */
struct entry {
    piece *effect, *inverse; /* NULL until there is a word */
    pzl_perm_word word;
    size_t capacity;
};

/* Appends a word or its inverse, and joins powers of one move where they meet. Returns the new count. */
size_t perm_append(const struct speller *speller, pzl_perm_step *steps, size_t count, pzl_perm_word word,
                   bool inverted);

/* Starts anew with so many random steps, or fewer where they cancel. */
void perm_spell_at_random(const struct speller *speller, size_t count, uint64_t *seed, struct spelt *spelt);

/* Goes on with an entry, or with its inverse. */
void perm_spell_on(const struct speller *speller, struct spelt *spelt, const struct entry *entry, bool inverted);

void perm_spell_inverse(const struct speller *speller, struct spelt *spelt);

/* Replaces an entry, unless memory runs out. */
void perm_keep(pzl_job *job, const struct speller *speller, const struct spelt *spelt, struct entry *entry);

#endif

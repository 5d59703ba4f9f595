/* Dupes: an answer, or its stem, inside another answer or in another entry's clue. */
#ifndef CROSSWORD_VERIFY_DUPES_H
#define CROSSWORD_VERIFY_DUPES_H

#include <pzl/kits/crossword.h>

struct clued_answer {
    const char *answer; /* in any case, with its spaces if they are known; NULL is passed over */
    const char *clue;   /* may be NULL */
};

struct dupe {
    size_t entry, other; /* the answer of `entry` is found in the answer or the clue of `other` */
    bool in_clue;
};

struct dupes {
    struct dupe *items;
    size_t count, capacity;
};

/* Lists each pair once for its answers, and once for each clue. Two answers that are the same are not listed. The time
 * grows only with the length of all the texts. The job owns the list. */
pzl_result find_dupes(pzl_job *job, const struct clued_answer *entries, size_t count, struct dupes *dupes);

/* `verify --dupes`. */
pzl_result verify_dupes(const struct crossword *puzzle);

#endif

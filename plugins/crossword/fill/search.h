/* One depth-first search with backjumping, which can be paused after any number of steps and taken up again. */
#ifndef CROSSWORD_FILL_SEARCH_H
#define CROSSWORD_FILL_SEARCH_H

#include "state.h"

#include <pzl/hash.h>

enum branching {
    BRANCH_ON_WORDS, /* gets to the bottom in few decisions, and can heed scores */
    BRANCH_ON_CELLS, /* one failure rules out every word that has the letter */
    BRANCH_TO_LIST   /* on cells too, with no care for which letter or word comes first, since all will */
};

struct kept_word {
    uint32_t slot;
    uint32_t offset;
};

struct search {
    struct fill_state state;
    enum branching branching;
    float score_weight;  /* how many doublings of the room in the crossings a point of score is worth */
    float noise;         /* in the same unit, for each letter */
    uint64_t random;     /* the generator's state */
    uint32_t base_level; /* the search does not go back past it */
    uint64_t failures;
    uint64_t restart_at;          /* failures; 0 for a search that runs to its end */
    uint64_t restart_spacing;     /* it grows, so the search stays complete */
    struct kept_word *kept_words; /* words from before a restart, to be decided on again first */
    size_t kept_word_count;
    uint32_t *distances; /* for each slot, during a restart */
    uint32_t *fill;      /* after SEARCH_FILLED */
    bool *is_taken;      /* for each word of one length, while a word is being chosen */
    uint32_t *scratch;   /* room for the largest domain */
};

enum search_result { SEARCH_PAUSED, SEARCH_FILLED, SEARCH_EXHAUSTED, SEARCH_NO_MEMORY };

/* Brings the search to its root: SEARCH_PAUSED if there is something to search. Release it whatever the result. */
enum search_result search_init(struct search *search, const struct board *board, uint64_t seed);
void search_release(struct search *search);

/* The score weight that a search starts with. */
float search_bold_score_weight(const struct board *board);

/* Makes it a search that starts again, with what it has learnt, when it is stuck. It begins bold, with much noise and
 * much regard for scores, and each restart makes it more sober. */
void search_enable_restarts(struct search *search, bool hurry);

/* Starts again with the words that `source`, which may be this search, has placed far from where it is stuck. */
void search_restart(struct search *search, const struct search *source);

/* Hands the untried alternative to the shallowest decision of `busy` over to `idle`. */
enum search_result search_split(struct search *busy, struct search *idle);

/* After SEARCH_FILLED: rules that fill out, so that the search can go on to the next. */
enum search_result search_pass_fill(struct search *search);

/* SEARCH_EXHAUSTED is about what lies below the base level. */
enum search_result search_run(struct search *search, uint64_t steps);

#endif

/* What `generate` has been asked for, as far as all styles share it. */
#ifndef CROSSWORD_CONSTRUCT_SETTINGS_H
#define CROSSWORD_CONSTRUCT_SETTINGS_H

#include "construct/census.h"

/* The versions of a puzzle that have been made for --roster so far. */
struct class_set {
    size_t count;
    size_t retries;     /* how often the present one has turned out like one of them */
    uint64_t *patterns; /* of a criss-cross: one for each of them, and room for the present one's */
};

struct settings {
    const char *style;
    const struct word_list *own;  /* the list of --words, or NULL */
    struct vocabulary dictionary; /* its words are NULL if a criss-cross has no use for them */
    size_t trial_size;            /* 0, or a size to try briefly in place of --size */
    bool blank;
    bool allow_offensive;
    double effort;               /* multiplies every budget of steps */
    struct class_set *class_set; /* NULL without --roster */
};

/* What to do about a dictionary that is too small, as the end of a message. */
const char *advice_on_more_words(pzl_job *job, const struct vocabulary *dictionary);

/* A lattice, British or American grid. */
pzl_result generate_blocked(pzl_job *job, const struct settings *settings, pzl_node *document);

pzl_result generate_criss_cross(pzl_job *job, const struct settings *settings, pzl_node *document);

#endif

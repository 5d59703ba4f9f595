/* The search for a criss-cross: as many of the words as can be joined, crossing often, in a small and squarish box. */
#ifndef CROSSWORD_CONSTRUCT_LAYOUT_H
#define CROSSWORD_CONSTRUCT_LAYOUT_H

#include "construct/canvas.h"

struct layout_request {
    /* First come the words that may be entries in their own right, and after them the bridges, which are used only to
     * join those. None is longer than `limit`. */
    const struct canvas_word *words;
    size_t entry_count, bridge_count;
    size_t wanted; /* how many of the entries to place */
    size_t alphabet_size;
    int limit;    /* the most rows, and the most columns */
    bool islands; /* separate pieces will do for words that cannot be joined */
    uint64_t steps;
    const uint64_t *avoided; /* the patterns of layouts that are not wanted again */
    size_t avoided_count;
    unsigned daring; /* from 0: each step up makes a poor place for a word likelier, and so a new pattern */
};

/* A step takes about 30 ns. */
#define LAYOUT_STEPS_PER_SECOND UINT64_C(33000000)

struct layout {
    struct placement *placements;
    size_t count;
    struct box box;
    double merit;
    int pieces;
    size_t entries;   /* those of `count` that are no bridges */
    uint64_t pattern; /* a hash of where the words lie, whichever they are */
};

/* The outcome depends on the job's seed alone. The job owns its memory. */
pzl_result layout_search(pzl_job *job, const struct layout_request *request, struct layout *best);

#endif

/* The filler: puts distinct words of a list into slots so that they agree where they cross.
 *
 * It knows nothing of rows, columns or documents. The outcome depends on the request alone, never on the number of
 * threads or on the clock. */
#ifndef CROSSWORD_FILLER_H
#define CROSSWORD_FILLER_H

#include "../words/word_list.h"

#include <pzl/plugin.h>

/* An index over one word list, which must outlive it. Each length is indexed when a grid first needs it. Make one per
 * run: any number of threads may fill with it at once. */
struct filler;
struct filler *filler_create(const struct word_list *words); /* NULL if there is no memory */
void filler_free(struct filler *filler);
/* The run's one filler for a list from words/loading.h. */
pzl_result filler_shared(pzl_job *job, const struct word_list *words, struct filler **filler);

/* A cell lies in at most two slots. A rebus square is several cells in a row, shared by both its slots. */
struct fill_slot {
    const uint32_t *cells;
    uint32_t length;
    const char *enumeration; /* NULL, or where its word must break, such as "4,3" */
};

/* A step is one unit of the search's work, 10 to 15 ns. An easy 15x15 grid takes some 200,000. */
#define FILL_STEPS_PER_SECOND UINT64_C(100000000)
enum { FILL_ANY_SCORE = -WORD_MAX_SCORE };

struct fill_request {
    const struct fill_slot *slots;
    size_t slot_count;
    /* For each cell LETTER_OPEN or its given letter. A slot that is given whole need not be in the list. */
    const word_letter *given;
    size_t cell_count;
    /* NULL, or fewer given letters, and then only the slots that these give whole are taken on trust. */
    const word_letter *trusted;

    uint64_t seed;
    int min_score;         /* no word below it is used; FILL_ANY_SCORE for no floor */
    bool need_clue;        /* use only words that have a clue */
    bool distinct_stems;   /* never both EAT and EATS, EATEN or EATING */
    uint32_t max_shared;   /* the longest run of letters that two entries may share; 0 for any */
    bool hurry;            /* go straight for the words that cross best, so seeds give less varied fills */
    uint64_t max_steps;    /* to find a fill; 0 for no limit */
    uint64_t polish_steps; /* more, to raise its scores; 0 takes the first fill, which already leans to high scores */

    const struct word *banned; /* kept out like the words of --exclude, but without a new index */
    size_t banned_count;

    /* Fills that are not wanted again: `earlier_count` arrays of `cell_count` letters, end to end. */
    const word_letter *earlier;
    size_t earlier_count;
};

enum fill_status { FILL_DONE, FILL_IMPOSSIBLE, FILL_OUT_OF_STEPS, FILL_STOPPED, FILL_NO_MEMORY };

/* Why a fill is impossible. */
enum fill_obstacle {
    FILL_TOO_FEW_WORDS, /* the list has fewer usable words of the slot's length than the grid has such slots */
    FILL_NO_MATCH,      /* no word matches the slot's given letters */
    FILL_NO_CROSSING,   /* words match, but none agrees with any choice for the slots that cross it */
    FILL_REPEAT,        /* the slot could only repeat, or share too much with, `other_slot` */
    FILL_EXHAUSTED,     /* every choice was tried; the slot is where the search failed most */
    FILL_NONE_LISTED    /* the same, from a search that does not say where */
};

struct fill_outcome {
    enum fill_status status;
    /* The same for the host: FILL_STOPPED is what pzl_tick said. Nothing has been reported. */
    pzl_result result;
    uint64_t steps;
    /* FILL_DONE: over the entries that the filler chose, which leaves out those given whole. */
    size_t chosen;
    double mean_score;
    int lowest_score;
    /* FILL_DONE: the slot with the lowest score. FILL_IMPOSSIBLE: the one at fault. FILL_OUT_OF_STEPS: the hardest. */
    size_t slot;
    size_t other_slot;
    enum fill_obstacle obstacle;
    uint32_t usable_words; /* FILL_TOO_FEW_WORDS: how many there are */
};

/* On FILL_DONE `letters` holds all `cell_count` cells, and word_list_find_letters() gives each slot's word. A cell that
 * is in no slot stays as it was given. A long search calls pzl_tick and pzl_parallel, and leaves nothing in the job. */
struct fill_outcome filler_fill(pzl_job *job, struct filler *filler, const struct fill_request *request,
                                word_letter *letters);

/* The word that a slot has in a fill. False if the list lacks it, or the slot is not full. */
bool fill_slot_word(const struct word_list *words, const struct fill_slot *slot, const word_letter *letters,
                    struct word *word);

#endif

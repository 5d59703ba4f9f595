/* A request as the search sees it: slots of symbols, how they cross, and the words that each starts with. It does not
 * change during the search, so all threads share it. */
#ifndef CROSSWORD_FILL_BOARD_H
#define CROSSWORD_FILL_BOARD_H

#include "domain.h"

#define NO_SLOT UINT32_MAX

/* Where a position of one slot is also a position of another. Given cells make no crossings. */
struct crossing {
    uint32_t position;
    uint32_t other_slot;
    uint32_t other_position;
    uint32_t number; /* the same from both sides */
};

struct board_slot {
    const struct length_index *index; /* NULL for a slot that is given whole */
    const uint8_t *rows;              /* the index's, or the slot's one given row */
    uint32_t width;
    uint32_t crossing_count;
    struct crossing *crossings;
    uint32_t next_alike; /* the slots of one length form a ring */
    struct domain *start;
};

struct board {
    const struct fill_request *request;
    struct board_slot *slots;
    uint32_t slot_count;
    uint32_t crossing_count;
    size_t symbols_per_letter;
    uint32_t most_words; /* of any one length */
    float score_spread;  /* the standard deviation over the words of the lengths in use */
    uint64_t steps;

    struct crossing *all_crossings;
    uint8_t *given_rows;
    struct domain *usable[WORD_MAX_LENGTH + 1]; /* the start of each slot that has no given letter */
};

/* False if the search need not begin; `outcome` then says why. Release the board either way. */
bool board_build(struct board *board, struct filler *filler, const struct fill_request *request,
                 struct fill_outcome *outcome);
void board_release(struct board *board);

/* A fill is one row offset for each slot. */
void board_write_letters(const struct board *board, const uint32_t *fill, word_letter *letters);
bool board_was_filled_earlier(const struct board *board, const uint32_t *fill);

/* Sets the result that goes with the status. */
struct fill_outcome with_result(struct fill_outcome outcome);

static inline int board_score(const struct board *board, uint32_t slot, uint32_t offset)
{
    return index_score(board->slots[slot].index, offset / board->slots[slot].width);
}

#endif

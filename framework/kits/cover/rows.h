/*
 * The two inner loops of the endgame, once for each instruction set.
 *
 * A row is a placement as one word, with a bit for each cell it covers and one for its kind of piece. A list of rows
 * is followed by ROW_PADDING zero words, so that vector code can run past its end. Every version gives the same
 * answers in the same order, which keeps shards and seeds independent of the CPU.
 */
#ifndef COVER_ROWS_H
#define COVER_ROWS_H

#include <pzl/cpu.h>
#include <stddef.h>
#include <stdint.h>

enum { ROW_BITS = 64, ROW_PADDING = 8 };

/* Fits are counted in bytes. Items with more than this many tie. */
enum { ROW_MOST_FITS = 254 };

/* What a position asks of the rows, as sets of items. */
struct demand {
    uint64_t needed;    /* must still be covered */
    uint64_t exclusive; /* can be covered only once more */
};

struct row_kernel {
    const char *name;

    /*
     * Takes the needed, exclusive item that the fewest rows cover, the lowest on a tie. Writes those of its rows to
     * `options` after which every other needed item still has a row, and returns how many. `options` has room for
     * count + ROW_PADDING words.
     */
    size_t (*branch)(const uint64_t *rows, size_t count, struct demand demand, uint64_t *options);

    /* Copies the rows that have no bit of `taken` to `kept`, pads them, and returns how many. */
    size_t (*narrow)(const uint64_t *rows, size_t count, uint64_t taken, uint64_t *kept);
};

/* Name a vector version only inside PZL_IF_AVX2 or PZL_IF_AVX512. */
extern const struct row_kernel COVER_ROWS_PORTABLE, COVER_ROWS_AVX2, COVER_ROWS_AVX512;

const struct row_kernel *cover_row_kernel_fastest(void);

#endif

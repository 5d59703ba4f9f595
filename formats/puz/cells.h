/* Between the model's cells and a file's two boards and known sections. */
#ifndef PUZ_CELLS_H
#define PUZ_CELLS_H

#include "file.h"

#include <pzl/kits/crossword.h>

enum { PUZ_MAX_REBUSES = 254 };

/* A puzzle with the file's cells and timer, not yet numbered. NULL if memory runs out. */
struct crossword *puz_read_cells(pzl_job *job, const struct puz_file *file);

/* What a puzzle's cells come to. */
struct puz_cells {
    unsigned char *answers, *player;
    struct puz_span sections[PUZ_UNKNOWN];
    bool needed[PUZ_UNKNOWN]; /* a section that says nothing need not be written */
    bool needs_utf8;          /* some text does not fit the file's version */
    bool overflows;           /* the rebus table has no room for them all */
};

/* Works under the file's version, type and state. `block` is the byte for a block. `table` is a rebus table to take the
 * keys from, or absent to make one. Returns false if memory runs out. */
bool puz_write_cells(const struct crossword *puzzle, const struct puz_file *file, unsigned char block,
                     struct puz_span table, struct puz_cells *cells);

/* The byte that a block usually is. */
unsigned char puz_usual_block(const struct puz_file *file);

/* Whether two puzzles of one size agree in all that puz_read_cells reads. */
bool puz_same_cells(const struct crossword *one, const struct crossword *other);

#endif

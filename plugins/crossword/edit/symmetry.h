/* The symmetries that a grid may keep, by the names of the key `symmetry` and of --symmetry. */
#ifndef CROSSWORD_EDIT_SYMMETRY_H
#define CROSSWORD_EDIT_SYMMETRY_H

#include <pzl/kits/crossword.h>
#include <pzl/kits/grid.h>

#define SYMMETRY_NAMES "half-turn|mirror|up-down|quarter-turn|diagonal|none"

struct symmetry {
    const char *name;
    const char *phrase; /* completes "the grid is the same" */
    pzl_symmetry map;
};

/* NULL if there is none of this name. */
const struct symmetry *symmetry_named(const char *name);

/* Whether it maps a grid of this shape onto itself. */
bool symmetry_fits(const struct symmetry *symmetry, const struct crossword *puzzle);

/* The one that the document names, if it fits the grid's shape; else the half turn. */
const struct symmetry *stated_symmetry(const struct crossword *puzzle);

/* The same, but without a name in the document it is the first that the blocks keep. */
const struct symmetry *kept_symmetry(const struct crossword *puzzle);

size_t symmetry_partner(const struct symmetry *symmetry, const struct crossword *puzzle, size_t cell);

/* Where a side of a cell, such as CROSSWORD_RIGHT, lies on the partner. */
unsigned symmetry_side(const struct symmetry *symmetry, unsigned side);

#endif

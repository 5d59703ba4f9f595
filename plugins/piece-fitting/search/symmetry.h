/* The rotations and reflections that map both the board and the set of pieces onto themselves. */
#ifndef PIECES_SYMMETRY_H
#define PIECES_SYMMETRY_H

#include "cover.h"

struct symmetry {
    uint32_t *image; /* for each cell */
    bool mirrors;
    uint32_t inverse;
};

/* A subgroup is a word with a bit for each symmetry. The identity comes first. */
enum { TRIVIAL_GROUP = 1 };

struct symmetries {
    const struct cover *cover;
    struct symmetry items[PZL_SYMMETRIES];
    uint32_t count;
};

/* False if memory runs out. */
bool symmetries_find(pzl_job *job, const struct cover *cover, struct symmetries *symmetries);

/* The placement that a symmetry turns a placement into. */
uint32_t symmetry_image(const struct symmetries *symmetries, uint32_t symmetry, uint32_t placement);

/* Whether every symmetry of a group maps an item onto itself. */
bool group_fixes_item(const struct symmetries *symmetries, uint64_t group, uint32_t item);

/* The symmetries of a group that map a placement onto itself. */
uint64_t group_fixing(const struct symmetries *symmetries, uint64_t group, uint32_t placement);

/* Whether no symmetry of a group turns a placement into one with a lower number. */
bool is_least_in_orbit(const struct symmetries *symmetries, uint64_t group, uint32_t placement);

/* One thread's room for comparing a solution with its images. */
struct comparer {
    const struct symmetries *symmetries;
    uint32_t *owner; /* for each cell, the placement that covers it, or FITTING_NONE */
};

bool comparer_create(pzl_job *job, const struct symmetries *symmetries, struct comparer *comparer);

/*
 * Solutions are ordered by the placement on the first cell in which they differ. This compares one with its images
 * under a group; unless `pivot` is FITTING_NONE, only under those symmetries that leave the placement on that item
 * alone. Returns 0 if an image is less, and else how many images equal the solution.
 */
uint32_t comparer_judge(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path, size_t length);

/* The same for a partial packing: false if every way to complete it has an image that is less. */
bool comparer_admits(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path, size_t length);

#endif

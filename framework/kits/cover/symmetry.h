/* What the symmetries of a cover do to its placements and solutions. */
#ifndef COVER_SYMMETRY_H
#define COVER_SYMMETRY_H

#include "cover.h"

/* A subgroup is a word with a bit for each symmetry. The identity comes first. */
enum { TRIVIAL_GROUP = 1 };

/* The placement that a symmetry turns a placement into. */
uint32_t cover_symmetry_image(const struct symmetries *symmetries, uint32_t symmetry, uint32_t placement);

/* Whether every symmetry of a group maps an item onto itself. */
bool cover_group_fixes_item(const struct symmetries *symmetries, uint64_t group, uint32_t item);

/* The symmetries of a group that map a placement onto itself. */
uint64_t cover_group_fixing(const struct symmetries *symmetries, uint64_t group, uint32_t placement);

/* Whether no symmetry of a group turns a placement into one with a lower number. */
bool cover_is_least_in_orbit(const struct symmetries *symmetries, uint64_t group, uint32_t placement);

/* One thread's room for comparing a solution with its images. */
struct comparer {
    const struct symmetries *symmetries;
    uint32_t *owner; /* for each cell, the placement that covers it, or PZL_COVER_NONE */
};

bool cover_comparer_create(pzl_job *job, const struct symmetries *symmetries, struct comparer *comparer);

/*
 * Solutions are ordered by the placement on the first cell in which they differ. This compares one with its images
 * under a group; unless `pivot` is PZL_COVER_NONE, only under those symmetries that leave the placement on that item
 * alone. Returns 0 if an image is less, and else how many images equal the solution.
 */
uint32_t cover_comparer_judge(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path,
                              size_t length);

/* The same for a partial packing: false if every way to complete it has an image that is less. */
bool cover_comparer_admits(struct comparer *comparer, uint64_t group, uint32_t pivot, const uint32_t *path,
                           size_t length);

#endif

/* The `assembly` element: `x y z rotation` for each copy that a problem may use, or `x` for an unused one. */
#ifndef XMPUZZLE_ASSEMBLY_H
#define XMPUZZLE_ASSEMBLY_H

#include "xmpuzzle.h"

/* What the file knows a placement by. */
struct copy {
    uint32_t number;      /* among all copies that the problem may use */
    int32_t at[PZL_AXES]; /* of its hotspot */
};

/*
 * Each piece's `corner` must be its hotspot, seen from its settled shape. Gives no placements unless the text is a
 * solution, since a stored one may be older than the last edit. `copies` gets one for each placement. False if memory
 * runs out.
 */
bool assembly_read(pzl_job *job, const struct fitting *fitting, const char *text, struct fitting_solution *solution,
                   struct copy **copies);

/* Writes for hotspots at the origin, and fills in a copy for each placement. False if the solution cannot be put this
 * way, or memory runs out. */
bool assembly_write(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                    struct copy *copies, pzl_buffer *out);

#endif

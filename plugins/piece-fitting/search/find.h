/* Finding one solution of a packing. */
#ifndef PIECES_FIND_H
#define PIECES_FIND_H

#include "control.h"
#include "cover.h"

enum finding { PACKING_FOUND, PACKING_IMPOSSIBLE, PACKING_UNDECIDED };

struct find {
    enum finding finding;
    uint32_t *path; /* the placements of the solution */
    size_t length;
};

/* Searches until it knows, or has used about `budget` steps. The same puzzle always gets the same solution. */
pzl_result find_packing(pzl_job *job, const struct cover *cover, uint64_t budget, struct find *find);

#endif

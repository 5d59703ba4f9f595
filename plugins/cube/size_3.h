/* The whole cube of size 3, in face turns: the choice among the tuned searches, and of their tables. */
#ifndef CUBE_SIZE_3_H
#define CUBE_SIZE_3_H

#include "model/stickers.h"

enum { GODS_NUMBER = 20, CUBE_ALWAYS_SHORTEST = 8 };

struct wish {
    size_t max_length;
    bool optimal;
    double improve; /* seconds */
};

/* Both cubes are legal, with their colours named. The same cubes always get the same moves. A solution is a shortest
 * one if it has `at_least` moves, as it does up to CUBE_ALWAYS_SHORTEST. A timeout is reported. */
pzl_result size_3_solve(pzl_job *job, const struct stickers *start, const struct stickers *target, struct wish wish,
                        pzl_perm_answer *given);

#endif

/* What the user asked `pzl generate` for, and the makers for the two rules. */
#ifndef PIECES_GENERATE_H
#define PIECES_GENERATE_H

#include <pzl/kits/fitting.h>

struct settings {
    int32_t extent[PZL_AXES];
    uint32_t pieces; /* 0 to suit the size */
    bool unique;
    uint32_t level; /* 0 unless it must come apart */
};

pzl_result generate_pack(pzl_job *job, const struct settings *settings, pzl_node *puzzle);
pzl_result generate_holes(pzl_job *job, const struct settings *settings, pzl_node *puzzle);

/* The numbers below `count` in random order; NULL if memory runs out. */
uint32_t *random_order(pzl_job *job, uint32_t count);

#endif

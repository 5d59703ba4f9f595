/* Trading the cells of a dissection until its puzzle is what was asked for. */
#ifndef PIECES_IMPROVE_H
#define PIECES_IMPROVE_H

#include "dissection.h"

/* Each sets `reached` if it got there within a fixed amount of work. This one seeks one distinct assembly. */
pzl_result improve_to_unique(pzl_job *job, struct dissection *dissection, bool *reached);

/* And this, one that comes apart, and only after at least `level` moves. */
pzl_result improve_to_level(pzl_job *job, struct dissection *dissection, uint32_t level, bool *reached);

#endif

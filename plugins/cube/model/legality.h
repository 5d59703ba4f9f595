/* Whether stickers are those of a cube that turning can solve, and if not, why. */
#ifndef CUBE_LEGALITY_H
#define CUBE_LEGALITY_H

#include "model/facelets.h"

/* Checks, in this order, the number of each colour, the centres, the pieces, and the sums that turning keeps. Reports
 * every fault of the first step that has any, at `where` and starting with `prefix`, and then returns PZL_WRONG. The
 * colours must have been through facelets_name_colours. */
pzl_result legality_check(pzl_job *job, const struct facelets *facelets, const pzl_node *where, const char *prefix);

/* Whether it gets past the steps whose findings name colours. Nothing is reported. */
bool legality_has_sound_pieces(pzl_job *job, const struct facelets *facelets);

#endif

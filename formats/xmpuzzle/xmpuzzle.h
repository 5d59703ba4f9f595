/* BurrTools files. x is the column, y the row and z the layer, so both number their cells alike. */
#ifndef XMPUZZLE_H
#define XMPUZZLE_H

#include "xml.h"
#include <pzl/kits/fitting.h>

/* The document key for what only BurrTools needs: the palette at the root, and a piece's weight and groups. */
#define OWN_KEY "xmpuzzle"

/* The axes in the order x, y, z. */
static const int FILE_AXES[PZL_AXES] = {PZL_COLUMN, PZL_ROW, PZL_LAYER};

pzl_result xmpuzzle_read(pzl_job *job, pzl_input *input);
pzl_result xmpuzzle_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);
pzl_result xmpuzzle_finish(pzl_job *job, pzl_buffer *out);

#endif

/* Catching what a format drops in silence. pzl's own formats say what they lose, which their tests check. */
#ifndef CONTEXT_LOSSES_H
#define CONTEXT_LOSSES_H

#include "codecs/formats.h"

/* Writes the puzzle alone, reads it back, and warns with `lossy` of what is gone and has not been reported. */
void losses_report_unsaid(pzl_job *job, const struct format *format, const pzl_node *puzzle);

#endif

/* Edits: the host's `set`, and those of a puzzle's type. */
#ifndef CONTEXT_EDITING_H
#define CONTEXT_EDITING_H

#include <pzl/plugin.h>

/* Applies the request's edits to a normalised puzzle, in order, and normalises it again. */
pzl_result puzzle_edit(pzl_job *job, pzl_node *puzzle);

#endif

/* What a file holds that its puzzles do not. */
#ifndef XMPUZZLE_LOSSES_H
#define XMPUZZLE_LOSSES_H

#include "xmpuzzle.h"

size_t count_children(const struct xml_node *parent, const char *name);

/* Warns with `lossy`. */
void warn_at(pzl_job *job, const struct xml_node *element, const char *message);

/* `kept` is what was read of the problem's first solution. */
void warn_of_results(pzl_job *job, const struct xml_node *problem, const struct fitting_solution *kept);

void warn_of_unused_shapes(pzl_job *job, const struct xml_node *root);

#endif

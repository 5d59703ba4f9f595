/* The piece-fitting type's entry points. */
#ifndef PIECES_COMMANDS_H
#define PIECES_COMMANDS_H

#include <pzl/plugin.h>

pzl_result fitting_normalise(pzl_job *job, pzl_node *puzzle);
pzl_result fitting_generate(pzl_job *job, pzl_node *puzzle);
pzl_result fitting_solve(pzl_job *job, pzl_node *puzzle);
pzl_result fitting_verify(pzl_job *job, const pzl_node *puzzle);

#endif

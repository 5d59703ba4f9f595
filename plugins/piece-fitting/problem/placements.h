/* Lists every way to lay a piece on the board. */
#ifndef PIECES_PLACEMENTS_H
#define PIECES_PLACEMENTS_H

#include "problem.h"

/* Adds them to the cover of a problem that is begun. */
pzl_result placements_add(pzl_job *job, const struct problem *problem, pzl_cover *cover);

#endif

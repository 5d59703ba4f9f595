/* The fitting kit: the model that the piece-fitting type and its formats share. See docs/kits/fitting.md. */
#ifndef PZL_KITS_FITTING_H
#define PZL_KITS_FITTING_H

#include <pzl/kits/fitting/kinds.h>
#include <pzl/kits/fitting/lattice.h>
#include <pzl/kits/fitting/layout.h>
#include <pzl/kits/fitting/moves.h>
#include <pzl/kits/fitting/picture.h>
#include <pzl/kits/fitting/puzzle.h>
#include <pzl/kits/fitting/regions.h>
#include <pzl/kits/fitting/shape.h>

#endif

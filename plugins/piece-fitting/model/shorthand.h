/* The quick ways to type pieces and pictures. Each function spells one out, and is false after reporting a fault. */
#ifndef PIECES_SHORTHAND_H
#define PIECES_SHORTHAND_H

#include <pzl/kits/fitting.h>

/* A picture whose layers may stand side by side and whose rows may be parted by '/'. With a lattice, also a box such as
 * 2x2x1, which is all the cells that the lattice has there. `what` names it in messages. */
bool shorthand_picture(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *map, const char *key,
                       const char *what, const struct fitting_legend *legend);

/* A piece's shape: such a picture, a list of cells, or nothing if its name is that of a piece in a set. */
bool shorthand_shape(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *piece, const char *what);

/* Appends an item of `pieces` as one or more maps: it may be a set, a piece of a set, or a shape alone. */
bool shorthand_piece(pzl_job *job, const pzl_node *item, pzl_node *pieces);

#endif

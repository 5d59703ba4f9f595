/* The sets of pieces that have names. */
#ifndef PIECES_SETS_H
#define PIECES_SETS_H

#include <pzl/plugin.h>

#define SET_NAMES "tetrominoes, pentominoes, hexominoes, soma, tetracubes and pentacubes"

/* Appends a set's pieces to a list, spelt out. False if no set has this name. */
bool set_append(const char *name, pzl_node *pieces);

/* The picture of a piece such as "P", "H07" or "soma.V", or NULL. */
const char *set_member_shape(const char *name);

/* The name of the set that a normalised list of pieces spells out, or NULL. */
const char *set_name_of(pzl_job *job, const pzl_node *pieces);

#endif

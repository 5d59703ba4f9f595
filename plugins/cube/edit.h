/* Edits of a cube's moves. */
#ifndef CUBE_EDIT_H
#define CUBE_EDIT_H

#include <pzl/plugin.h>

extern const pzl_edit cube_edit;

#endif

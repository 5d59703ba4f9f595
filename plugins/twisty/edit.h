/* The edits `invert` and `cancel`. */
#ifndef TWISTY_EDIT_H
#define TWISTY_EDIT_H

#include <pzl/plugin.h>

extern const pzl_edit twisty_edit;

#endif

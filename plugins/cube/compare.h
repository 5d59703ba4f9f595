/* What `verify --duplicates` and `pzl diff` go by. */
#ifndef CUBE_COMPARE_H
#define CUBE_COMPARE_H

#include <pzl/compare.h>

extern const pzl_compare cube_compare;

#endif

/* Crosswords for `pzl diff` and `verify --duplicates`. */
#ifndef CROSSWORD_COMPARE_H
#define CROSSWORD_COMPARE_H

#include <pzl/compare.h>

extern const pzl_compare crossword_compare;

#endif

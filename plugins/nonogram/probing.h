/* The fast search for nonograms. */
#ifndef NONOGRAM_PROBING_H
#define NONOGRAM_PROBING_H

#include <pzl/kits/rules.h>

pzl_result nonogram_search(const pzl_board *board, pzl_search *search);

#endif

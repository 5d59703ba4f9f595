/* The puzzles that --key names: one, several in a file, or a folder of them. */
#ifndef CROSSWORD_VERIFY_KEYS_H
#define CROSSWORD_VERIFY_KEYS_H

#include <pzl/kits/crossword.h>

/* The key with the attempt's `id`, else the one with its pattern. It is of the same size, and is shared by the threads
 * of the run. If there is none, or more than one, that has been reported. */
pzl_result find_key(const struct crossword *attempt, const struct crossword **key);

#endif

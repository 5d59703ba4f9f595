/* The keys and the words of a crossword document. Each list has spaces between its words, as pzl_known_keys wants. */
#ifndef PZL_KITS_CROSSWORD_KEYS_H
#define PZL_KITS_CROSSWORD_KEYS_H

#include <pzl/plugin.h>

#define CROSSWORD_HOST_KEYS "pzl type title author copyright notes language"
#define CROSSWORD_OWN_KEYS                                                                                             \
    "editor publisher date difficulty url intro explanation html diagramless locked grid player timer headings clues " \
    "cells"
#define CROSSWORD_SHORT_KEYS "size slots"
#define CROSSWORD_ROOT_KEYS CROSSWORD_HOST_KEYS " " CROSSWORD_OWN_KEYS " " CROSSWORD_SHORT_KEYS
#define CROSSWORD_BOOKKEEPING_KEYS "solution generated"
#define CROSSWORD_FORMAT_KEYS "puz acrosstext ipuz jpz xd exolve"
#define CROSSWORD_CELL_KEYS "at rebus alternatives circle shade bars given number player marks diagramless"
#define CROSSWORD_CLUE_KEYS "number clue label html answer enumeration continued cells annotation hints"
#define CROSSWORD_REFERENCE_KEYS "direction number"
#define CROSSWORD_TIMER_KEYS "seconds running"

/* In the order of their bits. */
#define CROSSWORD_SIDE_NAMES "top right bottom left"
#define CROSSWORD_MARK_NAMES "revealed wrong was-wrong correct"

/* A word's position in a list, or -1. */
int crossword_word_index(const char *words, const char *word, size_t length);

bool crossword_is_key(const char *keys, const char *key);

/* Copies the keys of a map that are not in the list. */
void crossword_copy_unknown(pzl_node *to, const pzl_node *from, const char *keys);

bool crossword_has_unknown(const pzl_node *map, const char *keys);

#endif

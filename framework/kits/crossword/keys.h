/* The keys and the words of a crossword document. Each list has spaces between its words, as pzl_known_keys wants. */
#ifndef CROSSWORD_KIT_KEYS_H
#define CROSSWORD_KIT_KEYS_H

#define CROSSWORD_HOST_KEYS "pzl type title author copyright notes language"
#define CROSSWORD_OWN_KEYS                                                                                             \
    "editor publisher date difficulty url intro explanation html diagramless locked grid player timer headings clues " \
    "cells"
#define CROSSWORD_SHORT_KEYS "size slots"
#define CROSSWORD_ROOT_KEYS CROSSWORD_HOST_KEYS " " CROSSWORD_OWN_KEYS " " CROSSWORD_SHORT_KEYS
#define CROSSWORD_BOOKKEEPING_KEYS "solution generated count symmetry banned worksheet"
#define CROSSWORD_CELL_KEYS "at rebus alternatives circle shade bars given number player marks diagramless"
#define CROSSWORD_CLUE_KEYS "number clue label html answer enumeration continued cells annotation hints"
#define CROSSWORD_REFERENCE_KEYS "direction number"
#define CROSSWORD_TIMER_KEYS "seconds running"

/* The maps within a format's own, as `enum crossword_kept_kind` lays them out. */
#define CROSSWORD_CONTENT_KEY "extra"
#define CROSSWORD_SECRET_KEY "solution"

/* In the order of their bits. */
#define CROSSWORD_SIDE_NAMES "top right bottom left"
#define CROSSWORD_MARK_NAMES "revealed wrong was-wrong correct"

#endif

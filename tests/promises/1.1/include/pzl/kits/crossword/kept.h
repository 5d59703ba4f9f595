/* Where a reader puts what the crossword model has no place for, so that it can be written back. */
#ifndef PZL_KITS_CROSSWORD_KEPT_H
#define PZL_KITS_CROSSWORD_KEPT_H

#include <pzl/kits/crossword/puzzle.h>

enum crossword_kept_kind {
    CROSSWORD_KEPT_SPELLING, /* how the file put things; other formats drop it in silence */
    CROSSWORD_KEPT_CONTENT,  /* other formats report it as lost */
    CROSSWORD_KEPT_SECRET    /* content that gives answers away, which --no-solution removes */
};

/* Tells the host how these are laid out. A format exports it as its PZL_KEYS, even if it keeps nothing. */
extern const pzl_keys crossword_kept_keys;

/* The map for one kind of thing in the `node` of a puzzle, a cell or a clue. All is made when it is first asked for, so
 * ask only to put something in. NULL marks the job. */
pzl_node *crossword_kept_store(struct crossword *puzzle, const pzl_node **node, const char *format,
                               enum crossword_kept_kind kind);

/* The same map for a writer, or NULL. */
const pzl_node *crossword_kept_find(const pzl_node *node, const char *format, enum crossword_kept_kind kind);

/* The map under a key, made if it is not there. */
pzl_node *crossword_kept_map(pzl_node *parent, const char *key);

/* Puts a text under a key that a file may repeat: a second one makes the value a list. */
void crossword_kept_add(pzl_node *map, const char *key, const char *text);

/* The texts of such a value, one by one; NULL after the last. */
const char *crossword_kept_nth(const pzl_node *value, size_t index);

/* The text under a key of one kind, or NULL. */
const char *crossword_kept_text(const pzl_node *node, const char *format, enum crossword_kept_kind kind,
                                const char *key);

/* ---- Lists of keys, with spaces between them ---- */

/* A word's position in a list, or -1. */
int crossword_word_index(const char *words, const char *word, size_t length);

bool crossword_is_key(const char *keys, const char *key);

/* Whether a map has keys that are not in the list; and copying them. */
bool crossword_has_unknown(const pzl_node *map, const char *keys);
void crossword_copy_unknown(pzl_node *to, const pzl_node *from, const char *keys);

#endif

/* Documents: the one tree that formats and types meet at. Include pzl/plugin.h or pzl/pzl.h, not this.
 *
 * Every node is made inside a parent and belongs to that parent's document. Nodes and their texts stay valid, even
 * once replaced or removed, until the document is emitted or its job ends. Many threads may read one document as long
 * as none changes it.
 *
 * Every function takes NULL for a node: readers answer "absent", and writers do nothing. When memory runs out a writer
 * returns NULL and marks the job, which then ends as PZL_NO_MEMORY. So code that builds a tree checks nothing. */
#ifndef PZL_TREE_H
#define PZL_TREE_H

#include <pzl/base.h>

typedef enum pzl_kind { PZL_ABSENT, PZL_NULL, PZL_BOOL, PZL_NUMBER, PZL_TEXT, PZL_LIST, PZL_MAP } pzl_kind;

/* Lists and maps nest this deep at most. */
enum { PZL_MAX_DEPTH = 64 };

/* ---- Reading ---- */

PZL_API pzl_kind pzl_kind_of(const pzl_node *node);

/* The number of items in a list or a map; 0 for anything else. */
PZL_API size_t pzl_count(const pzl_node *node);

/* The value at a position in a list or a map, and the key at a position in a map. NULL past the end. As with strchr,
 * the result may be changed only if the argument may. */
PZL_API pzl_node *pzl_item(const pzl_node *node, size_t index);
PZL_API const char *pzl_key(const pzl_node *map, size_t index);

/* The value under a key, or NULL. */
PZL_API pzl_node *pzl_get(const pzl_node *map, const char *key);

/* The value at a dotted path such as "solution.moves" or "clues.across.0.clue", or NULL. */
PZL_API pzl_node *pzl_find(const pzl_node *node, const char *path);

/* Whether the key is there with a value: a null is none, unless it is spelt NULL or Null. */
PZL_API bool pzl_has(const pzl_node *map, const char *key);

/* A scalar as it was spelt, whatever its kind, so the answers TRUE, NULL and 12 are text to whoever asks for text.
 * NULL for a list, a map, and a null spelt null, ~ or not at all. Always UTF-8 in NFC. */
PZL_API const char *pzl_text(const pzl_node *node);

/* pzl_text of each of the first `count` items of a list, in one call: for the rows of a grid. */
PZL_API void pzl_texts(const pzl_node *list, const char **texts, size_t count);

/* A scalar as a whole number (also when it is text, such as "007" or "+3"), else the fallback. */
PZL_API int64_t pzl_int(const pzl_node *node, int64_t fallback);

/* A scalar as a boolean (true, yes, on, 1 and their opposites, in any case), else the fallback. */
PZL_API bool pzl_bool(const pzl_node *node, bool fallback);

/* Where the node stands in its source, counted from 1; 0 if that is not known. */
PZL_API size_t pzl_line_of(const pzl_node *node);
PZL_API size_t pzl_column_of(const pzl_node *node);

/* Whether two trees have the same kinds and values. The order of keys does not count. */
PZL_API bool pzl_equal(const pzl_node *one, const pzl_node *other);

/* ---- Writing ----
 *
 * Each pzl_put function makes a value in `parent` and returns it. In a list the key is NULL and the value is appended.
 * In a map a value under an existing key takes over the old value's position and its place in the source. Keys and
 * texts are copied and composed to NFC, and bytes that are not UTF-8 become U+FFFD. A NULL text puts nothing. */

/* A new, empty map: the root of a document that the job owns. */
PZL_API pzl_node *pzl_document(pzl_job *job);

/* A new document with a copy of all that a map holds. */
PZL_API pzl_node *pzl_clone(pzl_job *job, const pzl_node *map);

/* Frees a document before its job ends. */
PZL_API void pzl_discard(pzl_node *document);

PZL_API pzl_node *pzl_put_text(pzl_node *parent, const char *key, const char *text);
PZL_API pzl_node *pzl_put_span(pzl_node *parent, const char *key, const char *text, size_t length);
PZL_API pzl_node *pzl_put_format(pzl_node *parent, const char *key, const char *format, ...) PZL_PRINTF(3, 4);
PZL_API pzl_node *pzl_put_int(pzl_node *parent, const char *key, int64_t value);
PZL_API pzl_node *pzl_put_bool(pzl_node *parent, const char *key, bool value);
PZL_API pzl_node *pzl_put_null(pzl_node *parent, const char *key);
PZL_API pzl_node *pzl_put_list(pzl_node *parent, const char *key);
PZL_API pzl_node *pzl_put_map(pzl_node *parent, const char *key);

/* An unquoted scalar. It keeps its spelling, and has the kind that pzl_bare_kind gives. This is also the way to put a
 * fraction, or a whole number of any size. */
PZL_API pzl_node *pzl_put_bare(pzl_node *parent, const char *key, const char *text);

/* A number if it is spelt as in JSON; a boolean for true and false; null for null, ~ and nothing; else text. */
PZL_API pzl_kind pzl_bare_kind(const char *text);

/* A deep copy, places included, of a node from any document. */
PZL_API pzl_node *pzl_put_copy(pzl_node *parent, const char *key, const pzl_node *node);

/* Parses one JSON value. Numbers keep their spelling, and nodes get places, counted on from `line` and `column` (0 for
 * no places). Bad JSON and a key that stands twice are reported as `malformed`, and give NULL. With a map
 * and no key, the value must be an object, and its members go into that map. */
PZL_API pzl_node *pzl_put_json(pzl_node *parent, const char *key, const char *json, size_t length, size_t line,
                               size_t column);

PZL_API void pzl_remove(pzl_node *map, const char *key);

/* Records where a node stands in its source, and returns the node. */
PZL_API pzl_node *pzl_set_place(pzl_node *node, size_t line, size_t column);

/* ---- Models ----
 *
 * A module that has turned a document into structs of its own can leave them with it, to save the next step building
 * them again. Any change to the document drops them, but for its `pzl` and `type`, the order of keys, and places. A
 * copy has none. So a module must always be ready to build its model anew. */

/* Zeroed memory that lasts as long as the document, aligned for any standard type. NULL marks the job. */
PZL_API void *pzl_alloc_in(pzl_node *document, size_t count, size_t size);

/* The document may go to another job and thread, so the model must point only to the document's nodes and texts, to
 * memory from pzl_alloc_in, and to constants. `layout` is a constant text that names the exact layout of the structs,
 * and starts with the type's name: another module gets the model only if it asks with the same. */
PZL_API void pzl_attach(pzl_node *document, const char *layout, void *model);

/* Takes the model away, or gives NULL. Only one caller gets it, even among threads, and may then change it. */
PZL_API void *pzl_detach(const pzl_node *document, const char *layout);

/* ---- Normalising ----
 *
 * Each pzl_need function checks one key and rewrites its value in the canonical kind. If the key is missing or its
 * value will not do, it reports `malformed` at the right place and returns NULL or false. Guard an optional key with
 * pzl_has, since a key that is needed as text is that even if it is spelt null. */

PZL_API const char *pzl_need_text(pzl_node *map, const char *key);
PZL_API bool pzl_need_int(pzl_node *map, const char *key, int64_t min, int64_t max);
PZL_API bool pzl_need_bool(pzl_node *map, const char *key);
PZL_API pzl_node *pzl_need_list(pzl_node *map, const char *key);
PZL_API pzl_node *pzl_need_map(pzl_node *map, const char *key);

/* One of the choices, written as "L|R" and matched in any case. Returns it as the choices spell it. */
PZL_API const char *pzl_need_choice(pzl_node *map, const char *key, const char *choices);

/* Multi-line text or a list of rows. The result has a line feed after every row, no white space at either end of a
 * row, and no blank row at the top or the bottom. A picture typed in a block has the place of its first row. */
PZL_API const char *pzl_need_picture(pzl_node *map, const char *key);

/* Says which keys, separated by spaces, a map is meant to have. They are moved to the front in that order. Other keys
 * stay, and one that looks like a misspelling gets the warning `unknown-key`. At the root of a puzzle the host adds
 * the keys that all puzzles have. */
PZL_API void pzl_known_keys(pzl_node *map, const char *keys);

#endif

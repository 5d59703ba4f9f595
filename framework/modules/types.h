/* Puzzle types, and what all their documents have in common. */
#ifndef MODULES_TYPES_H
#define MODULES_TYPES_H

#include "modules/registry.h"

enum { SCHEMA_VERSION = 1 };

/* "; did you mean cube?", or else the list of types. */
const char *type_hint(pzl_job *job, const char *name);

/* The type that a word names, or NULL. */
struct registration *type_named_by(pzl_job *job, const char *word);

/* Says that there is no such type, as bad usage. */
pzl_result type_unknown(pzl_job *job, const char *name);

/* Checks that there is such a type, that it generates, and that the options suit it. */
pzl_result type_check_generator(pzl_job *job, const char *name);

/* Whether a document that has just been read is meant as a puzzle, sound or not. */
bool looks_like_puzzle(pzl_job *job, const pzl_node *document);

/* Whether a text has the name of an installed type in it. */
bool mentions_type(pzl_job *job, const char *text);

/* pzl_normalise, which also gives the puzzle's type. */
pzl_result puzzle_normalise(pzl_job *job, pzl_node *puzzle, const pzl_type **type);

static inline const char *puzzle_type_name(const pzl_node *puzzle)
{
    return pzl_text(pzl_get(puzzle, "type"));
}

#endif

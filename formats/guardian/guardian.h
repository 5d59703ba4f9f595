#ifndef GUARDIAN_H
#define GUARDIAN_H

#include "feed.h"

#define GUARDIAN "guardian"

pzl_result guardian_read(pzl_job *job, pzl_input *input);
pzl_result guardian_write(pzl_job *job, const pzl_node *document, pzl_buffer *out);

/* False unless the text is "across" or "down". */
bool guardian_direction(const char *text, enum crossword_direction *direction);

/* Links the clues, once each entry has been given one in turn. */
bool guardian_read_groups(struct crossword *puzzle, const pzl_node *entries);

/* The keys that say where a puzzle stands on the Guardian's site, which are kept as spelling. */
#define GUARDIAN_BOOKKEEPING "id number webPublicationDate dateSolutionAvailable crosswordType pdf"

#endif

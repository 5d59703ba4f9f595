/* Reads a roster: a name a row, as plain text or a table. */
#ifndef CROSSWORD_CONSTRUCT_PUPILS_H
#define CROSSWORD_CONSTRUCT_PUPILS_H

#include <pzl/plugin.h>

enum { MOST_PUPILS = 1000 };

/* Appends at least one name to the list, or reports why not. */
pzl_result read_pupils(pzl_job *job, const char *path, pzl_node *names);

#endif

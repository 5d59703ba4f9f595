/* One call on a context: a request whose items and messages are gathered into one result. */
#ifndef CONTEXT_OPERATION_H
#define CONTEXT_OPERATION_H

#include "context/item.h"

struct operation {
    struct request request;
    pzl_job *caller;
    pzl_buffer *out;  /* for what a command would print */
    pzl_job messages; /* has the request's messages as findings; used under the reporter's lock */
    pzl_node *result;
    pzl_node *puzzles; /* the result's list, if it is to have one */
};

/* Whether the operation may go on. Either way it must be ended, and must not move in memory until then. */
bool operation_begin(struct operation *operation, pzl_job *caller, const char *command, const char *const *options);

/* Refuses the options that say where to write. */
bool operation_writes_nothing(struct operation *operation);

/* Makes the result list the puzzles that are ready to be written. */
void operation_list_puzzles(struct operation *operation);

/* An item with a copy of the puzzle. NULL if memory has run out, or the puzzle is no map, which is reported. */
struct item *operation_item(struct operation *operation, const pzl_node *puzzle, size_t index);

/* Adds an item to the result, and frees it. `context` is the operation. */
void operation_take(struct item *item, void *context);

/* Gives the result to the caller's job. */
pzl_node *operation_end(struct operation *operation);

#endif

/* The inside of a run: one command line, as a request on a context. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "job/request.h"

struct pzl_run {
    struct request request;
    pzl_context *own_context; /* if it was given none */
};

/* False after saying that there is no such command. */
bool command_exists(struct request *request);

pzl_status command_execute(struct request *request);

#endif

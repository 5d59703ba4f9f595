/* A worker process: it runs commands in one confined context, whose only files are those of the store.
 *
 * A call is a map in JSON, and then a zero byte.
 *     words      a command line, without `pzl`
 *     inputs     files that come before its other arguments: maps of `name`, and `puzzle` (a tree) or `bytes` (base64)
 *     trees      true to get puzzles as trees, not as output; with `scenes` each comes with its solved scene
 *     zip        a suffix. The command is run on each input by itself, and the output is a zip of the results.
 *
 * The answer is a line of JSON for each event, and then a zero byte. An event has `output` (base64), `puzzle`,
 * `report`, `message` and `severity`, or `progress`. The last has `status`. */
#ifndef SERVER_WORKER_H
#define SERVER_WORKER_H

#include <pzl/pzl.h>

#define WORKER_OPTION "--worker"
enum { WORKER_CHANNEL = 3 };

/* Answers calls until the server has gone. */
pzl_status worker_serve(void);

/* NULL appends nothing. False if it is not base64. */
bool append_from_base64(pzl_job *job, pzl_buffer *out, const char *text);

#endif

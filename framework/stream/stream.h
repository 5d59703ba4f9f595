/* The commands that deal in puzzles: sources are read, each puzzle is processed, and the results are delivered. */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "job/request.h"

pzl_status stream_execute(struct request *request);

#endif

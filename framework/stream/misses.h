/* Adds up `stats.missed` over the reports of a run: what a class got wrong. */
#ifndef STREAM_MISSES_H
#define STREAM_MISSES_H

#include <pzl/plugin.h>

/* A zeroed one is empty. */
struct misses {
    pzl_node *counts; /* for each thing that was asked: how often it was missed, and how often asked */
    size_t reports;
};

/* `owner` must be the same each time. */
void misses_add(struct misses *misses, pzl_job *owner, const pzl_node *stats);

/* A line that names them, the most missed first. NULL for fewer than two reports. */
const char *misses_summary(const struct misses *misses, pzl_job *owner);

#endif

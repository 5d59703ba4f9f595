/* The reports of `verify` as a table. Its columns are known only at the end, so rows wait in a temporary file. */
#ifndef STREAM_TABLE_H
#define STREAM_TABLE_H

#include <stdio.h>

#include "context/sink.h"

/* Zeroed while it is closed. */
struct table {
    FILE *rows;
    pzl_node *columns; /* a map with a key for each */
};

/* Each of these says why it failed, ends the request, and returns false. The table lasts as long as `owner`. */
bool table_open(struct table *table, pzl_job *owner);
bool table_add(struct table *table, struct item *item);
bool table_write(struct table *table, struct sink *sink);

#endif

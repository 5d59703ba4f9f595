/* Turning one source into items. */
#ifndef STREAM_READING_H
#define STREAM_READING_H

#include "context/item.h"
#include "stream/sources.h"

/* `last` says that no other item of the run is likely to follow. */
typedef void item_handler(struct item *item, bool last, void *context);

/* Passes on the source's items in order, ending with ITEM_SOURCE_END. `format` is zeroed if it is to be found. */
void source_read(struct request *request, const struct source *source, struct format format, item_handler *handle,
                 void *context);

#endif

/* `verify --duplicates`. Of each puzzle only its fingerprint and its place are kept. */
#ifndef STREAM_DUPLICATES_H
#define STREAM_DUPLICATES_H

#include "context/item.h"

/* Zeroed at first. */
struct duplicates {
    struct first_seen *puzzles;
    uint32_t *slots;
    size_t count, capacity;
};

/* Warns if the item repeats an earlier one, and else remembers it in the memory of `owner`. */
void duplicates_check(struct duplicates *duplicates, pzl_job *owner, struct item *item);

#endif

/* What a command does to one puzzle. */
#ifndef CONTEXT_PROCESS_H
#define CONTEXT_PROCESS_H

#include "context/target.h"

/* Generates, solves, verifies or just checks the item's puzzle, and delivers it with any solutions that it lists. */
void process_puzzle(struct item *item, const struct target *target, const struct recipient *recipient);

#endif

/* The parts of the tree that report findings: reading JSON, and checking keys. */
#ifndef PARSE_PARSE_H
#define PARSE_PARSE_H

#include "tree/node.h"

/* Like pzl_put_json without places, but bad JSON is not reported. What came before the fault stays. */
pzl_node *put_json_quietly(pzl_node *parent, const char *key, const char *json, size_t length);

/* Moves the keys that are listed, separated by spaces, to positions from `first` on. Returns the position after them.
 */
size_t map_order_keys(pzl_node *map, const char *keys, size_t first);

#endif

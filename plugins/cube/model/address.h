/* The addresses at which alg.cubing.net and Twizzle show a scramble and its solution. They are only text. */
#ifndef CUBE_ADDRESS_H
#define CUBE_ADDRESS_H

#include <pzl/plugin.h>

bool address_is_meant(const char *text);

/* Replaces an address in `scramble` by what it holds: the scramble, and perhaps the size and a solution. */
pzl_result address_expand(pzl_job *job, pzl_node *puzzle);

/* `site` is "twizzle" or "alg.cubing.net". */
pzl_result address_write(pzl_job *job, const pzl_node *puzzle, const char *site, pzl_buffer *out);

#endif

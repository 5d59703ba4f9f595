/* The data that formats keep in a puzzle under their own names. */
#ifndef MODULES_CODEC_KEYS_H
#define MODULES_CODEC_KEYS_H

#include <pzl/plugin.h>

/* Removes from a normalised puzzle whatever a format has kept that could give the solution away. */
void codec_keys_conceal(pzl_job *job, pzl_node *puzzle);

#endif

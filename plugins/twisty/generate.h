/* Scrambles. */
#ifndef TWISTY_GENERATE_H
#define TWISTY_GENERATE_H

#include <pzl/plugin.h>

pzl_result twisty_generate(pzl_job *job, pzl_node *puzzle);

#endif

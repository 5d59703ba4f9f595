/* Checking a cube, its solution, and what that claims. */
#ifndef CUBE_VERIFY_H
#define CUBE_VERIFY_H

#include <pzl/plugin.h>

pzl_result cube_verify(pzl_job *job, const pzl_node *puzzle);

#endif

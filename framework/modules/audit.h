/* --audit, for plugin authors: an option that is read but not declared can never be given, or is misspelt. */
#ifndef MODULES_AUDIT_H
#define MODULES_AUDIT_H

#include "job/request.h"

pzl_result audit_begin(struct request *request);

/* Warns of what was asked for and is declared neither by the host nor by a module that was used. */
void audit_end(struct request *request);

#endif

/* A class set: one version of a puzzle for each name of --roster. */
#ifndef CROSSWORD_CONSTRUCT_ROSTER_H
#define CROSSWORD_CONSTRUCT_ROSTER_H

#include "construct/settings.h"

typedef pzl_result version_maker(pzl_job *job, const struct settings *settings, pzl_node *document);

/* Emits a copy of `document` for each pupil, filled in by `make`, with `pupil` and `id`. */
pzl_result generate_class_set(pzl_job *job, struct settings *settings, version_maker *make, const pzl_node *document);

#endif

/* The rules that every plugin follows. Each runs in a child process. */
#ifndef PLUGIN_RULES_H
#define PLUGIN_RULES_H

#include "plugin/trial.h"

/* A type or a format under test. */
struct subject {
    const char *name;
    const pzl_node *entry;   /* what `pzl list --json` says of it */
    const pzl_node *puzzles; /* a list of sound ones that it can take */
};

struct rule {
    const char *name;
    const char *needs; /* the keys of `entry` that must be true, separated by spaces */
    bool needs_puzzles;
    /* NULL if it holds, and else what is wrong. */
    const char *(*check)(pzl_job *job, const struct subject *subject);
};

/* The subject's puzzles, with solutions where it can find them. */
const pzl_node *solved_samples(pzl_job *job, const struct subject *type);

/* Rules for types that have files of their own. */
const char *wrong_answers_are_refused(pzl_job *job, const struct subject *type);
const char *scenes_have_known_keys(pzl_job *job, const struct subject *type);
const char *controls_are_sound(pzl_job *job, const struct subject *type);
const char *pictures_hide_the_solution(pzl_job *job, const struct subject *type);
const char *it_can_be_played(pzl_job *job, const struct subject *type);

/* Each ends with {0}. */
extern const struct rule type_rules[], format_rules[];

#endif

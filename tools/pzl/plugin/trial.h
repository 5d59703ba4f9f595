/* One run of the library, with all that it says collected. */
#ifndef PLUGIN_TRIAL_H
#define PLUGIN_TRIAL_H

#include <pzl/pzl.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* It all belongs to the job. */
struct trial {
    pzl_status status;
    pzl_buffer *output;
    pzl_node *documents; /* the output as a list, if the last word asked for JSON */
    pzl_buffer *said;    /* every finding and message, a line each */
    pzl_buffer *error;   /* the first that was an error */
};

/* A run in the one context that all trials share. */
pzl_run *trial_new_run(const char *command, const pzl_listener *listener);

/* `words` are a command line, and `input`, unless it is NULL, is given as a file after them. */
struct trial trial_run(pzl_job *job, const pzl_buffer *input, const char *const *words);

/* The same, interrupted just after it starts. `seconds` is how much CPU time it used after that. */
struct trial trial_interrupt(pzl_job *job, const pzl_buffer *input, const char *const *words, double *seconds);

/* NULL if it ended with status 0, and else "`doing`: why". */
const char *trial_fault(pzl_job *job, const struct trial *trial, const char *doing);

/* Makes a trial whose words include --audit, and gives its first complaint or NULL. */
const char *undeclared_option(pzl_job *job, const pzl_buffer *input, const char *const *words);

pzl_buffer *as_json(pzl_job *job, const pzl_node *node);

#endif

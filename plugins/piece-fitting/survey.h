/* Going through the distinct assemblies of a packing, on all threads, and sorting out those that come apart. */
#ifndef PIECES_SURVEY_H
#define PIECES_SURVEY_H

#include "packing.h"

struct survey {
    pzl_cover_shard shard;
    uint64_t budget;
    bool disassemble; /* accept only those that come apart, and find their moves where they are passed on */
    uint64_t enough;  /* 0, or stop once so many are accepted */
    bool alone;       /* on this thread only, so that `steps` and what a budget cuts off never vary */

    /* NULL, or gets each that is accepted, with the job of its thread. */
    pzl_result (*take)(pzl_job *job, const struct fitting_solution *solution, void *context);
    void *context;

    /* The results. With `enough` at 1, `first` is the first accepted in an order that the threads do not change. */
    uint64_t all, distinct, accepted, steps;
    bool over_budget;
    struct fitting_solution first;
};

pzl_result survey_run(pzl_job *job, const struct problem *problem, struct survey *survey);

/* Whether --disassemble is given and can be followed on the puzzle's lattice. Warns if it cannot. */
bool disassembly_wanted(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting);

/* Says so if the pieces are solid and nobody has shown that they can be put together. */
void note_assembly_only(pzl_job *job, const struct fitting *fitting);

/* Reports that a puzzle has assemblies but no solution. */
pzl_result report_inseparable(pzl_job *job, const pzl_node *puzzle, uint64_t assemblies);

#endif

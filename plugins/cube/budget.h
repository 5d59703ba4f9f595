/* Which tables a search gets: those that repay building or loading them, within what the user allows. */
#ifndef CUBE_BUDGET_H
#define CUBE_BUDGET_H

#include "search/optimal.h"

enum table_choice { TABLES_AUTO, TABLES_SMALL, TABLES_LARGE };

struct budget {
    enum table_choice choice;
    const char *memory; /* for one pattern database, as pzl_perm_memory reads it */
};

/* Reads --tables and --memory. */
pzl_result budget_read(pzl_job *job, struct budget *budget);

/* The tables for a two-phase search to this depth. */
pzl_result budget_phase_tables(pzl_job *job, const struct budget *budget, int depth, struct phase_tables *tables);

/* The tables for an exhaustive search of this length. `patterns.words` is NULL if near_search should do without.
 * Any length gets the large tables if the user asked for them. */
pzl_result budget_optimal_tables(pzl_job *job, const struct budget *budget, int length, struct optimal_tables *tables);

#endif

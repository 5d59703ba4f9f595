#include "budget.h"

#include <string.h>

/* A puzzle's position in its input is the only sign of how many more will come. */
enum { SEVERAL_CUBES = 8, MANY_CUBES = 500, LONG_TWO_PHASE_DEPTH = 12 };

/* A build is not begun unless --timeout leaves this many times its estimate. */
enum { TIME_MARGIN = 3 };

/* The lengths from which a pattern database repays loading, and building. Each length takes 13 times as long as the one
 * before, so among several cubes it pays one length sooner. */
static const struct {
    int load, build;
} repays_from[PATTERN_TIERS] = {[PATTERNS_SMALL] = {13, 14}, [PATTERNS_MEDIUM] = {16, 17}, [PATTERNS_LARGE] = {16, 17}};

pzl_result budget_read(pzl_job *job, struct budget *budget)
{
    const char *choice = pzl_option_text(job, "tables", "auto");
    budget->choice = strcmp(choice, "large") == 0   ? TABLES_LARGE
                     : strcmp(choice, "small") == 0 ? TABLES_SMALL
                                                    : TABLES_AUTO;
    budget->memory = pzl_option_text(job, "memory", NULL);
    bool is_size = !budget->memory || pzl_perm_memory(budget->memory) >= 0;
    return is_size ? PZL_DONE : pzl_usage(job, "--memory takes a size such as 512M or 2G");
}

static bool is_chosen(pzl_job *job, const pzl_table *table, bool repays_loading, bool repays_building)
{
    if (repays_building && pzl_time_left(job) > TIME_MARGIN * table->seconds / (double)pzl_threads(job))
        return true;
    return repays_loading && pzl_table_ready(job, table);
}

pzl_result budget_phase_tables(pzl_job *job, const struct budget *budget, int depth, struct phase_tables *tables)
{
    bool builds = budget->choice == TABLES_LARGE || pzl_index(job) >= MANY_CUBES;
    bool loads = builds || pzl_index(job) >= SEVERAL_CUBES || depth >= LONG_TWO_PHASE_DEPTH;
    bool large = budget->choice != TABLES_SMALL && is_chosen(job, phase_table(PHASE_LARGE), loads, builds);
    return phase_tables_load(job, large ? PHASE_LARGE : PHASE_SMALL, tables);
}

pzl_result budget_optimal_tables(pzl_job *job, const struct budget *budget, int length, struct optimal_tables *tables)
{
    *tables = (struct optimal_tables){.locate = probes_best_locator()};
    pzl_result result = budget_phase_tables(job, budget, 0, &tables->phases);
    if (result != PZL_DONE)
        return result;
    int effort = budget->choice == TABLES_LARGE ? OPTIMAL_LONGEST : length + (pzl_index(job) >= SEVERAL_CUBES);
    double memory = pzl_perm_memory(budget->memory);
    for (int tier = budget->choice == TABLES_SMALL ? PATTERNS_SMALL : PATTERNS_LARGE; tier >= 0; tier--) {
        const pzl_table *table = pattern_table(tier);
        if ((double)table->bytes <= memory &&
            is_chosen(job, table, effort >= repays_from[tier].load, effort >= repays_from[tier].build))
            return patterns_load(job, tier, &tables->patterns);
    }
    return PZL_DONE;
}

#include "claims.h"

#include "disassembly/disassembler.h"
#include "survey.h"
#include <pzl/kits/fitting.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool shard_parse(const char *text, pzl_cover_shard *shard)
{
    char *end;
    unsigned long number = strtoul(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || end[0] != '/' || !isdigit((unsigned char)end[1]))
        return false;
    unsigned long total = strtoul(end + 1, &end, 10);
    *shard = (pzl_cover_shard){(uint32_t)number, (uint32_t)total};
    return *end == '\0' && number >= 1 && number <= total && total <= PZL_COVER_MOST_SHARDS;
}

pzl_result count_put(pzl_job *job, const struct fitting *fitting, const pzl_cover_shard *shard, bool disassemble,
                     uint64_t budget, pzl_node *count)
{
    struct problem problem;
    pzl_cover_tally tally = {"0", "0"};
    const char *obstacle = NULL;
    pzl_result result = packing_prepare(job, fitting, true, &problem, &obstacle);
    struct survey survey = {.shard = shard ? *shard : PZL_COVER_WHOLE, .budget = budget, .disassemble = true};
    if (result == PZL_DONE && !obstacle && disassemble) {
        result = survey_run(job, &problem, &survey);
        tally.all = survey.over_budget ? NULL : pzl_format(job, "%" PRIu64, survey.all);
        tally.distinct = pzl_format(job, "%" PRIu64, survey.distinct);
    } else if (result == PZL_DONE && !obstacle) {
        result = pzl_cover_count(job, problem.cover, survey.shard, budget, &tally);
    }
    if (result != PZL_DONE)
        return result;
    if (tally.all) {
        pzl_put_bare(count, "all", tally.all);
        pzl_put_bare(count, "distinct", tally.distinct);
        if (disassemble)
            pzl_put_int(count, "separable", (int64_t)survey.accepted);
    }
    if (shard) {
        pzl_put_format(count, "shard", "%u/%u", shard->number, shard->total);
        pzl_put_format(count, "puzzle", "%016" PRIx64, problem_hash(&problem));
    }
    return pzl_checked(job, PZL_DONE);
}

/* A count's digits without leading zeros, or NULL if it is no count. */
static const char *digits_of(const pzl_node *node)
{
    const char *text = pzl_text(node);
    if (!text || !*text || text[strspn(text, "0123456789")])
        return NULL;
    while (text[0] == '0' && text[1])
        text++;
    return text;
}

static bool is_less(const char *digits, const char *other)
{
    return strlen(digits) != strlen(other) ? strlen(digits) < strlen(other) : strcmp(digits, other) < 0;
}

/* Each is at most the one before it. */
static const char *const FIGURES[] = {"all", "distinct", "separable"};
enum { ALL, DISTINCT, SEPARABLE, FIGURE_COUNT };

/* Finds what is wrong without a search. */
static struct ruling judge_by_sight(pzl_job *job, const pzl_node *count, bool solved)
{
    const char *before = NULL;
    for (size_t i = 0; i < FIGURE_COUNT; i++) {
        const pzl_node *node = pzl_get(count, FIGURES[i]);
        const char *digits = digits_of(node);
        const char *fault = NULL;
        if (!pzl_has(count, FIGURES[i]))
            continue;
        if (!digits)
            fault = pzl_format(job, "`count.%s` is not a whole number from 0 up", FIGURES[i]);
        else if (before && is_less(digits_of(pzl_get(count, before)), digits))
            fault = pzl_format(job, "`count.%s` is more than `count.%s`", FIGURES[i], before);
        else if (solved && i != SEPARABLE && !pzl_has(count, "shard") && strcmp(digits, "0") == 0)
            fault = pzl_format(job, "`count.%s` is 0, but the puzzle has a solution", FIGURES[i]);
        if (fault)
            return (struct ruling){fault, node, false};
        before = FIGURES[i];
    }
    return (struct ruling){0};
}

static struct ruling compare_counts(pzl_job *job, const pzl_node *count, const pzl_node *truth)
{
    const char *hash = pzl_text(pzl_get(count, "puzzle"));
    if (hash && pzl_has(truth, "puzzle") && strcmp(hash, pzl_text(pzl_get(truth, "puzzle"))) != 0)
        return (struct ruling){"`count` is a shard of another puzzle, or from another version of pzl",
                               pzl_get(count, "puzzle"), false};
    if (!pzl_has(truth, "all"))
        return (struct ruling){.open = true};
    const char *bare = digits_of(count); /* a number alone may be either figure */
    const char *all = pzl_text(pzl_get(truth, FIGURES[ALL]));
    const char *distinct = pzl_text(pzl_get(truth, FIGURES[DISTINCT]));
    if (bare && strcmp(bare, all) != 0 && strcmp(bare, distinct) != 0)
        return (struct ruling){pzl_format(job, "`count` is %s, but there are %s, and %s distinct", bare, all, distinct),
                               count, false};
    for (size_t i = 0; i < FIGURE_COUNT; i++) {
        const pzl_node *node = pzl_get(count, FIGURES[i]);
        const char *real = pzl_text(pzl_get(truth, FIGURES[i]));
        if (digits_of(node) && strcmp(digits_of(node), real) != 0)
            return (struct ruling){
                pzl_format(job, "`count.%s` is %s, but there are %s", FIGURES[i], digits_of(node), real), node, false};
    }
    return (struct ruling){0};
}

pzl_result count_judge(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting, bool solved,
                       uint64_t budget, struct ruling *ruling)
{
    const pzl_node *count = pzl_get(puzzle, "count");
    const char *part = pzl_text(pzl_get(count, "shard"));
    pzl_cover_shard shard = PZL_COVER_WHOLE;
    if (fitting->rule == FITTING_RULE_HOLES)
        *ruling = (struct ruling){"the rule `holes` has no `count`", count, false};
    else if (pzl_kind_of(count) != PZL_MAP && !digits_of(count))
        *ruling = (struct ruling){"`count` is not a whole number from 0 up", count, false};
    else if (pzl_has(count, "shard") && (!part || !shard_parse(part, &shard)))
        *ruling = (struct ruling){"`count.shard` is not K/N, with K from 1 to N", pzl_get(count, "shard"), false};
    else if (pzl_has(count, "separable") && fitting->lattice->slide_count == 0)
        *ruling = (struct ruling){"`count.separable` cannot be known on this lattice", count, false};
    else
        *ruling = judge_by_sight(job, count, solved);
    if (ruling->fault)
        return pzl_checked(job, PZL_DONE);
    pzl_node *truth = pzl_document(job);
    pzl_result result = count_put(job, fitting, part ? &shard : NULL, pzl_has(count, "separable"), budget, truth);
    if (result == PZL_DONE)
        *ruling = compare_counts(job, count, truth);
    return pzl_checked(job, result);
}

static pzl_result load(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                       uint64_t budget, struct disassembler **disassembler)
{
    *disassembler = disassembler_create(job, fitting->lattice, CACHE_FOR_ONE_ASSEMBLY, budget);
    return *disassembler ? disassembler_set(job, *disassembler, fitting, solution) : PZL_NO_MEMORY;
}

pzl_result moves_judge(pzl_job *job, const pzl_node *node, const struct fitting *fitting,
                       const struct fitting_solution *solution, struct ruling *ruling)
{
    struct disassembler *disassembler;
    size_t culprit;
    *ruling = (struct ruling){.node = pzl_get(node, "moves")};
    if (solution->moves && fitting->lattice->slide_count == 0)
        ruling->fault = "pieces slide only on cubes and prisms";
    if (!solution->moves || ruling->fault)
        return PZL_DONE;
    pzl_result result = load(job, fitting, solution, 0, &disassembler);
    if (result != PZL_DONE)
        return result;
    disassembler_replay(job, disassembler, fitting, solution, &ruling->fault, &culprit);
    ruling->node = culprit < solution->move_count ? pzl_item(ruling->node, culprit) : ruling->node;
    return pzl_checked(job, PZL_DONE);
}

/* A level may stop short, as published ones do. */
static bool begins_level(const char *claimed, const char *level)
{
    size_t length = strlen(claimed);
    return length > 0 && strncmp(claimed, level, length) == 0 && (level[length] == '\0' || level[length] == '.');
}

pzl_result level_judge(pzl_job *job, const pzl_node *node, const struct fitting *fitting,
                       const struct fitting_solution *solution, uint64_t budget, struct ruling *ruling)
{
    const char *claimed = pzl_text(pzl_get(node, "level"));
    char level[FITTING_LEVEL_TEXT_SIZE];
    *ruling = (struct ruling){.node = pzl_get(node, "level")};
    if (!claimed)
        return PZL_DONE;
    if (fitting->lattice->slide_count == 0)
        ruling->fault = "a `level` cannot be known on this lattice";
    else if (!isdigit((unsigned char)*claimed) || claimed[strspn(claimed, "0123456789.")])
        ruling->fault = "`level` is not numbers with dots between them, such as 2.1";
    else if (solution->moves && !begins_level(claimed, fitting_moves_level(solution, level)))
        ruling->fault = pzl_format(job, "`level` is %s, but that of the moves is %s", claimed, level);
    if (ruling->fault)
        return pzl_checked(job, PZL_DONE);

    struct disassembler *disassembler;
    struct separation first = {0};
    pzl_result result = load(job, fitting, solution, budget, &disassembler);
    if (result == PZL_DONE)
        result = disassembler_level(job, disassembler, &first);
    if (result == PZL_DONE && first.verdict == COMES_APART && !solution->moves)
        result = disassembler_test(job, disassembler, &first.verdict, &(uint64_t){0});
    ruling->open = first.verdict == NOT_DECIDED;
    if (first.verdict == STAYS_TOGETHER)
        ruling->fault = "the solution has a `level`, but does not come apart";
    else if (!ruling->open && strtoull(claimed, NULL, 10) != first.moves)
        ruling->fault =
            pzl_format(job, "`level` is %s, but the fewest moves to a separation are %zu", claimed, first.moves);
    return pzl_checked(job, result);
}

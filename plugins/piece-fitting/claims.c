#include "claims.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 1200 };

bool shard_parse(const char *text, struct shard *shard)
{
    char *end;
    unsigned long number = strtoul(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || end[0] != '/' || !isdigit((unsigned char)end[1]))
        return false;
    unsigned long total = strtoul(end + 1, &end, 10);
    *shard = (struct shard){(uint32_t)number, (uint32_t)total};
    return *end == '\0' && number >= 1 && number <= total && total <= MOST_SHARDS;
}

pzl_result count_put(pzl_job *job, const struct fitting *fitting, const struct shard *shard, uint64_t budget,
                     pzl_node *count)
{
    struct cover cover;
    struct tally tally = {0};
    const char *obstacle = NULL;
    pzl_result result = packing_prepare(job, fitting, &cover, &obstacle);
    if (result == PZL_DONE && !obstacle)
        result = count_packings(job, &cover, shard ? *shard : WHOLE_SEARCH, budget, &tally);
    if (result != PZL_DONE)
        return result;
    char digits[NATURAL_TEXT_SIZE];
    if (strlen(natural_text(tally.all, digits)) > MOST_DIGITS)
        return pzl_error(job, NULL, "limit", "the count has more than %d digits", MOST_DIGITS);
    if (!tally.over_budget) {
        pzl_put_bare(count, "all", natural_text(tally.all, digits));
        pzl_put_bare(count, "distinct", natural_text(tally.distinct, digits));
    }
    if (shard) {
        pzl_put_format(count, "shard", "%u/%u", shard->number, shard->total);
        pzl_put_format(count, "puzzle", "%016" PRIx64, cover_hash(&cover) + PLAN_VERSION);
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
static const char *const FIGURES[] = {"all", "distinct"};
enum { FIGURE_COUNT = sizeof FIGURES / sizeof *FIGURES };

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
        else if (solved && !pzl_has(count, "shard") && strcmp(digits, "0") == 0)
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
    const char *all = pzl_text(pzl_get(truth, "all"));
    const char *distinct = pzl_text(pzl_get(truth, "distinct"));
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
    struct shard shard = WHOLE_SEARCH;
    if (fitting->rule == RULE_HOLES)
        *ruling = (struct ruling){"the rule `holes` has no `count`", count, false};
    else if (pzl_kind_of(count) != PZL_MAP && !digits_of(count))
        *ruling = (struct ruling){"`count` is not a whole number from 0 up", count, false};
    else if (pzl_has(count, "shard") && (!part || !shard_parse(part, &shard)))
        *ruling = (struct ruling){"`count.shard` is not K/N, with K from 1 to N", pzl_get(count, "shard"), false};
    else
        *ruling = judge_by_sight(job, count, solved);
    if (ruling->fault)
        return pzl_checked(job, PZL_DONE);
    pzl_node *truth = pzl_document(job);
    pzl_result result = count_put(job, fitting, part ? &shard : NULL, budget, truth);
    if (result == PZL_DONE)
        *ruling = compare_counts(job, count, truth);
    return pzl_checked(job, result);
}

#include <string.h>

#include "encode.h"

struct cut {
    struct encoder *encoder;
    const struct constraint *constraint;
    const int *terms;
    const struct regions *regions;
};

static void add_border(const struct cut *cut, const struct region *region)
{
    const pzl_rules *rules = cut->encoder->rules;
    for (int i = 0; i < region->size; i++)
        for (int k = 0; k < rules->neighbour_count; k++) {
            int next = rules->neighbours[cut->regions->members[region->first + i]][k];
            if (next != PZL_NOWHERE && cut->regions->label[next] == PZL_NOWHERE)
                rules_clause_add(cut->encoder, cut->terms[next]);
        }
}

/* Says that one of the region's first members, which hang together, is false. */
static void add_members(const struct cut *cut, const struct region *region, int count)
{
    for (int i = 0; i < count; i++)
        rules_clause_add(cut->encoder, -cut->terms[cut->regions->members[region->first + i]]);
}

/* A member that is certain makes a shorter clause. */
static pzl_fact surest_member(const struct cut *cut, const struct region *region)
{
    const int *members = cut->regions->members + region->first;
    int i = 0;
    while (i + 1 < region->size && encoder_truth(cut->encoder, cut->terms[members[i]]) <= 0)
        i++;
    return cut->terms[members[i]];
}

static void cut_pieces(const struct cut *cut)
{
    const struct region *end = cut->regions->list + cut->regions->count;
    const struct region *largest = cut->regions->list;
    for (const struct region *region = largest; region < end; region++)
        largest = region->size > largest->size ? region : largest;
    for (const struct region *region = cut->regions->list; region < end; region++) {
        const struct region *other = region != largest ? largest : region + 1 < end ? region + 1 : region - 1;
        add_border(cut, region);
        rules_clause(cut->encoder, -surest_member(cut, region), -surest_member(cut, other), NEVER);
    }
}

static void cut_sizes(const struct cut *cut)
{
    for (const struct region *region = cut->regions->list; region < cut->regions->list + cut->regions->count;
         region++) {
        int wanted = rules_wanted_size(cut->constraint, region);
        if (cut->constraint->numbers && !region->seeds) {
            add_border(cut, region);
            rules_clause(cut->encoder, -surest_member(cut, region), NEVER, NEVER);
        } else if (wanted != PZL_CLUE_UNKNOWN && region->size < wanted) {
            add_border(cut, region);
            rules_clause(cut->encoder, -(region->seeds ? cut->terms[region->seed] : surest_member(cut, region)), NEVER,
                         NEVER);
        } else if (wanted != PZL_CLUE_UNKNOWN && region->size > wanted) {
            add_members(cut, region, region->seeds ? region->size : wanted + 1);
            rules_clause_end(cut->encoder);
        }
    }
}

static bool agrees_with_reasoner(const struct encoder *encoder, const uint8_t *answer)
{
    for (int place = 0; place < encoder->rules->board->places; place++)
        if (encoder_truth(encoder, pzl_is(encoder->rules, place, answer[place])) < 0)
            return false;
    return true;
}

/* An answer that has all the edges of a loop has no others, so each loop can be tried alone and then forbidden. */
static void cut_loops(struct cut *cut, const uint8_t *model, uint8_t *alone, pzl_search *search)
{
    pzl_rules *rules = cut->encoder->rules;
    for (int number = 0; number < cut->regions->count && search->found < search->enough; number++) {
        const struct region *loop = &cut->regions->list[number];
        add_members(cut, loop, loop->size);
        rules_clause_end(cut->encoder);
        memset(alone, 0, rules->board->places);
        for (int i = 0; i < loop->size; i++)
            alone[cut->regions->members[loop->first + i]] = 1;
        if (!agrees_with_reasoner(cut->encoder, alone))
            continue;
        if (rules_check(rules, alone))
            pzl_search_found(search, alone);
        /* Checking has used the same arrays. */
        cut->regions = rules_regions(rules, rules_truth(rules, model), cut->constraint);
    }
}

bool rules_cut(struct encoder *encoder, const uint8_t *model, uint8_t *scratch, pzl_search *search)
{
    pzl_rules *rules = encoder->rules;
    bool sound = true;
    for (const struct constraint *rule = rules->constraints; rule < rules->constraints + rules->count; rule++) {
        const int8_t *truth = rule->demand >= DEMAND_CONNECTED ? rules_truth(rules, model) : NULL;
        struct fault fault;
        if (!truth || (rule->demand != DEMAND_LOOP && rules_holds(rules, truth, rule, &fault)))
            continue;
        struct cut cut = {encoder, rule, terms_of(rules, rule), rules_regions(rules, truth, rule)};
        if (rule->demand == DEMAND_LOOP) {
            cut_loops(&cut, model, scratch, search);
            return false;
        }
        (rule->demand == DEMAND_CONNECTED ? cut_pieces : cut_sizes)(&cut);
        sound = false;
    }
    return sound;
}

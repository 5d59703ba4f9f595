/* What follows from the rules about regions and loops. Here a region is made of the terms that are true so far. */
#include "reason.h"

struct shape {
    struct reasoner *reasoner;
    const pzl_rules *rules;
    const struct constraint *constraint;
    const int *terms;
    const struct regions *regions;
    /* For each place. */
    int *queue;
    int *visitor; /* the last region to have reached it, plus 1 */
    int *claim;   /* the region with a seed that it is in or beside, plus 1; or CONTESTED */
};

enum { PLACE_ARRAYS = 3, CONTESTED = -1, SEVERAL = -2 };

static int state_of(const struct shape *shape, int place)
{
    return place == PZL_NOWHERE ? -1 : truth_of(shape->reasoner->truth, shape->terms[place]);
}

/* The one undecided place beside a region, or PZL_NOWHERE, or SEVERAL. With `close` it rules out all of them. */
static int find_exit(const struct shape *shape, const struct region *region, bool close)
{
    int exit = PZL_NOWHERE;
    for (int i = 0; i < region->size; i++)
        for (int k = 0; k < shape->rules->neighbour_count; k++) {
            int next = shape->rules->neighbours[shape->regions->members[region->first + i]][k];
            if (state_of(shape, next) != 0)
                continue;
            if (close)
                conclude(shape->reasoner, -shape->terms[next]);
            else if (exit != PZL_NOWHERE && exit != next)
                return SEVERAL;
            exit = next;
        }
    return exit;
}

static bool must_grow(const struct shape *shape, const struct region *region)
{
    int exit = find_exit(shape, region, false);
    if (exit >= 0)
        conclude(shape->reasoner, shape->terms[exit]);
    return exit != PZL_NOWHERE;
}

/* Visits what a region could take in within some steps, and returns how many places that makes with its own. */
static int visit(const struct shape *shape, int number, int steps)
{
    const struct region *region = &shape->regions->list[number];
    int count = 0;
    for (; count < region->size; count++) {
        shape->queue[count] = shape->regions->members[region->first + count];
        shape->visitor[shape->queue[count]] = number + 1;
    }
    for (int i = 0; steps > 0 && i < count; steps--)
        for (int end = count; i < end; i++)
            for (int k = 0; k < shape->rules->neighbour_count; k++) {
                int next = shape->rules->neighbours[shape->queue[i]][k];
                if (state_of(shape, next) < 0 || shape->visitor[next] == number + 1 ||
                    (shape->claim[next] && shape->claim[next] != number + 1))
                    continue;
                shape->visitor[next] = number + 1;
                shape->queue[count++] = next;
            }
    return count;
}

static bool rule_out_unvisited(const struct shape *shape)
{
    for (int place = 0; place < shape->constraint->count; place++) {
        if (!shape->visitor[place] && state_of(shape, place) > 0)
            return false;
        if (!shape->visitor[place])
            conclude(shape->reasoner, -shape->terms[place]);
    }
    return true;
}

static bool reason_connected(const struct shape *shape)
{
    const struct regions *regions = shape->regions;
    if (regions->count == 0)
        return true;
    for (int i = 0; regions->count > 1 && i < regions->count; i++)
        if (!must_grow(shape, &regions->list[i]))
            return false;
    visit(shape, 0, ANY_STEPS);
    return rule_out_unvisited(shape);
}

static void stake_claims(const struct shape *shape)
{
    for (int place = 0; place < shape->constraint->count; place++) {
        int number = shape->regions->label[place];
        if (number == PZL_NOWHERE || !shape->regions->list[number].seeds)
            continue;
        shape->claim[place] = number + 1;
        for (int k = 0; k < shape->rules->neighbour_count; k++) {
            int next = shape->rules->neighbours[place][k];
            if (state_of(shape, next) == 0)
                shape->claim[next] = !shape->claim[next] || shape->claim[next] == number + 1 ? number + 1 : CONTESTED;
        }
    }
}

static bool reason_sizes(const struct shape *shape)
{
    const int *sizes = shape->constraint->numbers;
    bool all_seeded = true;
    for (int place = 0; sizes && place < shape->constraint->count; place++)
        if (is_seed(sizes[place]) && state_of(shape, place) <= 0) {
            conclude(shape->reasoner, shape->terms[place]);
            all_seeded = false;
        }
    if (!all_seeded)
        return true;
    stake_claims(shape);
    for (int number = 0; number < shape->regions->count; number++) {
        const struct region *region = &shape->regions->list[number];
        int wanted = rules_wanted_size(shape->constraint, region);
        bool is_free = wanted == PZL_CLUE_UNKNOWN;
        if (is_out_of_time(shape->reasoner))
            return true;
        if (region->seeds > 1 || (!is_free && region->size > wanted))
            return false;
        if (region->size == wanted)
            find_exit(shape, region, true);
        else if (!(is_free && region->seeds) && !must_grow(shape, region))
            return false;
        if ((region->seeds || !sizes) && visit(shape, number, is_free ? ANY_STEPS : wanted - region->size) < wanted)
            return false;
    }
    return !sizes || rule_out_unvisited(shape);
}

/* The edges that meet an edge at one of its ends, which is twice its number plus 0 or 1. */
static const int *edges_at(const struct shape *shape, int end)
{
    return shape->rules->neighbours[end / 2] + end % 2 * EDGES_AT_END;
}

static bool meets(const struct shape *shape, int end, int edge)
{
    const int *others = edges_at(shape, end);
    return others[0] == edge || others[1] == edge || others[2] == edge;
}

/* Follows a path from one end of an edge, and returns where it ends; PZL_NOWHERE if it closes. */
static int follow_path(const struct shape *shape, int end, int *length)
{
    for (;;) {
        int next = PZL_NOWHERE;
        for (int k = 0; k < EDGES_AT_END; k++)
            next = state_of(shape, edges_at(shape, end)[k]) > 0 ? edges_at(shape, end)[k] : next;
        if (next == PZL_NOWHERE || shape->visitor[next])
            return next == PZL_NOWHERE ? end : PZL_NOWHERE;
        shape->visitor[next] = true;
        ++*length;
        end = 2 * next + meets(shape, 2 * next, end / 2);
    }
}

/* No path may close while there is another, and one that has closed is all there is. A supposition can change only the
 * paths that it has added to. */
static bool reason_loop(const struct shape *shape)
{
    struct reasoner *reasoner = shape->reasoner;
    for (int i = reasoner->supposing_from; i < reasoner->decided; i++) {
        int edge = place_of(shape->rules, reasoner->trail[i]);
        if (edge == PZL_NOWHERE || reasoner->trail[i] != shape->terms[edge] || shape->visitor[edge])
            continue;
        int length = 1;
        shape->visitor[edge] = true;
        int head = follow_path(shape, 2 * edge, &length);
        if (head == PZL_NOWHERE)
            return length == reasoner->true_terms && rule_out_unvisited(shape);
        int tail = follow_path(shape, 2 * edge + 1, &length);
        for (int k = 0; length < reasoner->true_terms && k < EDGES_AT_END; k++) {
            int closing = edges_at(shape, head)[k];
            if (state_of(shape, closing) == 0 && meets(shape, tail, closing))
                conclude(reasoner, -shape->terms[closing]);
        }
    }
    return true;
}

bool rules_reason_shape(struct reasoner *reasoner, const struct constraint *constraint)
{
    pzl_rules *rules = reasoner->rules;
    int *arrays = rules_reason_scratch(reasoner, PLACE_ARRAYS * constraint->count);
    if (!arrays)
        return false;
    struct shape shape = {.reasoner = reasoner,
                          .rules = rules,
                          .constraint = constraint,
                          .terms = terms_of(rules, constraint),
                          .queue = arrays,
                          .visitor = arrays + constraint->count,
                          .claim = arrays + 2 * constraint->count};
    if (constraint->demand == DEMAND_LOOP)
        return reason_loop(&shape);
    shape.regions = rules_regions(rules, reasoner->truth, constraint);
    return constraint->demand == DEMAND_CONNECTED ? reason_connected(&shape) : reason_sizes(&shape);
}

#include "model.h"

static void flood(pzl_rules *rules, const int8_t *truth, const struct constraint *constraint, struct region *region)
{
    struct regions *regions = &rules->regions;
    const int *terms = terms_of(rules, constraint);
    int *members = regions->members + region->first;
    for (int i = 0; i < region->size; i++) {
        if (constraint->numbers && is_seed(constraint->numbers[members[i]])) {
            region->seeds++;
            region->seed = members[i];
        }
        for (int k = 0; k < rules->neighbour_count; k++) {
            int next = rules->neighbours[members[i]][k];
            if (next != PZL_NOWHERE && regions->label[next] == PZL_NOWHERE && truth_of(truth, terms[next]) > 0) {
                regions->label[next] = regions->count;
                members[region->size++] = next;
            }
        }
    }
}

const struct regions *rules_regions(pzl_rules *rules, const int8_t *truth, const struct constraint *constraint)
{
    struct regions *regions = &rules->regions;
    const int *terms = terms_of(rules, constraint);
    for (int place = 0; place < constraint->count; place++)
        regions->label[place] = PZL_NOWHERE;
    regions->count = 0;
    for (int place = 0, used = 0; place < constraint->count; place++) {
        if (regions->label[place] != PZL_NOWHERE || truth_of(truth, terms[place]) <= 0)
            continue;
        struct region *region = &regions->list[regions->count];
        *region = (struct region){.first = used, .size = 1};
        regions->members[used] = place;
        regions->label[place] = regions->count;
        flood(rules, truth, constraint, region);
        used += region->size;
        regions->count++;
    }
    return regions;
}

int rules_wanted_size(const struct constraint *constraint, const struct region *region)
{
    if (constraint->demand == DEMAND_REGION_SIZE)
        return constraint->least;
    return region->seeds ? constraint->numbers[region->seed] : PZL_CLUE_UNKNOWN;
}

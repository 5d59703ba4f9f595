/* The plain meaning of each constraint, for a whole answer. The solvers are judged by it. */
#include "model.h"

const int8_t *rules_truth(pzl_rules *rules, const uint8_t *answer)
{
    int8_t *truth = rules->truth =
        rules_reserve(rules->job, rules->truth, &rules->truth_room, variable_count(rules) + 1, 1);
    if (!truth)
        return NULL;
    truth[ALWAYS] = 1;
    for (int variable = FIRST_VARIABLE; variable <= rules->place_variables; variable++)
        truth[variable] = -1;
    for (int place = 0; place < rules->board->places; place++)
        if (pzl_is(rules, place, answer[place]) > 0)
            truth[pzl_is(rules, place, answer[place])] = 1;
    const int *inputs = rules->gates.items;
    for (int variable = rules->place_variables + 1; variable <= variable_count(rules); variable++, inputs += 2)
        truth[variable] = truth_of(truth, inputs[0]) > 0 && truth_of(truth, inputs[1]) > 0 ? 1 : -1;
    return truth;
}

static bool broken(struct fault *fault, int place, const char *detail, int number)
{
    *fault = (struct fault){fault->constraint, place, detail, number};
    return false;
}

static int value_at(const pzl_rules *rules, const int8_t *truth, pzl_fact term)
{
    int value = rules->board->top;
    while (value > 0 && truth_of(truth, pzl_is(rules, place_of(rules, term), value)) < 0)
        value--;
    return value;
}

static bool count_holds(const pzl_rules *rules, const int8_t *truth, struct fault *fault)
{
    const struct constraint *constraint = fault->constraint;
    const int *terms = terms_of(rules, constraint);
    int count = 0;
    int last = PZL_NOWHERE;
    for (int i = 0; i < constraint->count; i++)
        if (truth_of(truth, terms[i]) > 0) {
            count++;
            last = terms[i];
        }
    if (count >= constraint->least && count <= constraint->most)
        return true;
    bool unplaced = constraint->row == PZL_NOWHERE && constraint->column == PZL_NOWHERE;
    return broken(fault, unplaced && count > constraint->most ? place_of(rules, last) : PZL_NOWHERE,
                  constraint->least == constraint->most ? "found %d" : NULL, count);
}

static bool digits_hold(const pzl_rules *rules, const int8_t *truth, struct fault *fault)
{
    const struct constraint *constraint = fault->constraint;
    const int *terms = terms_of(rules, constraint);
    uint64_t seen = 0;
    int sum = 0;
    for (int i = 0; i < constraint->count; i++) {
        int value = value_at(rules, truth, terms[i]);
        if (constraint->demand == DEMAND_DIFFERENT && value > 0 && seen >> value & 1)
            return broken(fault, place_of(rules, terms[i]), "found a second %d", value);
        seen |= UINT64_C(1) << value;
        sum += value;
    }
    return constraint->demand == DEMAND_DIFFERENT || sum == constraint->least ||
           broken(fault, PZL_NOWHERE, "found %d", sum);
}

static bool runs_hold(const pzl_rules *rules, const int8_t *truth, const struct constraint *constraint)
{
    const int *terms = terms_of(rules, constraint);
    const int *wanted = constraint->numbers;
    for (int i = 0, length = 0; i <= constraint->count; i++) {
        bool filled = i < constraint->count && truth_of(truth, terms[i]) > 0;
        if (!filled && length > 0 && length != *wanted++)
            return false;
        length = filled ? length + 1 : 0;
    }
    return *wanted == 0;
}

static bool ends_meet(const pzl_rules *rules, const int8_t *truth, struct fault *fault)
{
    const int *terms = terms_of(rules, fault->constraint);
    for (int edge = 0; edge < rules->board->places; edge++) {
        int at_end[2] = {0, 0};
        for (int k = 0; k < EDGE_NEIGHBOURS; k++) {
            int next = rules->neighbours[edge][k];
            at_end[k >= EDGES_AT_END] += next != PZL_NOWHERE && truth_of(truth, terms[next]) > 0;
        }
        if (truth_of(truth, terms[edge]) > 0 && (at_end[0] != 1 || at_end[1] != 1))
            return broken(fault, edge, at_end[0] && at_end[1] ? "the line branches" : "the line ends", 0);
    }
    return true;
}

static bool is_in_one_piece(pzl_rules *rules, const int8_t *truth, struct fault *fault)
{
    const struct regions *regions = rules_regions(rules, truth, fault->constraint);
    if (regions->count == 1 || (regions->count == 0 && fault->constraint->demand == DEMAND_CONNECTED))
        return true;
    const struct region *smallest = regions->list;
    for (int i = 1; i < regions->count; i++)
        smallest = regions->list[i].size < smallest->size ? &regions->list[i] : smallest;
    return broken(fault, regions->count ? regions->members[smallest->first] : PZL_NOWHERE, "found %d", regions->count);
}

static bool sizes_hold(pzl_rules *rules, const int8_t *truth, struct fault *fault)
{
    const struct constraint *constraint = fault->constraint;
    const struct regions *regions = rules_regions(rules, truth, constraint);
    for (const struct region *region = regions->list; region < regions->list + regions->count; region++) {
        int place = region->seeds ? region->seed : regions->members[region->first];
        int wanted = rules_wanted_size(constraint, region);
        if (constraint->numbers && region->seeds != 1)
            return broken(fault, place, "found %d clues in it", region->seeds);
        if (wanted != PZL_CLUE_UNKNOWN && region->size != wanted)
            return broken(fault, place, "found the size %d", region->size);
    }
    for (int place = 0; constraint->numbers && place < constraint->count; place++)
        if (is_seed(constraint->numbers[place]) && regions->label[place] == PZL_NOWHERE)
            return broken(fault, place, "found the size 0", 0);
    return true;
}

bool rules_holds(pzl_rules *rules, const int8_t *truth, const struct constraint *constraint, struct fault *fault)
{
    *fault = (struct fault){.constraint = constraint, .place = PZL_NOWHERE};
    switch (constraint->demand) {
    case DEMAND_COUNT:
        return count_holds(rules, truth, fault);
    case DEMAND_RUNS:
        return runs_hold(rules, truth, constraint);
    case DEMAND_CONNECTED:
        return is_in_one_piece(rules, truth, fault);
    case DEMAND_LOOP:
        return ends_meet(rules, truth, fault) && is_in_one_piece(rules, truth, fault);
    case DEMAND_REGION_SIZE:
    case DEMAND_ISLANDS:
        return sizes_hold(rules, truth, fault);
    default:
        return digits_hold(rules, truth, fault);
    }
}

bool rules_misfilled(const pzl_board *board, const uint8_t *answer, int place)
{
    int given = rules_given(board, place);
    if (given != PZL_UNDECIDED)
        return answer[place] != given;
    return answer[place] > board->top ||
           (answer[place] == 0 && board->logic->digits && !(board->logic->flags & PZL_LOGIC_BLANKS));
}

bool rules_check(pzl_rules *rules, const uint8_t *answer)
{
    for (int place = 0; place < rules->board->places; place++)
        if (rules_misfilled(rules->board, answer, place))
            return false;
    const int8_t *truth = rules_truth(rules, answer);
    struct fault fault;
    for (size_t i = 0; truth && i < rules->count; i++)
        if (!rules_holds(rules, truth, &rules->constraints[i], &fault))
            return false;
    return truth != NULL;
}

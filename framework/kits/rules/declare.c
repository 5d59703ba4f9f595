/* What a type calls to state its rules. */
#include <limits.h>

#include "lattice.h"
#include "model.h"

void *rules_reserve(pzl_job *job, void *items, size_t *room, size_t count, size_t size)
{
    if (items && count <= *room)
        return items;
    *room = count + count / 2 + 1;
    return pzl_alloc(job, *room, size);
}

static void find_neighbours(pzl_rules *rules)
{
    static const struct spot apart[EDGE_NEIGHBOURS] = {{-2, 0}, {2, 0}, {0, -2}, {0, 2}};
    static const struct spot level[EDGE_NEIGHBOURS] = {{0, -2}, {-1, -1}, {1, -1}, {0, 2}, {-1, 1}, {1, 1}};
    static const struct spot upright[EDGE_NEIGHBOURS] = {{-2, 0}, {-1, -1}, {-1, 1}, {2, 0}, {1, -1}, {1, 1}};
    const pzl_board *board = rules->board;
    bool edges = is_on_sides(board);
    rules->neighbour_count = edges ? EDGE_NEIGHBOURS : FLAT_SIDES;
    for (int place = 0; place < board->places; place++) {
        struct spot spot = rules_spot_of(board, place);
        const struct spot *steps = !edges ? apart : is_level(board, place) ? level : upright;
        for (int i = 0; i < rules->neighbour_count; i++)
            rules->neighbours[place][i] = pzl_board_place(board, spot.y + steps[i].y, spot.x + steps[i].x);
    }
}

static pzl_rules *rules_new(const pzl_board *board)
{
    pzl_job *job = board->job;
    pzl_rules *rules = pzl_alloc(job, 1, sizeof *rules);
    if (!rules)
        return NULL;
    *rules = (pzl_rules){.job = job, .board = board, .stride = board->logic->digits ? board->top + 1 : 1};
    rules->place_variables = ALWAYS + board->places * rules->stride;
    rules->neighbours = pzl_alloc(job, board->places, sizeof *rules->neighbours);
    rules->regions.list = pzl_alloc(job, board->places, sizeof *rules->regions.list);
    rules->regions.label = pzl_alloc(job, board->places, sizeof *rules->regions.label);
    rules->regions.members = pzl_alloc(job, board->places, sizeof *rules->regions.members);
    numbers_add(job, &rules->terms, ALWAYS);
    if (pzl_out_of_memory(job))
        return NULL;
    find_neighbours(rules);
    return rules;
}

pzl_rules *rules_declare(const pzl_board *board)
{
    struct whole_board *whole = (struct whole_board *)board;
    if (!whole->rules && !(whole->rules = rules_new(board)))
        return NULL;
    pzl_rules *rules = whole->rules;
    rules->terms.count = rules->gates.count = rules->count = 0;
    pzl_rule(rules, PZL_NOWHERE, "a rule must hold");
    board->logic->declare(rules, board);
    if (rules->too_large)
        pzl_error(board->job, NULL, "limit", "the rules of this puzzle have more than %d terms", MOST_TERMS);
    return rules->too_large || pzl_out_of_memory(board->job) ? NULL : rules;
}

void pzl_rule(pzl_rules *rules, int cell, const char *words)
{
    int columns = rules->board->columns;
    rules->rule = (struct constraint){.words = words,
                                      .row = cell < 0 ? PZL_NOWHERE : cell / columns,
                                      .column = cell < 0 ? PZL_NOWHERE : cell % columns,
                                      .first = (int)rules->terms.count};
}

void pzl_rule_row(pzl_rules *rules, int row, const char *words)
{
    pzl_rule(rules, PZL_NOWHERE, words);
    rules->rule.row = row;
    pzl_take_box(rules, row * rules->board->columns, 1, rules->board->columns);
}

void pzl_rule_column(pzl_rules *rules, int column, const char *words)
{
    pzl_rule(rules, PZL_NOWHERE, words);
    rules->rule.column = column;
    pzl_take_box(rules, column, rules->board->rows, 1);
}

pzl_fact pzl_is(const pzl_rules *rules, int place, int value)
{
    if (place < 0 || place >= rules->board->places || value < 0 || value > rules->board->top)
        return NEVER;
    if (rules->stride == 1)
        return value ? FIRST_VARIABLE + place : -(FIRST_VARIABLE + place);
    return FIRST_VARIABLE + place * rules->stride + value;
}

pzl_fact pzl_both(pzl_rules *rules, pzl_fact one, pzl_fact other)
{
    rules->too_large |= rules->gates.count >= MOST_TERMS;
    if (one == NEVER || other == NEVER || one == -other || rules->too_large)
        return NEVER;
    if (one == ALWAYS || other == ALWAYS || one == other)
        return one == ALWAYS ? other : one;
    numbers_add(rules->job, &rules->gates, one);
    numbers_add(rules->job, &rules->gates, other);
    return variable_count(rules);
}

void pzl_take_fact(pzl_rules *rules, pzl_fact fact)
{
    rules->too_large |= rules->terms.count >= MOST_TERMS;
    if (!rules->too_large)
        numbers_add(rules->job, &rules->terms, fact);
}

void pzl_take(pzl_rules *rules, int place)
{
    if (place >= 0 && place < rules->board->places)
        pzl_take_fact(rules, pzl_is(rules, place, 1));
}

void pzl_take_around(pzl_rules *rules, int cell)
{
    int places[FLAT_SIDES];
    rules_places_around(rules->board, cell, places);
    for (int i = 0; i < FLAT_SIDES; i++)
        pzl_take(rules, places[i]);
}

void pzl_take_box(pzl_rules *rules, int cell, int rows, int columns)
{
    const pzl_board *board = rules->board;
    int top = cell / board->columns;
    int left = cell % board->columns;
    for (int row = top; row < top + rows && row < board->rows; row++)
        for (int column = left; column < left + columns && column < board->columns; column++)
            pzl_take(rules, row * board->columns + column);
}

void pzl_take_ray(pzl_rules *rules, int cell, pzl_side side)
{
    const pzl_board *board = rules->board;
    while (!rules->too_large && (cell = pzl_board_neighbour(board, cell, side)) != PZL_NOWHERE &&
           !pzl_board_is_wall(board, cell))
        pzl_take(rules, cell);
}

void pzl_take_region(pzl_rules *rules, int clue)
{
    for (int cell = 0; cell < rules->board->cells; cell++)
        if (rules->board->clues[cell] == clue)
            pzl_take(rules, cell);
}

static void require(pzl_rules *rules, enum demand demand, int least, int most, const int *numbers)
{
    struct constraint *all = pzl_grow(rules->job, rules->constraints, rules->count, &rules->capacity, sizeof *all);
    if (!all)
        return;
    rules->constraints = all;
    struct constraint *added = &all[rules->count++];
    *added = rules->rule;
    added->demand = demand;
    added->count = (int)rules->terms.count - added->first;
    added->least = least;
    added->most = most;
    added->numbers = numbers;
}

void pzl_require_any(pzl_rules *rules)
{
    require(rules, DEMAND_COUNT, 1, INT_MAX, NULL);
}

void pzl_require_if(pzl_rules *rules, pzl_fact condition, pzl_fact consequence)
{
    rules->rule.first = (int)rules->terms.count;
    pzl_take_fact(rules, -condition);
    pzl_take_fact(rules, consequence);
    pzl_require_any(rules);
    rules->rule.first = (int)rules->terms.count;
}

void pzl_require_count(pzl_rules *rules, int least, int most)
{
    require(rules, DEMAND_COUNT, least, most, NULL);
}

void pzl_require_runs(pzl_rules *rules, const int *lengths)
{
    require(rules, DEMAND_RUNS, 0, 0, lengths);
}

void pzl_require_different(pzl_rules *rules)
{
    require(rules, DEMAND_DIFFERENT, 0, 0, NULL);
}

static void list_digit_sets(pzl_rules *rules)
{
    int end = 2 << rules->board->top;
    rules->first_sets = pzl_alloc(rules->job, (MOST_DIGITS_IN_SETS + 1) * SUMS_OF_SETS, sizeof(int));
    rules->next_sets = pzl_alloc(rules->job, end / 2, sizeof(int));
    for (int set = 2; rules->first_sets && rules->next_sets && set < end; set += 2) {
        int sum = 0;
        for (int digit = 1; digit <= rules->board->top; digit++)
            sum += set >> digit & 1 ? digit : 0;
        int *first = &rules->first_sets[__builtin_popcount(set) * SUMS_OF_SETS + sum];
        rules->next_sets[set / 2] = *first;
        *first = set;
    }
}

/* Whether the places taken must hold different digits, of which there are few enough to list the sets. */
static bool is_digit_set(const pzl_rules *rules)
{
    const pzl_board *board = rules->board;
    const struct constraint *last = rules->count ? &rules->constraints[rules->count - 1] : NULL;
    if (!last || last->demand != DEMAND_DIFFERENT || last->first != rules->rule.first || last->count == 0 ||
        (size_t)last->first + last->count != rules->terms.count)
        return false;
    for (int i = 0; i < last->count; i++)
        if (rules_given(board, place_of(rules, terms_of(rules, last)[i])) == 0)
            return false;
    return !(board->logic->flags & PZL_LOGIC_BLANKS) && board->top <= MOST_DIGITS_IN_SETS;
}

void pzl_require_sum(pzl_rules *rules, int sum)
{
    enum demand demand = rules->stride == 1 ? DEMAND_COUNT : is_digit_set(rules) ? DEMAND_DIGIT_SET : DEMAND_SUM;
    if (demand == DEMAND_DIGIT_SET && !rules->first_sets)
        list_digit_sets(rules);
    require(rules, demand, sum, sum, NULL);
}

static void require_of_board(pzl_rules *rules, enum demand demand, int value, int size, const int *sizes)
{
    rules->rule.first = (int)rules->terms.count;
    for (int place = 0; place < rules->board->places; place++)
        pzl_take_fact(rules, pzl_is(rules, place, value));
    require(rules, demand, size, size, sizes);
    rules->rule.first = (int)rules->terms.count;
}

void pzl_require_connected(pzl_rules *rules, int value)
{
    require_of_board(rules, DEMAND_CONNECTED, value, 0, NULL);
}

void pzl_require_region_size(pzl_rules *rules, int value, int size)
{
    require_of_board(rules, DEMAND_REGION_SIZE, value, size, NULL);
}

void pzl_require_islands(pzl_rules *rules, int value, const int *sizes)
{
    require_of_board(rules, DEMAND_ISLANDS, value, 0, sizes);
}

void pzl_require_loop(pzl_rules *rules)
{
    require_of_board(rules, DEMAND_LOOP, 1, 0, NULL);
}

/* How a page plays a board: the scene's `play`, with the declared rules as its checks. */
#include "lattice.h"
#include "model.h"

enum { MOST_PLAYED_CELLS = 100 * 100 };

static void put_spot(const pzl_board *board, int place, pzl_node *spots)
{
    int cell = rules_cell_of(board, place);
    struct spot spot = rules_spot_of(board, place);
    if (board->logic->places == PZL_ON_CELLS)
        pzl_put_int(spots, NULL, cell);
    else if (spot.x % 2)
        pzl_put_format(spots, NULL, "%d %s", cell, spot.y / 2 == cell / board->columns ? "top" : "bottom");
    else
        pzl_put_format(spots, NULL, "%d %s", cell, spot.x / 2 == cell % board->columns ? "left" : "right");
}

/* A page knows the places, but not facts made from them. Where values are marks, a clue's cell never has one. */
static bool put_spots(const pzl_rules *rules, const struct constraint *constraint, pzl_node *check)
{
    const pzl_board *board = rules->board;
    bool of_unmarked = constraint->demand == DEMAND_ISLANDS;
    pzl_node *spots = pzl_put_list(check, "spots");
    for (int i = 0; i < constraint->count; i++) {
        pzl_fact term = terms_of(rules, constraint)[i];
        int place = place_of(rules, term);
        if (term == NEVER)
            continue;
        if (place == PZL_NOWHERE || (term < 0) != of_unmarked)
            return false;
        if (board->logic->digits || of_unmarked || rules_given(board, place) == PZL_UNDECIDED)
            put_spot(board, place, spots);
    }
    return true;
}

static void put_islands(const pzl_board *board, const int *sizes, pzl_node *islands)
{
    for (int cell = 0; cell < board->cells; cell++) {
        pzl_node *island = is_seed(sizes[cell]) ? pzl_put_list(islands, NULL) : NULL;
        pzl_put_int(island, NULL, cell);
        if (sizes[cell] >= 0)
            pzl_put_int(island, NULL, sizes[cell]);
    }
}

/* False if no check says what the constraint does. */
static bool put_demand(const pzl_board *board, const struct constraint *constraint, pzl_node *check)
{
    bool of_digits = board->logic->digits != 0;
    pzl_node *runs = constraint->demand == DEMAND_RUNS ? pzl_put_list(check, "runs") : NULL;
    switch (constraint->demand) {
    case DEMAND_COUNT:
    case DEMAND_SUM:
    case DEMAND_DIGIT_SET:
        pzl_put_int(check, "least", constraint->least);
        pzl_put_int(check, "most", constraint->most);
        if (constraint->demand == DEMAND_DIGIT_SET)
            pzl_put_bool(check, "distinct", true);
        return constraint->demand != DEMAND_COUNT || !of_digits;
    case DEMAND_DIFFERENT:
        pzl_put_bool(check, "distinct", true);
        return of_digits;
    case DEMAND_RUNS:
        for (const int *length = constraint->numbers; *length; length++)
            pzl_put_int(runs, NULL, *length);
        return !of_digits;
    case DEMAND_CONNECTED:
    case DEMAND_LOOP:
        pzl_put_bool(check, constraint->demand == DEMAND_LOOP ? "loop" : "joined", true);
        return !of_digits && (constraint->demand == DEMAND_LOOP) == is_on_sides(board);
    case DEMAND_ISLANDS:
        put_islands(board, constraint->numbers, pzl_put_list(check, "islands"));
        return !of_digits;
    default:
        return false;
    }
}

/* With a rule missing the page would praise a wrong answer, so then it gets none. */
static void put_checks(const pzl_rules *rules, pzl_node *play)
{
    pzl_node *checks = pzl_put_list(play, "checks");
    for (size_t i = 0; i < rules->count; i++) {
        pzl_node *check = pzl_put_map(checks, NULL);
        if (!put_spots(rules, &rules->constraints[i], check) ||
            !put_demand(rules->board, &rules->constraints[i], check)) {
            pzl_remove(play, "checks");
            return;
        }
    }
}

static bool is_playable(const pzl_board *board)
{
    const pzl_logic *logic = board->logic;
    bool on_cells = logic->places == PZL_ON_CELLS && !(logic->flags & PZL_LOGIC_BLANKS);
    return board->cells <= MOST_PLAYED_CELLS && (on_cells || (is_on_sides(board) && !logic->digits));
}

/* A digit is its own option. Otherwise the first is the mark, and the second says that there is none. */
static const char *option_text(const pzl_logic *logic, const pzl_node *options, int value)
{
    if (value == PZL_UNDECIDED || (logic->digits && value == 0))
        return "";
    return pzl_text(pzl_item(options, logic->digits ? (size_t)value - 1 : value == 0));
}

pzl_result rules_put_controls(const pzl_board *board, const char *instructions, const uint8_t *entered, pzl_node *scene)
{
    if (!is_playable(board))
        return PZL_DONE;
    const pzl_rules *rules = rules_declare(board);
    if (!rules)
        return pzl_failure(board->job);
    const pzl_logic *logic = board->logic;
    pzl_node *play = pzl_put_map(scene, "play");
    pzl_put_text(play, "rules", instructions);
    pzl_put_text(play, "saves", "solution.grid");
    pzl_node *options = pzl_put_list(play, logic->digits ? "choices" : "cycle");
    for (int digit = 1; logic->digits && digit <= board->top; digit++)
        pzl_put_int(options, NULL, digit);
    if (!logic->digits) {
        static const char *const marks[] = {[PZL_ON_CELLS] = "shade", [PZL_ON_EDGES] = "line", [PZL_ON_LINKS] = "link"};
        pzl_put_text(options, NULL, logic->mark && logic->places != PZL_ON_LINKS ? logic->mark : marks[logic->places]);
        pzl_put_text(options, NULL, is_on_sides(board) ? "cross" : "dot");
        pzl_put_format(play, "symbols", ".%c", rules_mark_of(board, 1));
    }
    pzl_node *spots = pzl_put_list(play, "spots");
    pzl_node *texts = entered ? pzl_put_list(play, "entered") : NULL;
    for (int place = 0; place < board->places; place++) {
        if (rules_given(board, place) != PZL_UNDECIDED)
            continue;
        put_spot(board, place, spots);
        if (entered)
            pzl_put_text(texts, NULL, option_text(logic, options, entered[place]));
    }
    put_checks(rules, play);
    return PZL_DONE;
}

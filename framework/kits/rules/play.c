/* The game. What the player has marked is kept under `player`. */
#include <string.h>

#include "lattice.h"
#include "model.h"

enum { CYCLE = -1, NO_MARK = -2, MOST_WORDS = 4 };

static const char *const side_names[FLAT_SIDES] = {"top", "bottom", "left", "right"};

const char *rules_spell_move(const pzl_board *board, int place, int value)
{
    pzl_job *job = board->job;
    struct spot spot = rules_spot_of(board, place);
    const char *mark = board->logic->digits && value != PZL_UNDECIDED
                           ? pzl_format(job, "%d", value)
                           : pzl_format(job, "%c", value == PZL_UNDECIDED ? '.' : rules_mark_of(board, value));
    if (!is_on_sides(board))
        return pzl_format(job, "%d %d %s", spot.y / 2 + 1, spot.x / 2 + 1, mark);
    int row = rules_cell_of(board, place) / board->columns;
    int column = rules_cell_of(board, place) % board->columns;
    pzl_side side = spot.x % 2 ? (spot.y > 2 * row ? PZL_DOWN : PZL_UP) : (spot.x > 2 * column ? PZL_RIGHT : PZL_LEFT);
    return pzl_format(job, "%d %d %s %s", row + 1, column + 1, side_names[side], mark);
}

static pzl_result explain(const pzl_board *board)
{
    const char *place = is_on_sides(board) ? "a row, a column, a side" : "a row, a column";
    const char *marks = board->logic->digits ? pzl_format(board->job, "a digit up to %d", board->top)
                                             : pzl_format(board->job, "%c or x", rules_mark_of(board, 1));
    return pzl_error(board->job, NULL, "malformed", "Type %s and %s, such as %s. A dot erases.", place, marks,
                     rules_spell_move(board, 1 % board->places, 1));
}

/* A value, PZL_UNDECIDED, CYCLE or NO_MARK. */
static int parse_mark(const pzl_board *board, const char *text)
{
    if (!*text || strcmp(text, ".") == 0)
        return *text || board->logic->digits ? PZL_UNDECIDED : CYCLE;
    if (!board->logic->digits)
        return rules_is_among(text, " x X 0 ") ? 0 : rules_is_among(text, " # * o O 1 | - ") ? 1 : NO_MARK;
    int digit = rules_parse_digit(text);
    return digit == 0 ? PZL_UNDECIDED : digit > 0 && digit <= board->top ? digit : NO_MARK;
}

/* Reads "3" or "3-7", and counts from 0. */
static bool parse_range(char *text, int count, int range[2])
{
    char *dash = strchr(text, '-');
    if (dash)
        *dash = '\0';
    range[0] = rules_parse_number(text) - 1;
    range[1] = dash ? rules_parse_number(dash + 1) - 1 : range[0];
    return range[0] >= 0 && range[0] <= range[1] && range[1] < count;
}

static int parse_side(const char *text)
{
    for (int side = 0; *text && side < FLAT_SIDES; side++)
        if (strncasecmp(text, side_names[side], strlen(text)) == 0)
            return side;
    return PZL_NOWHERE;
}

/* False if the place has a clue. */
static bool mark_place(const pzl_board *board, uint8_t *marks, int place, int value)
{
    if (rules_given(board, place) != PZL_UNDECIDED)
        return false;
    if (value == CYCLE)
        value = marks[place] == PZL_UNDECIDED ? 1 : marks[place] == 1 ? 0 : PZL_UNDECIDED;
    marks[place] = value;
    return true;
}

/* Places that are left undecided count as empty. */
static pzl_result end_turn(const pzl_board *board, uint8_t *marks, bool marked, pzl_node *state, pzl_turn *turn)
{
    if (!marked)
        return pzl_error(board->job, NULL, "malformed", "That cell has a clue.");
    rules_put_answer(board, marks, true, state, "player");
    for (int place = 0; place < board->places; place++)
        marks[place] = marks[place] == PZL_UNDECIDED ? 0 : marks[place];
    pzl_rules *rules = rules_declare(board);
    if (!rules)
        return pzl_failure(board->job);
    turn->won = rules_check(rules, marks);
    return PZL_DONE;
}

/* What follows a bracket is passed over, so that a hint can be typed as it stands. Missing words are empty. */
static bool split_words(char *line, char *words[MOST_WORDS])
{
    char *end = line + strcspn(line, "(");
    *end = '\0';
    char *rest = NULL;
    for (int i = 0; i < MOST_WORDS; i++) {
        char *word = strtok_r(i ? NULL : line, " \t,", &rest);
        words[i] = word ? word : end;
    }
    return !strtok_r(NULL, " \t,", &rest);
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *text, pzl_turn *turn)
{
    const pzl_board *board = rules_read_board(job, state);
    uint8_t *marks = board ? rules_read_answer(board, pzl_get(state, "player"), true) : NULL;
    char *line = pzl_recast(job, text, strlen(text), 0);
    if (!marks || !line)
        return pzl_failure(job);
    bool edges = is_on_sides(board);
    int rim = board->logic->places == PZL_ON_VERTICES;
    char *words[MOST_WORDS];
    int rows[2];
    int columns[2];
    if (!split_words(line, words) || !parse_range(words[0], board->rows + rim, rows) ||
        !parse_range(words[1], board->columns + rim, columns))
        return explain(board);
    int side = edges ? parse_side(words[2]) : 0;
    int value = parse_mark(board, words[2 + edges]);
    if (side == PZL_NOWHERE || value == NO_MARK || (!edges && *words[3]))
        return explain(board);
    bool marked = false;
    for (int row = rows[0]; row <= rows[1]; row++)
        for (int column = columns[0]; column <= columns[1]; column++) {
            int places[FLAT_SIDES] = {row * (board->columns + rim) + column};
            if (edges)
                rules_places_around(board, places[0], places);
            if (places[side] == PZL_NOWHERE)
                return pzl_error(job, NULL, "malformed", "That leads off the board.");
            marked |= mark_place(board, marks, places[side], value);
        }
    return end_turn(board, marks, marked, state, turn);
}

static pzl_result enter(pzl_job *job, pzl_node *state, size_t cell, const char *text, bool revealed, pzl_turn *turn)
{
    (void)revealed;
    const pzl_board *board = rules_read_board(job, state);
    uint8_t *marks = board ? rules_read_answer(board, pzl_get(state, "player"), true) : NULL;
    if (!marks)
        return pzl_failure(job);
    int value = *text ? parse_mark(board, text) : PZL_UNDECIDED;
    if (board->logic->places != PZL_ON_CELLS || cell >= (size_t)board->cells || value == NO_MARK)
        return pzl_error(job, NULL, "malformed", "That does not go there.");
    return end_turn(board, marks, mark_place(board, marks, (int)cell, value), state, turn);
}

const pzl_play pzl_logic_play = {
    .size = sizeof pzl_logic_play,
    .help = "Type a row, a column, for a line also a side, and then a digit, # or * to fill, x to rule out or a dot to "
            "erase: 4 7 2, 3 1-5 #, 2 2 top x.",
    .move = move,
    .hint = rules_hint,
    .enter = enter,
};

/* Answers as pictures: a character for each cell or vertex, or for edges and links one for each point in half cells. */
#include <string.h>

#include "lattice.h"

/* People write a filled cell in many ways. Of these lists, the first that a picture uses has its filled cells, so that
 * an X is a star among dots, and an empty cell among stars. */
static const char *const filled_words[] = {" # * @ O o L █ ■ ● ○ ★ ☆ ", " X x ", " 1 "};
enum { SPELLINGS = sizeof filled_words / sizeof *filled_words };

char rules_mark_of(const pzl_board *board, int value)
{
    if (board->logic->digits)
        return DIGIT_MARKS[value];
    return (board->logic->mark ? "x*" : "x#")[value];
}

const pzl_node *rules_solution_node(const pzl_node *puzzle)
{
    const pzl_node *solution = pzl_has(puzzle, "solution") ? pzl_get(puzzle, "solution") : NULL;
    return pzl_get(solution, "grid") ? pzl_get(solution, "grid") : solution;
}

static bool is_open(const pzl_board *board, size_t cell)
{
    return !board || board->logic->places != PZL_ON_CELLS || rules_given(board, (int)cell) == PZL_UNDECIDED;
}

static bool refuse(pzl_job *job, const pzl_picture *picture, size_t cell, const char *help)
{
    pzl_picture_error(job, picture, cell, "malformed", "is '%.20s'; use %s", picture->texts[cell], help);
    return false;
}

/* A cell with a clue may repeat it. */
bool rules_read_shading(pzl_job *job, const pzl_board *board, const pzl_picture *picture, uint8_t *values)
{
    const char *mark = board ? pzl_format(job, "%c", rules_mark_of(board, 1)) : "#";
    bool walled = board && board->logic->clues == PZL_CLUES_WALLS && *mark != '#';
    size_t spelling = SPELLINGS - 1;
    for (size_t cell = 0; cell < picture->volume; cell++)
        for (size_t i = 0; i < spelling && is_open(board, cell); i++)
            spelling = rules_is_among(picture->texts[cell], filled_words[i]) ? i : spelling;
    for (size_t cell = 0; cell < picture->volume; cell++) {
        const char *text = picture->texts[cell];
        bool open = is_open(board, cell);
        values[cell] = open ? rules_is_among(text, filled_words[spelling])
                            : strcmp(text, mark) == 0 && !pzl_board_is_wall(board, (int)cell);
        bool is_empty = rules_is_among(text, BLANK_WORDS "X x + ") || rules_parse_number(text) >= 0;
        if (open ? (!values[cell] && !is_empty) || (walled && *text == '#') : walled && strcmp(text, mark) == 0)
            return refuse(job, picture, cell, open ? pzl_format(job, "%s or a dot", mark) : "# for a wall");
    }
    return true;
}

static bool read_digits(const pzl_board *board, const pzl_picture *picture, uint8_t *values)
{
    for (int place = 0; place < board->places; place++) {
        const char *text = picture->texts[place];
        int given = rules_given(board, place);
        int digit = rules_is_among(text, BLANK_WORDS) ? 0 : rules_parse_digit(text);
        if (given == 0 && (digit < 0 || digit > board->top || text[1] || digit == board->clues[place]))
            digit = 0;
        if (digit < 0 || digit > board->top)
            return refuse(board->job, picture, place, pzl_format(board->job, "a digit from 1 to %d", board->top));
        values[place] = digit == 0 && given != PZL_UNDECIDED ? given : digit;
    }
    return true;
}

static int lattice_point(const pzl_board *board, int place)
{
    struct spot spot = rules_spot_of(board, place);
    int inset = lattice_inset(board);
    return (spot.y - inset) * (2 * (board->columns - inset) + 1) + spot.x - inset;
}

static bool read_edges(const pzl_board *board, const pzl_picture *picture, bool is_player, uint8_t *values)
{
    for (int place = 0; place < board->places; place++) {
        const char *text = picture->texts[lattice_point(board, place)];
        int value = board->logic->digits                          ? rules_parse_digit(text)
                    : rules_is_among(text, " - | # * 1 ─ │ ━ ┃ ") ? 1
                                                                  : -1;
        if (rules_is_among(text, " . X x 0 ") && (value < 0 || value > board->top))
            value = is_player && *text == '.' ? rules_given(board, place) : 0;
        else if (value < 0 || value > board->top)
            return refuse(board->job, picture, lattice_point(board, place),
                          board->logic->digits ? "a digit" : "-, | or a dot");
        values[place] = value;
    }
    return true;
}

static bool is_inside(const pzl_board *board, const uint8_t *inside, int y, int x)
{
    return y > 0 && x > 0 && y < 2 * board->rows && x < 2 * board->columns && inside[y / 2 * board->columns + x / 2];
}

static bool parts_inside_from_outside(const pzl_board *board, const uint8_t *inside, int edge)
{
    struct spot at = rules_spot_of(board, edge);
    struct spot step = {at.x % 2, at.y % 2};
    return is_inside(board, inside, at.y - step.y, at.x - step.x) !=
           is_inside(board, inside, at.y + step.y, at.x + step.x);
}

static bool read_inside(const pzl_board *board, const pzl_picture *picture, uint8_t *values)
{
    uint8_t *inside = pzl_alloc(board->job, board->cells, sizeof *inside);
    if (!inside || !rules_read_shading(board->job, NULL, picture, inside))
        return false;
    for (int place = 0; place < board->places; place++)
        values[place] = parts_inside_from_outside(board, inside, place);
    return true;
}

static bool is_written_as_inside(const pzl_board *board)
{
    return board->logic->flags & PZL_LOGIC_INSIDE && board->logic->places == PZL_ON_EDGES;
}

static size_t count_rows(const pzl_node *node)
{
    size_t rows = pzl_count(node);
    for (const char *text = pzl_text(node); text && *(text += strspn(text, "\n/")); text += strcspn(text, "\n/"))
        rows++;
    return rows;
}

/* What a player has not written is undecided, and a cross is the value 0. */
static void read_player_marks(const pzl_board *board, const pzl_picture *picture, uint8_t *values)
{
    for (int place = 0; place < board->places; place++) {
        bool crossed = !board->logic->digits && rules_is_among(picture->texts[place], " X x ");
        if (rules_given(board, place) != PZL_UNDECIDED)
            values[place] = rules_given(board, place);
        else if (crossed || values[place] == 0)
            values[place] = crossed ? 0 : PZL_UNDECIDED;
    }
}

uint8_t *rules_read_answer(const pzl_board *board, const pzl_node *node, bool is_player)
{
    const pzl_logic *logic = board->logic;
    uint8_t *values = pzl_alloc(board->job, board->places, sizeof *values);
    if (values && is_player && (!node || pzl_kind_of(node) == PZL_NULL)) {
        for (int place = 0; place < board->places; place++)
            values[place] = rules_given(board, place);
        return values;
    }
    bool inside = is_written_as_inside(board) && !is_player && count_rows(node) != 2 * (size_t)board->rows + 1;
    bool edges = is_on_sides(board) && !inside;
    int scale = edges ? 2 : 1;
    int rim = (edges || logic->places == PZL_ON_VERTICES) - 2 * lattice_inset(board);
    const pzl_picture *picture =
        rules_read_picture(board->job, node, is_player ? "`player`" : "the solution", scale * board->rows + rim,
                           scale * board->columns + rim, logic->clues == PZL_CLUES_GIVENS);
    if (!values || !picture)
        return NULL;
    if (is_on_sides(board))
        return (edges ? read_edges(board, picture, is_player, values) : read_inside(board, picture, values)) ? values
                                                                                                             : NULL;
    if (!(logic->digits ? read_digits(board, picture, values) : rules_read_shading(board->job, board, picture, values)))
        return NULL;
    if (is_player)
        read_player_marks(board, picture, values);
    return values;
}

static char letter_of(const pzl_board *board, int place, int value, bool is_player)
{
    pzl_places kind = board->logic->places;
    if (kind == PZL_ON_CELLS && value == 0 && pzl_board_is_wall(board, place))
        return '#';
    if (value == PZL_UNDECIDED || (value == 0 && (!is_player || rules_given(board, place) == 0)))
        return '.';
    if (is_on_sides(board) && value == 1 && !board->logic->digits)
        return is_level(board, place) ? '-' : '|';
    return rules_mark_of(board, value);
}

void rules_put_answer(const pzl_board *board, const uint8_t *values, bool is_player, pzl_node *map, const char *key)
{
    bool edges = is_on_sides(board);
    int inset = lattice_inset(board);
    int rim = (board->logic->places != PZL_ON_CELLS) - 2 * inset;
    int rows = (1 + edges) * board->rows + rim;
    int columns = (1 + edges) * board->columns + rim;
    char *text = pzl_alloc(board->job, rows, columns + 1);
    if (!text)
        return;
    char *next = text;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int place = edges ? pzl_board_place(board, row + inset, column + inset) : row * columns + column;
            *next++ = place == PZL_NOWHERE ? "+."[row % 2] : letter_of(board, place, values[place], is_player);
        }
        *next++ = '\n';
    }
    pzl_put_span(map, key, text, next - text);
}

/* Each upright line that a row crosses leads into the loop or out of it. False if the lines do not enclose the cells
 * that this gives, as in a wrong answer. */
static bool find_inside(const pzl_board *board, const uint8_t *values, uint8_t *inside)
{
    for (int cell = 0; cell < board->cells; cell++) {
        int column = cell % board->columns;
        inside[cell] = (column > 0 && inside[cell - 1]) !=
                       values[pzl_board_place(board, cell / board->columns * 2 + 1, 2 * column)];
    }
    for (int place = 0; place < board->places; place++)
        if (values[place] != parts_inside_from_outside(board, inside, place))
            return false;
    return true;
}

void rules_put_solution(const pzl_board *board, const uint8_t *values, pzl_node *puzzle)
{
    pzl_node *solution = pzl_get(puzzle, "solution");
    if (pzl_kind_of(solution) != PZL_MAP)
        solution = pzl_put_map(puzzle, "solution");
    uint8_t *inside = is_written_as_inside(board) ? pzl_alloc(board->job, board->cells, sizeof *inside) : NULL;
    if (inside && find_inside(board, values, inside))
        pzl_picture_put(board->job, solution, "grid", (int32_t[]){board->rows, board->columns, 1}, inside, ".#");
    else
        rules_put_answer(board, values, false, solution, "grid");
}

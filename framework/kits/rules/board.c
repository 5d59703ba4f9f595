#include <string.h>

#include "lattice.h"

const pzl_logic *rules_logic_of(pzl_job *job, const pzl_node *puzzle)
{
    return pzl_interface(job, pzl_text(pzl_get(puzzle, "type")), PZL_LOGIC);
}

static int lattice_columns(const pzl_board *board)
{
    return board->columns - lattice_inset(board);
}

static int level_edges(const pzl_board *board)
{
    return (board->rows - lattice_inset(board) + 1) * lattice_columns(board);
}

static int count_places(const pzl_board *board)
{
    if (is_on_sides(board))
        return level_edges(board) + (board->rows - lattice_inset(board)) * (lattice_columns(board) + 1);
    return board->logic->places == PZL_ON_VERTICES ? (board->rows + 1) * (board->columns + 1) : board->cells;
}

static void make_room_for_runs(struct whole_board *whole, int longest)
{
    pzl_board *board = &whole->board;
    int lines = board->rows + board->columns;
    whole->run_room = 1 + (longest > lines / 2 ? longest : lines / 2);
    board->runs = pzl_alloc(board->job, lines, sizeof *board->runs);
    int *lengths = pzl_alloc(board->job, (size_t)lines * whole->run_room, sizeof *lengths);
    for (int line = 0; board->runs && lengths && line < lines; line++)
        board->runs[line] = lengths + line * whole->run_room;
}

pzl_board *rules_board_new(pzl_job *job, const pzl_logic *logic, int rows, int columns, int longest_runs)
{
    struct whole_board *whole = pzl_alloc(job, 1, sizeof *whole);
    if (!whole)
        return NULL;
    pzl_board *board = &whole->board;
    *board = (pzl_board){.size = sizeof *board, .job = job, .logic = logic, .rows = rows, .columns = columns};
    board->cells = rows * columns;
    board->places = count_places(board);
    board->top = logic->digits == PZL_UP_TO_SIDE ? (rows > columns ? rows : columns) : logic->digits;
    board->top += board->top == 0;
    board->clues = pzl_alloc(job, board->cells, sizeof *board->clues);
    board->answer = pzl_alloc(job, board->places, sizeof *board->answer);
    if (logic->clues == PZL_CLUES_SUMS) {
        board->down = pzl_alloc(job, board->cells, sizeof *board->down);
        board->across = pzl_alloc(job, board->cells, sizeof *board->across);
    }
    if (logic->clues == PZL_CLUES_RUNS)
        make_room_for_runs(whole, longest_runs);
    if (pzl_out_of_memory(job))
        return NULL;
    rules_board_clear(board);
    return board;
}

void rules_board_clear(pzl_board *board)
{
    for (int cell = 0; cell < board->cells; cell++)
        board->clues[cell] = PZL_CLUE_NONE;
    memset(board->answer, 0, board->places);
    for (int cell = 0; board->down && cell < board->cells; cell++)
        board->down[cell] = board->across[cell] = 0;
    for (int line = 0; board->runs && line < board->rows + board->columns; line++)
        board->runs[line][0] = 0;
}

void rules_board_copy(pzl_board *to, const pzl_board *from)
{
    size_t cell_bytes = from->cells * sizeof(int);
    to->parameter = from->parameter;
    memcpy(to->clues, from->clues, cell_bytes);
    memcpy(to->answer, from->answer, from->places);
    if (from->down) {
        memcpy(to->down, from->down, cell_bytes);
        memcpy(to->across, from->across, cell_bytes);
    }
    if (from->runs)
        memcpy(to->runs[0], from->runs[0],
               sizeof(int) * (from->rows + from->columns) * ((const struct whole_board *)from)->run_room);
}

const char *rules_size_problem(pzl_board *board)
{
    bool square = board->logic->flags & PZL_LOGIC_SQUARE || board->logic->clues == PZL_CLUES_GIVENS;
    if (square && board->rows != board->columns)
        return "it must be square";
    if (board->logic->places == PZL_ON_LINKS && (board->rows < 2 || board->columns < 2))
        return "it needs two rows and two columns";
    const char *problem = board->logic->check_size ? board->logic->check_size(board) : NULL;
    if (!problem && board->top > PZL_BOARD_MAX_VALUE)
        return pzl_format(board->job, "its digits can only go up to %d", PZL_BOARD_MAX_VALUE);
    return problem;
}

int pzl_board_neighbour(const pzl_board *board, int cell, pzl_side side)
{
    const int32_t extent[PZL_AXES] = {board->rows, board->columns, 1};
    size_t next = cell == PZL_NOWHERE ? PZL_NO_CELL : pzl_grid_neighbour(extent, cell, side);
    return next == PZL_NO_CELL ? PZL_NOWHERE : (int)next;
}

int pzl_board_place(const pzl_board *board, int y, int x)
{
    static const int odd_coordinates[] = {
        [PZL_ON_CELLS] = 2, [PZL_ON_EDGES] = 1, [PZL_ON_VERTICES] = 0, [PZL_ON_LINKS] = 1};
    int inset = lattice_inset(board);
    int columns = lattice_columns(board);
    y -= inset;
    x -= inset;
    if (y < 0 || x < 0 || y > 2 * (board->rows - inset) || x > 2 * columns ||
        y % 2 + x % 2 != odd_coordinates[board->logic->places])
        return PZL_NOWHERE;
    if (x % 2)
        return y / 2 * columns + x / 2;
    return (y % 2 ? level_edges(board) : 0) + y / 2 * (columns + 1) + x / 2;
}

struct spot rules_spot_of(const pzl_board *board, int place)
{
    int inset = lattice_inset(board);
    int columns = lattice_columns(board);
    if (board->logic->places == PZL_ON_CELLS)
        return (struct spot){place / columns * 2 + 1, place % columns * 2 + 1};
    if (board->logic->places == PZL_ON_VERTICES)
        return (struct spot){place / (columns + 1) * 2, place % (columns + 1) * 2};
    if (place < level_edges(board))
        return (struct spot){place / columns * 2 + inset, place % columns * 2 + 1 + inset};
    place -= level_edges(board);
    return (struct spot){place / (columns + 1) * 2 + 1 + inset, place % (columns + 1) * 2 + inset};
}

void rules_places_around(const pzl_board *board, int cell, int places[FLAT_SIDES])
{
    static const struct spot steps[][FLAT_SIDES] = {[PZL_ON_CELLS] = {{-2, 0}, {2, 0}, {0, -2}, {0, 2}},
                                                    [PZL_ON_EDGES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}},
                                                    [PZL_ON_VERTICES] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}},
                                                    [PZL_ON_LINKS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    struct spot centre = {cell / board->columns * 2 + 1, cell % board->columns * 2 + 1};
    for (int i = 0; i < FLAT_SIDES; i++) {
        struct spot step = steps[board->logic->places][i];
        places[i] = pzl_board_place(board, centre.y + step.y, centre.x + step.x);
    }
}

int pzl_board_side(const pzl_board *board, int cell, pzl_side side)
{
    if (cell == PZL_NOWHERE || side > PZL_RIGHT || board->logic->places == PZL_ON_VERTICES)
        return PZL_NOWHERE;
    int places[FLAT_SIDES];
    rules_places_around(board, cell, places);
    return places[side];
}

bool pzl_board_is_wall(const pzl_board *board, int cell)
{
    pzl_clues kind = board->logic->clues;
    return (kind == PZL_CLUES_WALLS || kind == PZL_CLUES_SUMS) && cell != PZL_NOWHERE &&
           board->clues[cell] != PZL_CLUE_NONE;
}

static int given_in_cell(const pzl_board *board, int cell)
{
    pzl_clues kind = board->logic->clues;
    if (board->clues[cell] == PZL_CLUE_NONE)
        return PZL_UNDECIDED;
    if (kind == PZL_CLUES_GIVENS)
        return board->clues[cell];
    return kind == PZL_CLUES_CLEAR || pzl_board_is_wall(board, cell) ? 0 : PZL_UNDECIDED;
}

int rules_given(const pzl_board *board, int place)
{
    if (board->logic->places != PZL_ON_LINKS)
        return board->logic->places == PZL_ON_CELLS ? given_in_cell(board, place) : PZL_UNDECIDED;
    /* No link leads into a cell that would have the value 0. */
    int cell = rules_cell_of(board, place);
    int other = cell - (is_level(board, place) ? 1 : board->columns);
    return given_in_cell(board, cell) == 0 || given_in_cell(board, other) == 0 ? 0 : PZL_UNDECIDED;
}

int rules_cell_of(const pzl_board *board, int place)
{
    struct spot spot = rules_spot_of(board, place);
    int row = spot.y / 2 - (spot.y / 2 == board->rows);
    return row * board->columns + spot.x / 2 - (spot.x / 2 == board->columns);
}

const char *rules_name_place(const pzl_board *board, int place)
{
    static const char *const parts[3][3] = {{"the top left of ", "the top of ", "the top right of "},
                                            {"the left of ", "", "the right of "},
                                            {"the bottom left of ", "the bottom of ", "the bottom right of "}};
    struct spot spot = rules_spot_of(board, place);
    int row = rules_cell_of(board, place) / board->columns;
    int column = rules_cell_of(board, place) % board->columns;
    return pzl_format(board->job, "%srow %d, column %d", parts[spot.y - 2 * row][spot.x - 2 * column], row + 1,
                      column + 1);
}

int pzl_board_random(const pzl_board *board, int bound)
{
    return bound > 1 ? (int)pzl_random(board->job, bound) : 0;
}

int pzl_board_sum_around(const pzl_board *board, int cell)
{
    int places[FLAT_SIDES];
    rules_places_around(board, cell, places);
    int sum = 0;
    for (int i = 0; i < FLAT_SIDES; i++)
        sum += places[i] == PZL_NOWHERE ? 0 : board->answer[places[i]];
    return sum;
}

static void measure_line(const uint8_t *values, int count, int step, int *lengths)
{
    *lengths = 0;
    for (int i = 0; i < count; i++) {
        if (values[i * step])
            ++*lengths;
        if (*lengths && (i + 1 == count || !values[(i + 1) * step]))
            *++lengths = 0;
    }
}

void pzl_board_measure_runs(pzl_board *board)
{
    for (int row = 0; row < board->rows; row++)
        measure_line(board->answer + row * board->columns, board->columns, 1, board->runs[row]);
    for (int column = 0; column < board->columns; column++)
        measure_line(board->answer + column, board->rows, board->columns, board->runs[board->rows + column]);
}

int pzl_board_region_size(const pzl_board *board, const int *labels, int cell)
{
    struct whole_board *whole = (struct whole_board *)board;
    if (!whole->stack && !(whole->stack = pzl_alloc(board->job, 2 * (size_t)board->cells, sizeof *whole->stack)))
        return 0;
    int *found = whole->stack;
    int *seen = found + board->cells;
    int count = 0;
    found[count++] = cell;
    seen[cell] = true;
    for (int i = 0; i < count; i++)
        for (pzl_side side = PZL_UP; side <= PZL_RIGHT; side++) {
            int next = pzl_board_neighbour(board, found[i], side);
            if (next != PZL_NOWHERE && !seen[next] && labels[next] == labels[cell]) {
                seen[next] = true;
                found[count++] = next;
            }
        }
    for (int i = 0; i < count; i++)
        seen[found[i]] = false;
    return count;
}

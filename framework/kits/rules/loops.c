/* Random loops for generators. A loop changes by going round the other side of one square of its lattice, which for
 * edges is a cell and for links lies between four cells. A square is named by its centre. */
#include "lattice.h"

/* In half cells from a square's centre: the two lines that lead away from each corner, and its own sides. */
static const struct spot spokes[] = {{-2, -1}, {-1, -2}, {-2, 1}, {-1, 2}, {2, -1}, {1, -2}, {2, 1}, {1, 2}};
static const struct spot sides[FLAT_SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

enum { SPOKES = sizeof spokes / sizeof *spokes };

static int place_at(const pzl_board *board, struct spot square, struct spot step)
{
    return pzl_board_place(board, square.y + step.y, square.x + step.x);
}

static int count_lines(const pzl_board *board, struct spot square, const struct spot *steps, int count)
{
    int lines = 0;
    for (int i = 0; i < count; i++) {
        int place = place_at(board, square, steps[i]);
        lines += place != PZL_NOWHERE && board->answer[place];
    }
    return lines;
}

static bool is_free(const pzl_board *board, struct spot square)
{
    for (int i = 0; i < FLAT_SIDES; i++) {
        int place = place_at(board, square, sides[i]);
        if (place == PZL_NOWHERE || rules_given(board, place) != PZL_UNDECIDED)
            return false;
    }
    return true;
}

static void flip(pzl_board *board, struct spot square)
{
    for (int i = 0; i < FLAT_SIDES; i++)
        board->answer[place_at(board, square, sides[i])] ^= 1;
}

/* The loop must run along the square, and come to it and leave it just once. */
static bool can_flip(const pzl_board *board, struct spot square)
{
    return count_lines(board, square, spokes, SPOKES) == 2 && count_lines(board, square, sides, FLAT_SIDES) > 0 &&
           is_free(board, square);
}

static struct spot random_square(const pzl_board *board)
{
    int inset = lattice_inset(board);
    int columns = board->columns - inset;
    int square = pzl_board_random(board, (board->rows - inset) * columns);
    return (struct spot){square / columns * 2 + 1 + inset, square % columns * 2 + 1 + inset};
}

/* A loop round one square is pushed about at random, and more readily where that makes it longer. */
pzl_result pzl_board_plant_loop(pzl_board *board)
{
    enum { PUSHES_PER_CELL = 60, PERCENT = 100 };
    static const int percent_taken[] = {0, 100, 50, 20, 0}; /* by the lines that the square has */
    struct spot square = random_square(board);
    if (!is_on_sides(board) || !is_free(board, square))
        return PZL_NO_SOLUTION;
    flip(board, square);
    for (int push = 0; push < PUSHES_PER_CELL * board->cells; push++) {
        square = random_square(board);
        if (can_flip(board, square) &&
            pzl_board_random(board, PERCENT) < percent_taken[count_lines(board, square, sides, FLAT_SIDES)])
            flip(board, square);
    }
    return PZL_DONE;
}

bool pzl_board_bend_loop(pzl_board *board, int place)
{
    if (!is_on_sides(board))
        return false;
    struct spot middle = rules_spot_of(board, place);
    struct spot step = sides[(is_level(board, place) ? PZL_UP : PZL_LEFT) + pzl_board_random(board, 2)];
    const struct spot squares[] = {
        {middle.y + step.y, middle.x + step.x}, {middle.y - step.y, middle.x - step.x}, random_square(board)};
    for (size_t i = 0; i < sizeof squares / sizeof *squares; i++) {
        if (can_flip(board, squares[i])) {
            flip(board, squares[i]);
            return true;
        }
    }
    return false;
}

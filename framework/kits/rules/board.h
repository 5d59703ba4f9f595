/* Boards, and their parts in a document. */
#ifndef RULES_BOARD_H
#define RULES_BOARD_H

#include <pzl/kits/rules.h>

enum { FLAT_SIDES = 4, HIGHEST_CLUE = PZL_BOARD_MAX_SIDE * PZL_BOARD_MAX_SIDE };

/* The characters of the values that are digits. */
#define DIGIT_MARKS ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIFFICULTY_NAMES ((const char *const[]){"easy", "medium", "hard"})

/* What the kit keeps with a board. */
struct whole_board {
    pzl_board board;
    pzl_rules *rules; /* NULL until they are first declared */
    int *stack;       /* NULL until a region is first measured */
    int run_room;     /* of each line in `runs`, which are one array */
};

/* A point in half cells. */
struct spot {
    int y, x;
};

const pzl_logic *rules_logic_of(pzl_job *job, const pzl_node *puzzle);

/* A board without clues, with room for `longest_runs` in a line. NULL marks the job. */
pzl_board *rules_board_new(pzl_job *job, const pzl_logic *logic, int rows, int columns, int longest_runs);
void rules_board_clear(pzl_board *board);
void rules_board_copy(pzl_board *to, const pzl_board *from);

/* NULL, or why the type has no boards of this size. */
const char *rules_size_problem(pzl_board *board);

struct spot rules_spot_of(const pzl_board *board, int place);
void rules_places_around(const pzl_board *board, int cell, int places[FLAT_SIDES]);

/* The value that a clue gives a place, or PZL_UNDECIDED if the place is a player's to fill. */
int rules_given(const pzl_board *board, int place);

/* The cell that a place is named after, and that name, such as "the top of row 1, column 2". */
int rules_cell_of(const pzl_board *board, int place);
const char *rules_name_place(const pzl_board *board, int place);

/* clues.c. After NULL return pzl_failure. */
pzl_board *rules_read_board(pzl_job *job, const pzl_node *puzzle);
void rules_put_clues(const pzl_board *board, pzl_node *puzzle);
const pzl_node *rules_clue_node(const pzl_node *puzzle);

/* clue_runs.c, for those. */
pzl_board *rules_read_runs(pzl_job *job, const pzl_logic *logic, const pzl_node *puzzle);
void rules_put_runs(const pzl_board *board, pzl_node *puzzle);

/* NULL, or the key of the picture that stands in for the runs. */
const char *rules_picture_key(const pzl_node *puzzle);

/* Reads a picture of texts, whose rows may also be parted by '/'. The size may be 0 by 0. */
pzl_picture *rules_read_picture(pzl_job *job, const pzl_node *node, const char *what, int rows, int columns,
                                bool of_digits);

/* A whole number, of which a huge one comes out as more than HIGHEST_CLUE; or -1. */
int rules_parse_number(const char *text);

/* Whether a cell's text is among some words, each of which has a space on both sides. */
bool rules_is_among(const char *text, const char *words);
#define BLANK_WORDS " . - _ · □ "

/* A value as a number or as its character; or -1. */
int rules_parse_digit(const char *text);

/* answers.c. A player's picture, unlike a solution, may leave places undecided, and has none of them without a node.
 * After NULL return pzl_failure. */
uint8_t *rules_read_answer(const pzl_board *board, const pzl_node *node, bool is_player);
void rules_put_answer(const pzl_board *board, const uint8_t *values, bool is_player, pzl_node *map, const char *key);
void rules_put_solution(const pzl_board *board, const uint8_t *values, pzl_node *puzzle);
char rules_mark_of(const pzl_board *board, int value);

/* The picture of a solution, which may stand in the place of its map; or NULL. */
const pzl_node *rules_solution_node(const pzl_node *puzzle);

/* Gives the values 0 and 1 to the cells of a picture, in any usual spelling. `board` may be NULL. */
bool rules_read_shading(pzl_job *job, const pzl_board *board, const pzl_picture *picture, uint8_t *values);

/* controls.c. Adds `play` to a board's scene, if a page can play it. */
pzl_result rules_put_controls(const pzl_board *board, const char *instructions, const uint8_t *entered,
                              pzl_node *scene);

/* hint.c */
pzl_result rules_hint(pzl_job *job, pzl_node *state, pzl_turn *turn);

/* play.c. The move that gives a place a value. */
const char *rules_spell_move(const pzl_board *board, int place, int value);

/* verify.c */
pzl_result rules_verify(pzl_job *job, const pzl_node *puzzle);
pzl_result rules_report_no_solution(const pzl_board *board, const pzl_node *puzzle);

/* generate.c */
pzl_result rules_generate(pzl_job *job, pzl_node *puzzle);

#endif

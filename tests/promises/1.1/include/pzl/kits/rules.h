/* The rules kit: a logic puzzle from its rules alone. Link pzl::rules, and start with docs/kits/rules.md.
 *
 * A type fills in one pzl_logic. The kit reads and writes its documents, solves, counts, verifies, rates, generates,
 * draws and plays. All memory belongs to the job. When it runs out the job is marked and later calls do nothing, so
 * code that declares rules checks nothing. */
#ifndef PZL_KITS_RULES_H
#define PZL_KITS_RULES_H

#include <pzl/compare.h>
#include <pzl/kits/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pzl_logic pzl_logic;
typedef struct pzl_rules pzl_rules;

/* ---- Boards ----
 *
 * An answer gives each place a value. The places are the cells, in reading order; or the edges, the level ones first;
 * or the vertices; or the links between the centres of neighbouring cells, the level ones first. */

enum { PZL_BOARD_MAX_SIDE = 200, PZL_BOARD_MAX_VALUE = 35 };
enum { PZL_NOWHERE = -1, PZL_UNDECIDED = 255 };

/* A clue is a number from 0 up, or one of these. */
enum { PZL_CLUE_NONE = -1, PZL_CLUE_WALL = -2, PZL_CLUE_UNKNOWN = -3 };

/* Only the kit makes one. */
typedef struct pzl_board {
    size_t size;
    pzl_job *job;
    const pzl_logic *logic;
    int rows, columns, cells, places;
    int top;            /* the highest value of a place */
    int parameter;      /* the number under the logic's `parameter` key */
    int *clues;         /* for each cell */
    int *down, *across; /* with PZL_CLUES_SUMS: for each wall, the sums that start there, or 0 */
    int **runs;         /* with PZL_CLUES_RUNS: for each row and then each column, lengths that end with 0 */
    uint8_t *answer;    /* for each place: the planted answer while generating */
} pzl_board;

/* The cell on one side of a cell, or PZL_NOWHERE. */
int pzl_board_neighbour(const pzl_board *board, int cell, pzl_side side);

/* The place at a point that is counted in half cells, so that cell 0 is at (1, 1), its top edge at (0, 1) and its top
 * left vertex at (0, 0). PZL_NOWHERE if the type has no place there. */
int pzl_board_place(const pzl_board *board, int y, int x);

/* The place at one of a cell's four sides: the neighbour there, or the edge, or the link. Else PZL_NOWHERE. */
int pzl_board_side(const pzl_board *board, int cell, pzl_side side);

/* Whether a cell is black, with or without a number. */
bool pzl_board_is_wall(const pzl_board *board, int cell);

/* For generating. Each works on `answer`, or from it. */

/* A uniform number below `bound`. */
int pzl_board_random(const pzl_board *board, int bound);

/* Finds a random answer to the clues as they stand. PZL_NO_SOLUTION, which is not reported, if it finds none soon. */
pzl_result pzl_board_fill(pzl_board *board);

/* On edges or links without a line, draws a long and winding loop. PZL_NO_SOLUTION asks for another try. */
pzl_result pzl_board_plant_loop(pzl_board *board);

/* Moves a piece of that loop by one cell, beside a place if it can. False if it has changed nothing. */
bool pzl_board_bend_loop(pzl_board *board, int place);

/* The sum of the values at the places that pzl_take_around would take. */
int pzl_board_sum_around(const pzl_board *board, int cell);

/* Sets the clues of PZL_CLUES_RUNS. */
void pzl_board_measure_runs(pzl_board *board);

/* The number of cells that hang together with this one by their sides and have the same label, such as its clue. */
int pzl_board_region_size(const pzl_board *board, const int *labels, int cell);

/* ---- Rules ----
 *
 * Begin a rule, take its places, and say what is required of them. One rule may have several requirements. Its `words`
 * are shown when it is broken and in hints; they, and any array that a requirement is given, must last as long as the
 * job. */

/* A rule about a cell, or about no cell in particular, with nothing taken yet. */
void pzl_rule(pzl_rules *rules, int cell, const char *words);

/* A rule with all the cells of one line taken, in order. */
void pzl_rule_row(pzl_rules *rules, int row, const char *words);
void pzl_rule_column(pzl_rules *rules, int column, const char *words);

/* PZL_NOWHERE is passed over. */
void pzl_take(pzl_rules *rules, int place);

/* A cell's four neighbours, or its edges, vertices or links: whichever are the places. */
void pzl_take_around(pzl_rules *rules, int cell);

/* The cells of a box with this top left cell, as far as it lies on the board. */
void pzl_take_box(pzl_rules *rules, int cell, int rows, int columns);

/* The cells beyond this one in a direction, up to a wall or the rim. */
void pzl_take_ray(pzl_rules *rules, int cell, pzl_side side);

/* The cells whose clue is this. */
void pzl_take_region(pzl_rules *rules, int clue);

/* Something that is true or false of an answer. Its negative is its opposite. To take a place is to take the fact that
 * its value is 1. */
typedef int pzl_fact;

pzl_fact pzl_is(const pzl_rules *rules, int place, int value); /* false for PZL_NOWHERE, and for no possible value */
pzl_fact pzl_both(pzl_rules *rules, pzl_fact one, pzl_fact other);
void pzl_take_fact(pzl_rules *rules, pzl_fact fact);

/* Of the facts taken: at least one is true, which is a clause; from `least` to `most` are; the true ones form runs of
 * these lengths in this order, which end with 0. */
void pzl_require_any(pzl_rules *rules);
void pzl_require_count(pzl_rules *rules, int least, int most);
void pzl_require_runs(pzl_rules *rules, const int *lengths);

/* If one fact is true, so is the other. It leaves the rule with nothing taken. */
void pzl_require_if(pzl_rules *rules, pzl_fact condition, pzl_fact consequence);

/* Of the places taken: no value above 0 stands twice; the values have this sum. Ask for both in this order, and the
 * kit reasons with the sets of digits that have the sum. */
void pzl_require_different(pzl_rules *rules);
void pzl_require_sum(pzl_rules *rules, int sum);

/* These are about the whole board, and use only the rule's words. A region is made of cells that have `value` and hang
 * together by their sides. */

/* There is one region at most. */
void pzl_require_connected(pzl_rules *rules, int value);

/* Every region has this many cells. */
void pzl_require_region_size(pzl_rules *rules, int value, int size);

/* Every region holds exactly one cell whose item in `sizes` is a number or PZL_CLUE_UNKNOWN, has that many cells, and
 * every such cell is in a region. */
void pzl_require_islands(pzl_rules *rules, int value, const int *sizes);

/* The edges or links with the value 1 form a single loop, which neither branches nor touches itself. */
void pzl_require_loop(pzl_rules *rules);

/* ---- Native solvers ---- */

/* Only the kit makes one. */
typedef struct pzl_search {
    size_t size;
    uint64_t enough; /* the search ends with this many answers */
    uint64_t found;
    uint64_t wanted; /* answers after this many are only counted: a solver may add those to `found` itself */
} pzl_search;

/* Hands over an answer, which is copied. False if the search should end, with PZL_DONE. */
bool pzl_search_found(pzl_search *search, const uint8_t *answer);

/* The kit's own solver, for the answers that agree with `known`: NULL, or a value or PZL_UNDECIDED for each place. */
pzl_result pzl_search_rules(const pzl_board *board, const uint8_t *known, pzl_search *search);

/* ---- Types ---- */

typedef enum pzl_places { PZL_ON_CELLS, PZL_ON_EDGES, PZL_ON_VERTICES, PZL_ON_LINKS } pzl_places;

/* What stands in a document's `grid`. */
typedef enum pzl_clues {
    PZL_CLUES_NUMBERS, /* numbers and '?', which mean what the rules say */
    PZL_CLUES_CLEAR,   /* the same, in cells whose value is 0 */
    PZL_CLUES_WALLS,   /* numbers and '#', in black cells whose value is 0 */
    PZL_CLUES_GIVENS,  /* the values of some cells of a square */
    PZL_CLUES_REGIONS, /* for each cell the name of its region. Clues number them from 0, as they first appear. */
    PZL_CLUES_SUMS,    /* '#' and down\across, in black cells whose value is 0 */
    PZL_CLUES_RUNS     /* no grid, but `rows` and `columns`; or a `picture` to take them from */
} pzl_clues;

enum {
    PZL_LOGIC_THINNED = 1, /* the generator removes all the numbers that it can */
    PZL_LOGIC_SQUARE = 2,  /* there are as many rows as columns */
    PZL_LOGIC_BLANKS = 4,  /* where the values are digits, any place may be left at 0 */
    PZL_LOGIC_INSIDE = 8   /* the edges of a loop are written as a picture of the cells inside it */
};

enum { PZL_EASY, PZL_MEDIUM, PZL_HARD, PZL_DIFFICULTIES };
enum { PZL_UP_TO_SIDE = -1 };

/* A clue that is no number. */
typedef struct pzl_symbol {
    const char *text; /* in a document's `grid`; it has no space or '/' */
    const char *mark; /* how it is drawn: a mark of pzl/scene.h, or NULL for its text */
} pzl_symbol;

struct pzl_logic {
    size_t size;
    const char *instructions; /* the rules for a player, in a line or two */
    pzl_places places;
    pzl_clues clues;
    unsigned flags;
    int digits;       /* 0 if values are 0 or 1. Else they go from 1 to this, or PZL_UP_TO_SIDE. */
    const char *mark; /* how the value 1 is drawn: a mark of pzl/scene.h, written '*'; or NULL for black, '#' */
    int highest_clue; /* 0 for no limit */
    const pzl_symbol *symbols; /* NULL, or what stands for the clues 0, 1 and so on, ending with {0} */
    const char *parameter; /* NULL, or the key of a number from 1 up that each puzzle has, and an option of that name */
    int usual_side;        /* without --size; 0 for 10 */
    /* How many steps of consequences each difficulty follows a supposition for. All 0 means 0, 3 and 12. */
    int lookahead[PZL_DIFFICULTIES];

    /* States the rules of a board. While generating, its clues may be unfinished. */
    void (*declare)(pzl_rules *rules, const pzl_board *board);

    /* Each of the others may be NULL. */

    /* Returns NULL, or why there are no puzzles of the board's size. It may set a `parameter` that is 0. */
    const char *(*check_size)(pzl_board *board);
    /* Puts a random answer, and clues that are true of it, on an empty board. PZL_NO_SOLUTION asks for another try. */
    pzl_result (*plant)(pzl_board *board);
    /* Makes a small random change to the clues, and perhaps to the answer, at or near a place. The kit takes it back
     * if the answer then breaks a rule or the puzzle is no better. Returns false to have it taken back at once. */
    bool (*vary)(pzl_board *board, int place);
    /* Adds to the scene's grid, once the kit has drawn the clues and the values. */
    void (*decorate)(const pzl_board *board, pzl_node *grid);
    /* A faster solver, which must find just the answers that the rules allow, each once. It returns PZL_DONE also if
     * there are none. */
    pzl_result (*search)(const pzl_board *board, pzl_search *search);
};

/* The export by which the tables below find a type's logic. */
#define PZL_LOGIC "pzl.logic/1"

extern const pzl_type pzl_logic_type;
extern const pzl_draw pzl_logic_draw;
extern const pzl_play pzl_logic_play;
extern const pzl_compare pzl_logic_compare;

/* The options of every such type, to begin a longer list with, and as a whole list. */
#define PZL_LOGIC_OPTIONS                                                                                              \
    PZL_OPTION(.name = "size", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE, .value = "SIZE",                 \
               .help = "the side, or rows and columns as in 10x15"),                                                   \
        PZL_OPTION(.name = "difficulty", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_GENERATE,                        \
                   .value = "easy|medium|hard", .help = "how far ahead a solver must look (medium)"),                  \
        PZL_OPTION(.name = "count", .commands = PZL_FOR_SOLVE, .help = "count the solutions"),                         \
        PZL_OPTION(.name = "all", .commands = PZL_FOR_SOLVE, .help = "write every solution"),                          \
        PZL_OPTION(.name = "rate", .commands = PZL_FOR_SOLVE, .help = "also measure the difficulty"),                  \
        PZL_OPTION(.name = "unique", .commands = PZL_FOR_VERIFY, .help = "require one solution, as is always done")

extern const pzl_option pzl_logic_options[];

/* The exports of a type, for the list in pzl_module_v1. */
#define PZL_LOGIC_EXPORTS(type_name, type_summary, logic, type_options)                                                \
    PZL_EXPORT(.interface = PZL_TYPE, .name = (type_name), .summary = (type_summary), .options = (type_options),       \
               .table = &pzl_logic_type),                                                                              \
        PZL_EXPORT(.interface = PZL_DRAW, .name = (type_name), .table = &pzl_logic_draw),                              \
        PZL_EXPORT(.interface = PZL_PLAY, .name = (type_name), .table = &pzl_logic_play),                              \
        PZL_EXPORT(.interface = PZL_COMPARE, .name = (type_name), .table = &pzl_logic_compare),                        \
        PZL_EXPORT(.interface = PZL_LOGIC, .name = (type_name), .table = (logic))

#ifdef __cplusplus
}
#endif

#endif

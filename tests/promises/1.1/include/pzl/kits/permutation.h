/* The permutation kit: puzzles whose moves permute and turn pieces. Link pzl::permutation.
 *
 * A state is an array with a piece for each place. What the kit returns the job owns, and it keeps no pointer to what
 * it is given. Groups and search tables are shared between the puzzles of a run, whatever their threads. */
#ifndef PZL_KITS_PERMUTATION_H
#define PZL_KITS_PERMUTATION_H

#include <pzl/kits/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Past these the kit reports `limit`. */
enum {
    PZL_PERM_MAX_PLACES = 1024,
    PZL_PERM_MAX_ALIKE = 256,  /* places that exchange pieces, or half as many with their turns if they have any */
    PZL_PERM_MAX_MOVES = 64,   /* in a search */
    PZL_PERM_MAX_POWERS = 512, /* of all those moves together */
    PZL_PERM_MAX_LENGTH = 100, /* of a shortest solution */
    PZL_PERM_MAX_STEPS = 10000,
    PZL_PERM_MAX_NESTING = 32
};

/* ---- States and moves ---- */

enum { PZL_PERM_ANY_TURN = 0xFFFF };

/* Pieces with the same number are alike. If the turn of one is PZL_PERM_ANY_TURN, so is that of the others. */
typedef struct pzl_perm_piece {
    uint16_t number;
    uint16_t turn;
} pzl_perm_piece;

/* A move is given by its effect: for each place, the `number` of the place that its piece comes from, and the `turn`
 * that is added to it. That is the state which the move makes from pieces that are numbered after their places. */
typedef struct pzl_perm_puzzle {
    size_t size;
    size_t places;
    const uint8_t *turns; /* for each place, in how many ways a piece can lie there */
    size_t move_count;
    const pzl_perm_piece *moves; /* their effects, one after the other */
    const uint8_t *costs;        /* NULL, or what each move adds to a length, if that is not 1 */
    bool quarters;               /* the nth power of a move costs n times as much, the shorter way round */
} pzl_perm_puzzle;

typedef struct pzl_perm_step {
    uint16_t move;
    int16_t power; /* negative for the other way */
} pzl_perm_step;

typedef struct pzl_perm_word {
    pzl_perm_step *steps;
    size_t count;
} pzl_perm_word;

/* The effect of doing nothing. NULL if memory runs out. */
pzl_perm_piece *pzl_perm_identity(pzl_job *job, size_t places);

/* Changes a state, or an effect, by a power of an effect. */
void pzl_perm_apply(const pzl_perm_puzzle *puzzle, pzl_perm_piece *state, const pzl_perm_piece *effect, int power);

/* The same for each step of a word. */
void pzl_perm_replay(const pzl_perm_puzzle *puzzle, pzl_perm_piece *state, pzl_perm_word word);

/* How often an effect must be repeated to do nothing; 0 if that is more than PZL_PERM_MAX_POWERS. */
int pzl_perm_order(const pzl_perm_puzzle *puzzle, const pzl_perm_piece *effect);

/* The power that does the same and is nearest to 0; the positive one of two. */
int pzl_perm_least_power(int power, int order);

/* Makes a word undo what it did. */
void pzl_perm_invert(pzl_perm_word word);

/* Says which pieces differ from the goal's, as cycles and turns, given a name for each place. */
const char *pzl_perm_difference(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state,
                                const pzl_perm_piece *goal, const char *const *names);

/* ---- The group ---- */

/* The number of states that the moves make from one, in decimal. */
pzl_result pzl_perm_count(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state, const char **count);

/* Replaces a state by one of those, each as likely as the others. */
pzl_result pzl_perm_shuffle(pzl_job *job, const pzl_perm_puzzle *puzzle, pzl_perm_piece *state);

/* Lists them all, nearest first, each with its distance in single moves either way. For small puzzles only: more
 * than `most` states are a `limit`. */
pzl_result pzl_perm_list(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_piece *state, size_t most,
                         const pzl_perm_piece **states, const uint16_t **distances, size_t *count);

/* ---- Searching ---- */

enum {
    PZL_PERM_SOLVABLE = 1,   /* every goal is known to be reachable, so the group is not consulted */
    PZL_PERM_ALL_LENGTHS = 2 /* `each` gets the solutions up to `max_length`, not only the shortest */
};

typedef struct pzl_perm_request {
    size_t size;
    const pzl_perm_piece *start;
    const pzl_perm_piece *goals; /* one after the other; any of them will do */
    size_t goal_count;
    unsigned flags;
    size_t max_length;  /* SIZE_MAX for any */
    double effort;      /* no length is tried that takes more than about so many small states; 0 for no bound */
    const char *memory; /* for the tables of the run, as pzl_perm_memory reads it */
    /* NULL, or gets every solution, shortest first, and moves that commute in one order only. Left out are those that
     * reach a goal before their end. The word lasts for the call. The search goes on only after PZL_DONE. */
    pzl_result (*each)(pzl_job *job, pzl_perm_word word, size_t length, void *context);
    void *context;
} pzl_perm_request;

typedef enum pzl_perm_outcome {
    PZL_PERM_OUT_OF_REACH, /* within the effort */
    PZL_PERM_FOUND,
    PZL_PERM_TOO_LONG,  /* proved: there is none within `max_length` */
    PZL_PERM_IMPOSSIBLE /* proved: there is none at all */
} pzl_perm_outcome;

typedef struct pzl_perm_answer {
    size_t size;
    pzl_perm_outcome outcome;
    size_t at_least; /* proved of every solution, also when time runs out; the length of one that was found */
    pzl_perm_word word;
} pzl_perm_answer;

/* Finds the first of the shortest solutions, by the order of the moves and their powers. PZL_DONE for any outcome. */
pzl_result pzl_perm_solve(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_request *request,
                          pzl_perm_answer *answer);

/* Finds some solution from the group, with no search. It may have hundreds of steps. Only the start and the goals of
 * the request count. PZL_NO_SOLUTION, which is not reported, if there is none. */
pzl_result pzl_perm_solve_somehow(pzl_job *job, const pzl_perm_puzzle *puzzle, const pzl_perm_request *request,
                                  pzl_perm_word *word);

/* Reports a search that ended with this result, if it ran out of time or proved that there is no solution. Returns the
 * result to pass on. */
pzl_result pzl_perm_report(pzl_job *job, pzl_result result, const pzl_perm_answer *answer);

/* The bytes in a size such as 512M or 1.5 GiB; a bare number is in MiB. Negative if it is no size. NULL is 2 GiB, or
 * half of the machine's memory if that is less. */
double pzl_perm_memory(const char *text);

/* ---- Notation ---- */

typedef struct pzl_perm_notation {
    size_t size;
    /* Reads the move that a text starts with, and returns its length in bytes; 0 if there is none. To refuse it, also
     * set `advice` to what should follow the words "is not a move". */
    size_t (*read_move)(const void *context, const char *text, pzl_perm_step *step, const char **advice);
    const void *context;
} pzl_perm_notation;

/* Reads moves, with comments, groups, commutators and conjugates. A fault is reported at `where` (which may be NULL, or
 * the puzzle if the text is its whole line) with `what` as the text's name, or not at all if that is NULL. */
pzl_result pzl_perm_read(pzl_job *job, const pzl_perm_notation *notation, const char *text, const pzl_node *where,
                         const char *what, pzl_perm_word *word);

/* The length in bytes of the prime, in any of its spellings, that a text starts with; or 0. */
size_t pzl_perm_prime(const char *text);

/* Whether a name is that of a rotation by custom: x, y, z, or a face's name and a v. */
bool pzl_perm_names_rotation(const char *name);

/* ---- The addresses at which alg.cubing.net and Twizzle show a scramble and its solution. They are only text. ---- */

bool pzl_perm_is_address(const char *text);

/* Replaces the address in a puzzle's `scramble` by the scramble that it holds, and perhaps adds its solution. Returns
 * the site's name for the puzzle, such as "4x4x4" or "skewb"; "" for one that has none. */
const char *pzl_perm_expand_address(pzl_job *job, pzl_node *puzzle);

/* For a puzzle with a scramble, or with a solution that ends on the solved state. `site` is "twizzle" or
 * "alg.cubing.net". */
void pzl_perm_write_address(const pzl_node *puzzle, const char *name, const char *site, pzl_buffer *out);

/* ---- Solutions in documents: `solution: {moves, length, optimal}` ---- */

/* Spells out a solution that is given as a text or a list of moves, and checks the kinds of its keys. Returns the map,
 * whose `moves` is then a text; NULL after reporting why not. */
pzl_node *pzl_perm_need_solution(pzl_job *job, pzl_node *puzzle);

void pzl_perm_put_solution(pzl_node *puzzle, const char *moves, size_t length, bool optimal);

/* Reports a `length` that is not this one. */
pzl_result pzl_perm_check_length(pzl_job *job, const pzl_node *puzzle, size_t length);

/* Judges `optimal: true` by a search for a shorter solution: it is false, or holds, or is left with a note. */
pzl_result pzl_perm_check_optimal(pzl_job *job, const pzl_node *puzzle, const pzl_perm_answer *shorter);

/* Each appends a paragraph with the moves to a scene's blocks, if the puzzle has them. */
void pzl_perm_draw_scramble(const pzl_node *puzzle, pzl_node *blocks);
void pzl_perm_draw_solution(const pzl_node *puzzle, pzl_node *blocks);

/* The colour that an initial such as "R" stands for, as "#rrggbb". Any other letter is light grey. */
const char *pzl_perm_colour(const char *letter);

/* ---- Playing in a page: the `play` of pzl/scene.h ---- */

/* Puts it into a scene and returns it, with the lists `moves` and `checks` still empty. */
pzl_node *pzl_perm_put_play(pzl_node *scene, const char *rules);

/* Appends to `moves` or `steps` the move that takes each position to its destination, and leaves every destination as
 * its own position. `back` may be NULL. */
void pzl_perm_put_move(pzl_node *list, const char *name, const char *back, size_t *destinations, size_t count);

/* Both take the cells or polygons of the solved picture. By the first, the positions from `first` on must look like
 * those, but for the ones that show `any`, which may be NULL. By the second, each face must have some one colour. */
void pzl_perm_put_goal(pzl_node *play, const pzl_node *tiles, size_t first, const char *any);
void pzl_perm_put_faces(pzl_job *job, pzl_node *play, const pzl_node *tiles);

#ifdef __cplusplus
}
#endif

#endif

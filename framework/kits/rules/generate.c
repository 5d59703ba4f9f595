/* A puzzle is made in three stages. The type plants an answer with all its clues. Its variations are kept as long as
 * they leave no more undecided, or to get out of a dead end, until deduction solves the puzzle, which proves that the
 * answer is the only one. Then the puzzle is made as hard as was asked for, by removing clues or by further variations.
 *
 * All budgets count steps, so a seed gives the same puzzle on any machine. */
#include <string.h>

#include "reason.h"

enum {
    USUAL_SIDE = 10,
    ATTEMPTS = 40,
    FAILURES = 24,
    FAILURES_PER_LEVEL = 4,
    PLANTINGS = 2000,
    TRIES_PER_CELL = 8,
    LEAST_TRIES = 200
};

/* After this many tries without a change, and so many more for each undecided place, any variation is kept. */
enum { STALE_TRIES = 20, STALE_TRIES_PER_PLACE = 2 };

/* A puzzle is hard enough once the level below leaves this part of the places undecided, or leaves any after this
 * part of the tries. */
enum { STUCK_PART = 4 };

struct generator {
    pzl_job *job;
    pzl_board *board, *saved;
    int target;
    int steering; /* the level whose progress the variations are judged by */
    int failures; /* of variations to make a puzzle solvable */
    struct reasoner *reasoner;
    pzl_result result;
};

/* False if the planted answer breaks a rule. */
static bool begin_reasoning(struct generator *generator)
{
    if (generator->result == PZL_DONE)
        generator->result = pzl_tick(generator->job);
    if (generator->result != PZL_DONE)
        return false;
    pzl_rules *rules = rules_declare(generator->board);
    if (rules && !rules_check(rules, generator->board->answer))
        return false;
    generator->reasoner = rules ? rules_reason_begin(rules, NULL) : NULL;
    if (!generator->reasoner)
        generator->result = pzl_failure(generator->job);
    return generator->reasoner != NULL;
}

/* Goes on at a level, and returns how many variables that leaves. */
static int reason_at(struct generator *generator, int level)
{
    const pzl_board *board = generator->board;
    if (generator->result == PZL_DONE)
        generator->result =
            rules_reason_deduce(generator->reasoner, rules_lookahead(board->logic, level), board->answer, false);
    return generator->result == PZL_DONE ? rules_reason_open(generator->reasoner) : INT_MAX;
}

static bool solves_from(struct generator *generator, int level)
{
    for (; level <= generator->target; level++)
        if (reason_at(generator, level) == 0)
            return true;
    return false;
}

static int list_undecided(const struct generator *generator, int *places)
{
    int count = 0;
    for (int place = 0; place < generator->board->places; place++)
        if (rules_reason_value(generator->reasoner, place) == PZL_UNDECIDED)
            places[count++] = place;
    return count;
}

static int patience(const pzl_board *board)
{
    return LEAST_TRIES + TRIES_PER_CELL * board->cells;
}

/* Varies the board at one of some places, or at any if they are NULL, and saves it as it was. A variation that the type
 * itself rejects costs next to nothing, so a few are tried. False if it is of no use. */
static bool vary(struct generator *generator, const int *places, int count)
{
    enum { PROPOSALS = 8 };
    pzl_board *board = generator->board;
    rules_board_copy(generator->saved, board);
    for (int proposal = 0; proposal < PROPOSALS; proposal++) {
        int choice = pzl_board_random(board, count);
        if (board->logic->vary(board, places ? places[choice] : choice))
            return begin_reasoning(generator);
        rules_board_copy(board, generator->saved);
    }
    return false;
}

/* Where changes at the undecided cells have not helped, the cause may lie beside them. */
static bool vary_near(struct generator *generator, const int *undecided, int count, bool is_stale)
{
    const pzl_board *board = generator->board;
    int beside = PZL_NOWHERE;
    if (is_stale && board->logic->places == PZL_ON_CELLS && pzl_board_random(board, 2)) {
        int cell = undecided[pzl_board_random(board, count)];
        beside = pzl_board_neighbour(board, cell, pzl_board_random(board, FLAT_SIDES));
    }
    return beside == PZL_NOWHERE ? vary(generator, undecided, count) : vary(generator, &beside, 1);
}

/* Easy reasoning steers the variations, since it is far quicker than the other levels. If that keeps failing, as
 * where single rules decide nothing, the next level takes over. */
static bool make_solvable(struct generator *generator, int *undecided)
{
    pzl_board *board = generator->board;
    int best = reason_at(generator, generator->steering);
    int count = list_undecided(generator, undecided);
    if (best == 0 || solves_from(generator, generator->steering + 1))
        return true;
    int current = best;
    int stale = 0;
    for (int tries = 0; board->logic->vary && tries < patience(board) && generator->result == PZL_DONE; tries++) {
        bool is_dead_end = ++stale > STALE_TRIES + STALE_TRIES_PER_PLACE * count;
        bool varied = vary_near(generator, undecided, count, stale > count);
        int open = varied ? reason_at(generator, generator->steering) : INT_MAX;
        if (open == INT_MAX || (open > current && !is_dead_end)) {
            rules_board_copy(board, generator->saved);
            continue;
        }
        count = list_undecided(generator, undecided);
        if (open == 0 || (open < best && solves_from(generator, generator->steering + 1)))
            return true;
        stale = open == current ? stale : 0;
        current = open;
        if (open < best) {
            best = open;
            tries = 0;
        }
    }
    generator->failures += board->logic->vary != NULL;
    if (generator->failures >= (generator->steering + 1) * FAILURES_PER_LEVEL &&
        generator->steering < generator->target)
        generator->steering++;
    return false;
}

static void remove_clues(struct generator *generator, int *order)
{
    pzl_board *board = generator->board;
    for (int cell = 0; cell < board->cells; cell++) {
        int other = pzl_board_random(board, cell + 1);
        order[cell] = order[other];
        order[other] = cell;
    }
    for (int i = 0; i < board->cells; i++) {
        int clue = board->clues[order[i]];
        if (clue < 0)
            continue;
        board->clues[order[i]] = board->logic->clues == PZL_CLUES_WALLS ? PZL_CLUE_WALL : PZL_CLUE_NONE;
        if (!begin_reasoning(generator) || !solves_from(generator, PZL_EASY))
            board->clues[order[i]] = clue;
    }
}

/* How many places each level below the target leaves undecided, as one number in which the higher level counts most.
 * -1 if the target does not solve the puzzle. */
static int64_t resistance(struct generator *generator, int *undecided, int *stuck)
{
    int64_t total = 0;
    int64_t weight = 1;
    for (int level = PZL_EASY; level < generator->target; level++, weight *= generator->board->places + 1) {
        reason_at(generator, level);
        *stuck = list_undecided(generator, undecided);
        total += weight * *stuck;
    }
    return reason_at(generator, generator->target) == 0 ? total : -1;
}

static void make_harder(struct generator *generator, int *undecided)
{
    pzl_board *board = generator->board;
    int stuck = 0;
    int64_t best = begin_reasoning(generator) ? resistance(generator, undecided, &stuck) : -1;
    for (int tries = 0; tries < patience(board) && generator->result == PZL_DONE; tries++) {
        if (stuck * STUCK_PART >= board->places || (stuck > 0 && tries * STUCK_PART >= patience(board)))
            break;
        int now_stuck = 0;
        int64_t now = vary(generator, NULL, board->places) ? resistance(generator, undecided, &now_stuck) : -1;
        if (now < best || now < 0) {
            rules_board_copy(board, generator->saved);
            continue;
        }
        best = now;
        stuck = now_stuck;
    }
}

/* Returns the difficulty of the puzzle that it made, or -1. */
static int attempt(struct generator *generator, int *places)
{
    pzl_board *board = generator->board;
    rules_board_clear(board);
    pzl_result planted = board->logic->plant(board);
    if (planted != PZL_NO_SOLUTION)
        generator->result = planted;
    if (planted != PZL_DONE || !begin_reasoning(generator) || !make_solvable(generator, places))
        return -1;
    if (board->logic->flags & PZL_LOGIC_THINNED)
        remove_clues(generator, places);
    else if (board->logic->vary && generator->target > PZL_EASY)
        make_harder(generator, places);
    int difficulty = -1;
    if (generator->result == PZL_DONE)
        generator->result = rules_rate(board, board->answer, &difficulty);
    return difficulty;
}

static pzl_result make_board(pzl_job *job, const pzl_node *puzzle, pzl_board **board)
{
    const pzl_logic *logic = rules_logic_of(job, puzzle);
    if (!logic)
        return pzl_failure(job);
    if (!logic->plant)
        return pzl_usage(job, "the type %s cannot generate puzzles", pzl_text(pzl_get(puzzle, "type")));
    const char *size =
        pzl_option_text(job, "size", pzl_format(job, "%d", logic->usual_side ? logic->usual_side : USUAL_SIDE));
    int32_t extent[PZL_AXES] = {rules_parse_number(size), rules_parse_number(size), 1};
    if ((extent[PZL_ROW] < 0 && !pzl_grid_parse_size(size, extent)) || extent[PZL_LAYER] != 1 || extent[PZL_ROW] < 2 ||
        extent[PZL_COLUMN] < 2 || extent[PZL_ROW] > PZL_BOARD_MAX_SIDE || extent[PZL_COLUMN] > PZL_BOARD_MAX_SIDE)
        return pzl_usage(job, "--size takes a side, or rows and columns as in 10x15, from 2 to %d", PZL_BOARD_MAX_SIDE);
    if (!(*board = rules_board_new(job, logic, extent[PZL_ROW], extent[PZL_COLUMN], 0)))
        return PZL_NO_MEMORY;
    (*board)->parameter = logic->parameter ? (int)pzl_option_int(job, logic->parameter, 0) : 0;
    const char *problem = rules_size_problem(*board);
    return problem ? pzl_usage(job, "the size is %d by %d, but %s", extent[PZL_ROW], extent[PZL_COLUMN], problem)
                   : PZL_DONE;
}

/* Keeps the puzzle that comes nearest to the target, since a small board may have none that hard. */
static int make_puzzle(struct generator *generator, pzl_board *best, int *places)
{
    int reached = -1;
    for (int made = 0, plantings = 0; made < ATTEMPTS && generator->failures < FAILURES && plantings < PLANTINGS;
         plantings++) {
        pzl_progress(generator->job, -1, "attempt %d", plantings + 1);
        int difficulty = attempt(generator, places);
        if (generator->result != PZL_DONE)
            break;
        made += difficulty >= 0;
        if (difficulty > reached && difficulty <= generator->target) {
            reached = difficulty;
            rules_board_copy(best, generator->board);
        }
        if (reached == generator->target)
            break;
    }
    return reached;
}

pzl_result rules_generate(pzl_job *job, pzl_node *puzzle)
{
    pzl_board *best = NULL;
    pzl_result result = make_board(job, puzzle, &best);
    if (result != PZL_DONE || !best)
        return result;
    struct generator generator = {.job = job,
                                  .board = rules_board_new(job, best->logic, best->rows, best->columns, 0),
                                  .saved = rules_board_new(job, best->logic, best->rows, best->columns, 0)};
    int *places = pzl_alloc(job, best->places, sizeof *places);
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    rules_board_copy(generator.board, best);
    const char *wanted = pzl_option_text(job, "difficulty", "medium");
    while (generator.target < PZL_HARD && strcasecmp(wanted, DIFFICULTY_NAMES[generator.target]) != 0)
        generator.target++;
    int reached = make_puzzle(&generator, best, places);
    if (generator.result != PZL_DONE)
        return generator.result;
    if (reached < 0)
        return pzl_error(job, NULL, "timeout",
                         "no attempt gave a puzzle that %s reasoning solves; try another size or difficulty", wanted);
    if (reached < generator.target && pzl_option_given(job, "difficulty"))
        pzl_note(job, "no %s puzzle of this size was found, so this one is %s", wanted, DIFFICULTY_NAMES[reached]);
    if (best->logic->parameter)
        pzl_put_int(puzzle, best->logic->parameter, best->parameter);
    rules_put_clues(best, puzzle);
    pzl_put_text(puzzle, "difficulty", DIFFICULTY_NAMES[reached]);
    rules_put_solution(best, best->answer, puzzle);
    return PZL_DONE;
}

#include <inttypes.h>
#include <string.h>

#include "reason.h"
#include "search.h"

/* A solution that breaks more rules than this is wrong enough. */
enum { MOST_FAULTS = 10 };

/* A claim of more solutions than this is only checked with --prove. */
enum { QUICK_COUNT = 1000 };

/* What the search may spend on a second answer near a picture, and without --prove on each further one. */
enum { GLANCE_CONFLICTS = 1000, QUICK_CONFLICTS = 5000 };

static pzl_result report_at(const pzl_board *board, const pzl_node *node, const char *code, int place, const char *text)
{
    int cell = rules_cell_of(board, place);
    return pzl_report(
        board->job,
        PZL_FINDING(.code = code, .node = node, .axes = 2, .at = {cell / board->columns, cell % board->columns}),
        "%s: %s", rules_name_place(board, place), text);
}

static pzl_result report_fault(const pzl_board *board, const pzl_node *node, const char *code, struct fault fault,
                               const char *text)
{
    pzl_job *job = board->job;
    const struct constraint *rule = fault.constraint;
    if (fault.place != PZL_NOWHERE)
        return report_at(board, node, code, fault.place, text);
    if (rule->row == PZL_NOWHERE && rule->column == PZL_NOWHERE)
        return pzl_error(job, node, code, "%s", text);
    if (rule->row != PZL_NOWHERE && rule->column != PZL_NOWHERE)
        return pzl_report(job, PZL_FINDING(.code = code, .node = node, .axes = 2, .at = {rule->row, rule->column}),
                          "row %d, column %d: %s", rule->row + 1, rule->column + 1, text);
    const char *line = rule->column == PZL_NOWHERE ? pzl_format(job, "row %d", rule->row + 1)
                                                   : pzl_format(job, "column %d", rule->column + 1);
    return pzl_report(job, PZL_FINDING(.code = code, .node = node, .entry = line), "%s: %s", line, text);
}

pzl_result rules_report_no_solution(const pzl_board *board, const pzl_node *puzzle)
{
    pzl_rules *rules = rules_declare(board);
    struct reasoner *reasoner = rules ? rules_reason_begin(rules, NULL) : NULL;
    if (!reasoner)
        return pzl_failure(board->job);
    if (rules_reason_follow(reasoner, ANY_STEPS) || reasoner->cause == NO_CAUSE)
        return pzl_error(board->job, rules_clue_node(puzzle), "no-solution", "no answer keeps all the rules");
    struct fault fault = {.constraint = &rules->constraints[reasoner->cause], .place = PZL_NOWHERE};
    return report_fault(board, rules_clue_node(puzzle), "no-solution", fault,
                        pzl_format(board->job, "%s, and the clues do not allow that", fault.constraint->words));
}

/* Sets `right` to the answer if it breaks nothing. */
static pzl_result check_solution(const pzl_board *board, const pzl_node *node, const uint8_t **right)
{
    pzl_job *job = board->job;
    const uint8_t *answer = rules_read_answer(board, node, false);
    pzl_rules *rules = answer ? rules_declare(board) : NULL;
    const int8_t *truth = rules ? rules_truth(rules, answer) : NULL;
    if (!truth)
        return pzl_failure(job);
    int faults = 0;
    for (int place = 0; place < board->places && faults < MOST_FAULTS; place++) {
        if (!rules_misfilled(board, answer, place))
            continue;
        faults++;
        report_at(board, node, "wrong-solution", place,
                  rules_given(board, place) == PZL_UNDECIDED ? "a digit is missing" : "the clue must stay as it is");
    }
    for (size_t i = 0; i < rules->count && faults < MOST_FAULTS; i++) {
        struct fault fault;
        if (rules_holds(rules, truth, &rules->constraints[i], &fault))
            continue;
        faults++;
        const char *words = fault.constraint->words;
        report_fault(board, node, "wrong-solution", fault,
                     fault.detail ? pzl_format(job, "%s; %s", words, pzl_format(job, fault.detail, fault.number))
                                  : words);
    }
    *right = faults == 0 ? answer : NULL;
    return PZL_DONE;
}

static bool is_picture(const pzl_board *board)
{
    return board->logic->clues == PZL_CLUES_RUNS && board->logic->places == PZL_ON_CELLS;
}

/* A drawn picture is often ambiguous in small ways and yet very hard to solve from nothing, so the search looks near it
 * first. Either way it ends with that picture as the first answer. */
static pzl_result search_from_picture(struct whole_search *whole, const uint8_t *picture)
{
    const pzl_board *board = whole->board;
    struct whole_search afresh = *whole;
    pzl_search_found(&whole->search, picture);
    whole->only_new_places = true;
    whole->conflicts = GLANCE_CONFLICTS;
    pzl_result result = pzl_search_rules(board, NULL, &whole->search);
    if (result != PZL_DONE || !whole->unfinished)
        return result;
    *whole = afresh;
    result = rules_search(whole);
    for (int cell = 0; cell < board->cells; cell++)
        whole->varying[cell] |= whole->first[cell] != picture[cell];
    memcpy(whole->first, picture, board->cells);
    return result;
}

/* The designer of a picture needs to see all the cells that are in doubt, to know where to change it. */
static void show_doubtful_cells(const struct whole_search *whole)
{
    const pzl_board *board = whole->board;
    pzl_buffer *picture = pzl_buffer_new(board->job);
    for (int row = 0; row < board->rows; row++) {
        size_t start = pzl_buffer_length(picture);
        for (int cell = row * board->columns; cell < (row + 1) * board->columns; cell++)
            pzl_append(picture, whole->varying[cell] ? "?" : whole->first[cell] ? "#" : ".", 1);
        pzl_note(board->job, "%s", pzl_buffer_text(picture) + start);
        pzl_append_text(picture, "\n");
    }
    pzl_put_text(pzl_stats(board->job), "ambiguous", pzl_buffer_text(picture));
}

/* A search of the whole picture may give up before it has met small swaps. Within a band of lines they are easy. */
static pzl_result search_bands(struct whole_search *whole)
{
    enum { BAND_WIDTH = 6, BAND_STEP = 3 };
    const pzl_board *board = whole->board;
    uint8_t *known = pzl_alloc(board->job, board->cells, sizeof *known);
    pzl_result result = known ? PZL_DONE : PZL_NO_MEMORY;
    whole->conflicts = GLANCE_CONFLICTS;
    for (int first = 0; result == PZL_DONE && first < board->rows + board->columns; first += BAND_STEP) {
        for (int cell = 0; cell < board->cells; cell++) {
            int line = first < board->rows ? cell / board->columns : board->rows + cell % board->columns;
            known[cell] = line >= first && line < first + BAND_WIDTH ? PZL_UNDECIDED : whole->first[cell];
        }
        result = pzl_search_rules(board, known, &whole->search);
    }
    return result;
}

static pzl_result report_ambiguity(struct whole_search *whole, const pzl_node *puzzle)
{
    const pzl_board *board = whole->board;
    whole->only_new_places = true;
    whole->conflicts = pzl_option_given(board->job, "prove") ? 0 : QUICK_CONFLICTS;
    whole->search.enough = UINT64_MAX;
    pzl_result result = is_picture(board) ? pzl_search_rules(board, NULL, &whole->search) : PZL_DONE;
    bool unfinished = whole->unfinished;
    if (result == PZL_DONE && unfinished)
        result = search_bands(whole);
    int count = 0;
    int first = 0;
    for (int place = board->places - 1; place >= 0; place--) {
        count += whole->varying[place];
        first = whole->varying[place] ? place : first;
    }
    const char *text = "there is more than one solution, and two of them differ here";
    if (is_picture(board)) {
        text = pzl_format(board->job, "there is more than one solution; this is the first of %s%d ambiguous cells",
                          unfinished || result != PZL_DONE ? "at least " : "", count);
        show_doubtful_cells(whole);
    }
    report_at(board, rules_clue_node(puzzle), "not-unique", first, text);
    return result;
}

static pzl_result check_count(const pzl_board *board, const pzl_node *claim, uint64_t found)
{
    pzl_job *job = board->job;
    uint64_t claimed = pzl_int(claim, 0);
    if (found > 1 && claimed > QUICK_COUNT && !pzl_option_given(job, "prove")) {
        pzl_note(job, "the count was not checked; --prove does that");
        return PZL_DONE;
    }
    if (found > 1 && claimed > 1) {
        struct whole_search *whole = rules_search_new(board, claimed + 1);
        pzl_result result = rules_search(whole);
        if (result != PZL_DONE)
            return result;
        found = whole->search.found;
    }
    if (found != claimed)
        pzl_error(job, claim, "false-claim", "the count of solutions is %s%" PRIu64 ", not %" PRIu64,
                  found > claimed && found > 1 ? "at least " : "", found, claimed);
    return PZL_DONE;
}

static pzl_result check_difficulty(const struct whole_search *whole, const pzl_node *claim)
{
    pzl_job *job = whole->board->job;
    int difficulty = PZL_HARD;
    pzl_result result = whole->search.found == 1 ? rules_rate(whole->board, whole->first, &difficulty) : PZL_DONE;
    if (whole->search.found != 1)
        pzl_error(job, claim, "false-claim", "only a puzzle with one solution has a difficulty");
    else if (result == PZL_DONE && strcmp(pzl_text(claim), DIFFICULTY_NAMES[difficulty]) != 0)
        pzl_error(job, claim, "false-claim", "the puzzle is %s, not %s", DIFFICULTY_NAMES[difficulty], pzl_text(claim));
    return result;
}

pzl_result rules_verify(pzl_job *job, const pzl_node *puzzle)
{
    const pzl_board *board = rules_read_board(job, puzzle);
    struct whole_search *whole = board ? rules_search_new(board, 2) : NULL;
    if (!whole || !(whole->varying = pzl_alloc(job, board->places, sizeof *whole->varying)))
        return pzl_failure(job);
    whole->search.wanted = 2;
    pzl_put_int(pzl_stats(job), "rows", board->rows);
    pzl_put_int(pzl_stats(job), "columns", board->columns);
    const pzl_node *solution = rules_solution_node(puzzle);
    const uint8_t *right = NULL;
    pzl_result result = solution ? check_solution(board, solution, &right) : PZL_DONE;
    if (result == PZL_DONE)
        result = right && is_picture(board) ? search_from_picture(whole, right) : rules_search(whole);
    uint64_t found = whole->search.found;
    if (result == PZL_DONE && pzl_has(puzzle, "count"))
        result = check_count(board, pzl_find(puzzle, "count.all"), found);
    if (result == PZL_DONE && pzl_has(puzzle, "difficulty"))
        result = check_difficulty(whole, pzl_get(puzzle, "difficulty"));
    if (result != PZL_DONE || found == 1)
        return result;
    return found ? report_ambiguity(whole, puzzle) : rules_report_no_solution(board, puzzle);
}

#include <pzl/kits/fitting.h>

#include <stdio.h>
#include <string.h>

/* Rewrites a list of `least` or more whole numbers, filled up with zeros to `padded`. */
static bool need_numbers(pzl_job *job, pzl_node *move, const char *key, size_t least, size_t padded, const char *help)
{
    const pzl_node *given = pzl_need_list(move, key);
    if (!given)
        return false;
    size_t count = pzl_count(given);
    bool fine = count >= least && (padded == 0 || count <= padded);
    pzl_node *list = pzl_put_list(move, key);
    for (size_t i = 0; fine && (i < count || i < padded); i++) {
        int64_t number = i < count ? pzl_int(pzl_item(given, i), INT64_MIN) : 0;
        fine = number >= -FITTING_MOST_CELLS && number <= FITTING_MOST_CELLS;
        pzl_put_int(list, NULL, number);
    }
    if (!fine)
        pzl_error(job, given, "malformed", "`%s` of a move is %s", key, help);
    return fine;
}

static bool need_move(pzl_job *job, pzl_node *move)
{
    if (pzl_kind_of(move) != PZL_MAP) {
        pzl_error(job, move, "malformed", "a move is a map with `pieces` and `by`");
        return false;
    }
    pzl_known_keys(move, "pieces by out");
    return need_numbers(job, move, "pieces", 1, 0, "a list of places in `placements`, counted from 0") &&
           need_numbers(job, move, "by", PZL_AXES - 1, PZL_AXES, "[rows, columns, layers]") &&
           (!pzl_has(move, "out") || pzl_need_bool(move, "out"));
}

bool fitting_moves_normalise(pzl_job *job, pzl_node *solution)
{
    if (pzl_has(solution, "level") && !pzl_need_text(solution, "level"))
        return false;
    if (!pzl_has(solution, "moves"))
        return true;
    const pzl_node *moves = pzl_need_list(solution, "moves");
    if (moves && pzl_count(pzl_get(solution, "placements")) > FITTING_MOST_MOVING_PIECES) {
        pzl_error(job, moves, "limit", "only a solution of up to %d pieces can have moves", FITTING_MOST_MOVING_PIECES);
        return false;
    }
    for (size_t i = 0; i < pzl_count(moves); i++) {
        if (!need_move(job, pzl_item(moves, i)))
            return false;
    }
    return moves != NULL;
}

static uint64_t read_set(const pzl_node *list, size_t count)
{
    uint64_t set = 0;
    for (size_t i = 0; i < pzl_count(list); i++) {
        int64_t place = pzl_int(pzl_item(list, i), -1);
        if (place < 0 || place >= (int64_t)count || place >= FITTING_MOST_MOVING_PIECES)
            return 0;
        set |= UINT64_C(1) << place;
    }
    return set;
}

bool fitting_moves_read(pzl_job *job, const pzl_node *node, struct fitting_solution *solution)
{
    const pzl_node *list = pzl_get(node, "moves");
    if (pzl_kind_of(list) != PZL_LIST)
        return true;
    solution->move_count = pzl_count(list);
    solution->moves = pzl_alloc(job, solution->move_count + 1, sizeof *solution->moves);
    for (size_t i = 0; solution->moves && i < solution->move_count; i++) {
        const pzl_node *item = pzl_item(list, i);
        struct fitting_move *move = &solution->moves[i];
        move->pieces = read_set(pzl_get(item, "pieces"), solution->count);
        move->out = pzl_bool(pzl_get(item, "out"), false);
        for (int axis = 0; axis < PZL_AXES; axis++)
            move->by[axis] = (int32_t)pzl_int(pzl_item(pzl_get(item, "by"), axis), 0);
    }
    return solution->moves != NULL;
}

const char *fitting_moves_level(const struct fitting_solution *solution, char text[FITTING_LEVEL_TEXT_SIZE])
{
    size_t length = 0;
    size_t separations = 0;
    uint32_t moves = 0;
    memcpy(text, "0", sizeof "0");
    for (size_t i = 0; i < solution->move_count && separations < FITTING_MOST_MOVING_PIECES; i++) {
        moves++;
        if (!solution->moves[i].out)
            continue;
        length +=
            (size_t)snprintf(text + length, FITTING_LEVEL_TEXT_SIZE - length, separations++ ? ".%u" : "%u", moves);
        moves = 0;
    }
    return text;
}

void fitting_moves_write(const struct fitting_solution *solution, pzl_node *node)
{
    char level[FITTING_LEVEL_TEXT_SIZE];
    pzl_put_text(node, "level", fitting_moves_level(solution, level));
    pzl_node *list = pzl_put_list(node, "moves");
    for (const struct fitting_move *move = solution->moves; move < solution->moves + solution->move_count; move++) {
        pzl_node *item = pzl_put_map(list, NULL);
        pzl_node *pieces = pzl_put_list(item, "pieces");
        for (uint64_t set = move->pieces; set; set &= set - 1)
            pzl_put_int(pieces, NULL, __builtin_ctzll(set));
        pzl_node *by = pzl_put_list(item, "by");
        for (int axis = 0; axis < PZL_AXES; axis++)
            pzl_put_int(by, NULL, move->by[axis]);
        if (move->out)
            pzl_put_bool(item, "out", true);
    }
}

uint64_t fitting_moves_heap(const struct fitting_solution *solution, size_t move)
{
    uint64_t pieces = solution->moves[move].pieces;
    uint64_t heap = fitting_first_pieces(solution->count);
    for (const struct fitting_move *earlier = solution->moves; earlier < solution->moves + move; earlier++) {
        if (earlier->out)
            heap &= earlier->pieces & pieces ? earlier->pieces : ~earlier->pieces;
    }
    return pieces && !(pieces & ~heap) && pieces != heap ? heap : 0;
}

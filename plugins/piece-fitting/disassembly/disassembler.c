#include "disassembler.h"

#include <pzl/kits/fitting.h>

#include <stdlib.h>
#include <string.h>

static void release(void *thing)
{
    struct disassembler *disassembler = thing;
    gap_table_release(&disassembler->search.table);
    free(disassembler->search.states);
    free(disassembler);
}

struct disassembler *disassembler_create(pzl_job *job, const struct fitting_lattice *lattice, unsigned cache,
                                         uint64_t budget)
{
    struct disassembler *disassembler = calloc(1, sizeof *disassembler);
    if (!disassembler || !pzl_defer(job, release, disassembler))
        return NULL;
    disassembler->search.parts = disassembler->parts;
    disassembler->search.most_bytes = MOST_STATE_BYTES;
    disassembler->search.budget = budget;
    disassembler->search.close_sets = closure_fastest();
    return gap_table_create(lattice, cache, &disassembler->search.table) ? disassembler : NULL;
}

pzl_result disassembler_add(pzl_job *job, struct disassembler *disassembler, const struct part *part)
{
    if (disassembler->count == FITTING_MOST_MOVING_PIECES)
        return pzl_error(job, NULL, "limit", "an assembly of more than %d pieces cannot be taken apart",
                         FITTING_MOST_MOVING_PIECES);
    disassembler->parts[disassembler->count++] = *part;
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (abs(part->at[axis] - disassembler->parts[0].at[axis]) > FARTHEST_APART)
            return pzl_error(job, NULL, "limit", "pieces to slide lie more than %d cells apart", FARTHEST_APART);
    }
    return PZL_DONE;
}

pzl_result disassembler_set(pzl_job *job, struct disassembler *disassembler, const struct fitting *fitting,
                            const struct fitting_solution *solution)
{
    pzl_result result = PZL_DONE;
    disassembler->count = 0;
    for (size_t i = 0; i < solution->count && result == PZL_DONE; i++) {
        const struct fitting_placement *placement = &solution->placements[i];
        struct part part = {.group = fitting ? fitting->pieces[placement->piece].group : 0};
        result = gap_table_part(job, &disassembler->search.table, placement->cells, placement->size, &part);
        if (result == PZL_DONE)
            result = disassembler_add(job, disassembler, &part);
    }
    return result;
}

pzl_result disassembler_load(pzl_job *job, struct disassembler *disassembler, const struct fitting *fitting,
                             const struct fitting_solution *solution)
{
    if (gap_table_forget(&disassembler->search.table))
        memset(disassembler->search.keys, 0, sizeof disassembler->search.keys);
    return disassembler_set(job, disassembler, fitting, solution);
}

static bool must_be_parted(const struct disassembler *disassembler, uint64_t heap)
{
    if (!(heap & (heap - 1)))
        return false;
    uint32_t group = disassembler->parts[__builtin_ctzll(heap)].group;
    for (; group && heap; heap &= heap - 1) {
        if (disassembler->parts[__builtin_ctzll(heap)].group != group)
            return true;
    }
    return group == 0;
}

/* Puts the pieces where the assembly has them, and returns them all. */
static uint64_t assemble(struct disassembler *disassembler)
{
    for (size_t i = 0; i < disassembler->count; i++)
        disassembler->search.places[i] = pack_place(disassembler->parts[i].at);
    return fitting_first_pieces(disassembler->count);
}

static bool append_moves(pzl_job *job, const struct heap_search *search, const struct separation *separation,
                         struct fitting_solution *solution)
{
    struct fitting_move *moves = pzl_alloc(job, solution->move_count + separation->moves, sizeof *moves);
    if (!moves)
        return false;
    solution->moves = memcpy(moves, solution->moves, solution->move_count * sizeof *moves);
    heap_trace(search, separation, moves + solution->move_count);
    solution->move_count += separation->moves;
    return true;
}

/* Moves are counted and kept if there is a `solution`. */
static pzl_result take_apart(pzl_job *job, struct disassembler *disassembler, struct fitting_solution *solution,
                             enum separability *verdict, uint64_t *stuck)
{
    uint64_t heaps[FITTING_MOST_MOVING_PIECES + 1] = {assemble(disassembler)};
    *verdict = COMES_APART;
    for (size_t waiting = 1; waiting > 0;) {
        struct separation separation;
        *stuck = heaps[--waiting];
        if (!must_be_parted(disassembler, *stuck))
            continue;
        pzl_result result = heap_separate(job, &disassembler->search, *stuck, solution != NULL, &separation);
        *verdict = separation.verdict;
        if (result != PZL_DONE || *verdict != COMES_APART)
            return result;
        if (solution && !append_moves(job, &disassembler->search, &separation, solution))
            return PZL_NO_MEMORY;
        heaps[waiting++] = separation.leaving;
        heaps[waiting++] = *stuck ^ separation.leaving;
    }
    return PZL_DONE;
}

pzl_result disassembler_test(pzl_job *job, struct disassembler *disassembler, enum separability *verdict,
                             uint64_t *stuck)
{
    return take_apart(job, disassembler, NULL, verdict, stuck);
}

pzl_result disassembler_level(pzl_job *job, struct disassembler *disassembler, struct separation *separation)
{
    uint64_t heap = assemble(disassembler);
    *separation = (struct separation){.verdict = COMES_APART};
    return must_be_parted(disassembler, heap) ? heap_separate(job, &disassembler->search, heap, true, separation)
                                              : PZL_DONE;
}

pzl_result disassembler_plan(pzl_job *job, struct disassembler *disassembler, struct fitting_solution *solution)
{
    enum separability verdict;
    uint64_t stuck;
    solution->move_count = 0;
    solution->moves = pzl_alloc(job, 1, sizeof *solution->moves);
    return solution->moves ? take_apart(job, disassembler, solution, &verdict, &stuck) : PZL_NO_MEMORY;
}

pzl_result solution_take_apart(pzl_job *job, const struct fitting *fitting, struct fitting_solution *solution,
                               uint64_t *stuck)
{
    enum separability verdict = STAYS_TOGETHER;
    struct disassembler *disassembler = disassembler_create(job, fitting->lattice, CACHE_FOR_ONE_ASSEMBLY, UINT64_MAX);
    pzl_result result = disassembler ? disassembler_set(job, disassembler, fitting, solution) : PZL_NO_MEMORY;
    solution->moves = NULL;
    if (result == PZL_DONE)
        result = disassembler_test(job, disassembler, &verdict, stuck);
    return result == PZL_DONE && verdict == COMES_APART ? disassembler_plan(job, disassembler, solution) : result;
}

const char *pieces_named(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                         uint64_t set)
{
    pzl_buffer *names = pzl_buffer_new(job);
    for (; set; set &= set - 1) {
        size_t piece = solution->placements[__builtin_ctzll(set)].piece;
        if (pzl_buffer_length(names) > 0)
            pzl_append_text(names, set & (set - 1) ? ", " : " and ");
        pzl_append_text(names, fitting->pieces[piece].name);
    }
    return pzl_buffer_text(names);
}

/* The byte of a gap_pair that a shift uses up, and by how many steps. False if it is along no slide. */
static bool read_shift(const struct fitting_lattice *lattice, const int32_t by[PZL_AXES], size_t *byte, uint32_t *steps)
{
    for (size_t slide = 0; slide < lattice->slide_count; slide++) {
        const int32_t *step = lattice->slides[slide];
        int axis = step[PZL_ROW] ? PZL_ROW : step[PZL_COLUMN] ? PZL_COLUMN : PZL_LAYER;
        int32_t times = by[axis] / step[axis];
        *byte = times < 0 ? FITTING_MOST_SLIDES + slide : slide;
        *steps = (uint32_t)abs(times);
        if (times && by[PZL_ROW] == times * step[PZL_ROW] && by[PZL_COLUMN] == times * step[PZL_COLUMN] &&
            by[PZL_LAYER] == times * step[PZL_LAYER])
            return true;
    }
    return false;
}

/* The two pieces that a move drives into each other, or 0. */
static uint64_t collision(const struct fitting_lattice *lattice, const struct part *parts, uint64_t heap,
                          const struct fitting_move *move, size_t byte, uint32_t steps)
{
    for (uint64_t movers = move->pieces; movers; movers &= movers - 1) {
        for (uint64_t others = heap ^ move->pieces; others; others &= others - 1) {
            const struct part *mover = &parts[__builtin_ctzll(movers)];
            const struct part *other = &parts[__builtin_ctzll(others)];
            int32_t offset[PZL_AXES];
            for (int axis = 0; axis < PZL_AXES; axis++)
                offset[axis] = other->at[axis] - mover->at[axis];
            uint32_t gap = gap_at(gaps_measure(lattice, mover->body, other->body, offset), byte);
            if (gap != ENDLESS && (move->out || gap < steps))
                return (movers & -movers) | (others & -others);
        }
    }
    return 0;
}

static const char *make_move(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                             size_t index, struct part *parts)
{
    const struct fitting_move *move = &solution->moves[index];
    uint64_t heap = fitting_moves_heap(solution, index);
    size_t byte = 0;
    uint32_t steps = 0;
    if (!heap)
        return "does not move some of the pieces of one heap, by their places in `placements` from 0";
    if (!read_shift(fitting->lattice, move->by, &byte, &steps))
        return "does not go along one axis";
    uint64_t pair = collision(fitting->lattice, parts, heap, move, byte, steps);
    if (pair)
        return pzl_format(job, "makes pieces %s collide", pieces_named(job, fitting, solution, pair));
    for (uint64_t movers = move->out ? 0 : move->pieces; movers; movers &= movers - 1) {
        for (int axis = 0; axis < PZL_AXES; axis++) {
            parts[__builtin_ctzll(movers)].at[axis] += move->by[axis];
            if (abs(parts[__builtin_ctzll(movers)].at[axis]) > 2 * FITTING_MOST_CELLS)
                return "carries pieces away without `out: true`";
        }
    }
    return NULL;
}

void disassembler_replay(pzl_job *job, const struct disassembler *disassembler, const struct fitting *fitting,
                         const struct fitting_solution *solution, const char **fault, size_t *culprit)
{
    struct part parts[FITTING_MOST_MOVING_PIECES];
    uint64_t heaps[FITTING_MOST_MOVING_PIECES] = {fitting_first_pieces(solution->count)};
    size_t heap_count = 1;
    memcpy(parts, disassembler->parts, sizeof parts);
    for (*culprit = 0; *culprit < solution->move_count; ++*culprit) {
        const struct fitting_move *move = &solution->moves[*culprit];
        *fault = make_move(job, fitting, solution, *culprit, parts);
        if (*fault) {
            *fault = pzl_format(job, "move %zu %s", *culprit + 1, *fault);
            return;
        }
        for (size_t i = 0; move->out && i < heap_count; i++)
            heaps[i] &= ~move->pieces;
        if (move->out)
            heaps[heap_count++] = move->pieces;
    }
    *fault = NULL;
    for (size_t i = 0; i < heap_count && !*fault; i++) {
        if (must_be_parted(disassembler, heaps[i]))
            *fault = pzl_format(job, "after the last move, pieces %s are still together",
                                pieces_named(job, fitting, solution, heaps[i]));
    }
}

/*
 * Taking an assembly apart by sliding. A separation leaves two heaps, and each is then taken apart alone. No separation
 * can be a mistake: fewer pieces can make every move that more could, and every move can be undone.
 */
#ifndef PIECES_DISASSEMBLER_H
#define PIECES_DISASSEMBLER_H

#include "heap.h"

/* For one thread at a time, which may use it with any job. */
struct disassembler {
    struct heap_search search;
    struct part parts[FITTING_MOST_MOVING_PIECES]; /* the assembly */
    size_t count;
};

/* How many pairs of pieces a disassembler remembers, as a power of two. */
enum { CACHE_FOR_ONE_ASSEMBLY = 12, CACHE_FOR_MANY_ASSEMBLIES = 16 };

/* It lasts as long as the job, and all its searches together get `budget` steps. NULL if memory runs out. */
struct disassembler *disassembler_create(pzl_job *job, const struct fitting_lattice *lattice, unsigned cache,
                                         uint64_t budget);

/* Adds a piece to the assembly. Set `count` to 0 to begin another. */
pzl_result disassembler_add(pzl_job *job, struct disassembler *disassembler, const struct part *part);

/* Makes the assembly that of placements which do not overlap, and ends all parts that were made before. Without
 * `fitting` there are no groups. */
pzl_result disassembler_load(pzl_job *job, struct disassembler *disassembler, const struct fitting *fitting,
                             const struct fitting_solution *solution);

/* The same, but the parts stay. */
pzl_result disassembler_set(pzl_job *job, struct disassembler *disassembler, const struct fitting *fitting,
                            const struct fitting_solution *solution);

/* Whether the assembly comes apart. If not, `stuck` is pieces that stay together. */
pzl_result disassembler_test(pzl_job *job, struct disassembler *disassembler, enum separability *verdict,
                             uint64_t *stuck);

/* The fewest moves to the first separation, in `separation->moves`; 0 if nothing needs to be parted. */
pzl_result disassembler_level(pzl_job *job, struct disassembler *disassembler, struct separation *separation);

/* Gives a solution the moves for its assembly, which must come apart, each heap by the fewest. The job owns them. */
pzl_result disassembler_plan(pzl_job *job, struct disassembler *disassembler, struct fitting_solution *solution);

/* Makes a solution's own moves on its assembly. `fault` is NULL if they take it apart, and `culprit` the move at fault
 * or the number of moves. */
void disassembler_replay(pzl_job *job, const struct disassembler *disassembler, const struct fitting *fitting,
                         const struct fitting_solution *solution, const char **fault, size_t *culprit);

/* For one assembly: gives a solution its moves, or else leaves it without and sets `stuck`. */
pzl_result solution_take_apart(pzl_job *job, const struct fitting *fitting, struct fitting_solution *solution,
                               uint64_t *stuck);

/* "A, B and C", for a set of placements. */
const char *pieces_named(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *solution,
                         uint64_t set);

#endif

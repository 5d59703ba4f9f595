/* Makes a packing by cutting its board up, so it has a solution. */
#include "dissection.h"
#include "generate.h"
#include "search/count.h"

#include <string.h>

enum { MOST_CELLS_TO_CUT = 1 << 16, USUAL_PIECE_SIZE = 6, USUAL_MOST_UNIQUE_PIECES = 10, LETTERS = 26 };

/*
 * For --unique: how many dissections are tried, and the steps that each gets to show that it has one solution. After
 * the first few, one that needs more ends the search, since the others are likely to need more as well.
 */
enum { MOST_ATTEMPTS = 20000, STEPS_PER_ATTEMPT = 1 << 27, PATIENT_ATTEMPTS = 8 };

struct generator {
    struct fitting blank; /* has the board */
    uint32_t pieces;
    bool unique;
    uint32_t *owners; /* for each worker, the dissection that it accepted */
    size_t *accepted; /* and the number of that attempt, plus 1 */
};

static uint32_t usual_piece_count(size_t volume, bool unique)
{
    size_t count = (volume + USUAL_PIECE_SIZE - 1) / USUAL_PIECE_SIZE;
    size_t most = unique ? USUAL_MOST_UNIQUE_PIECES : MOST_PIECES;
    return (uint32_t)(count < most ? count : most);
}

/* Hands out the placements' shapes in random order and orientation, so that the list gives nothing away. */
static bool make_pieces(pzl_job *job, struct solution *solution, struct fitting *fitting)
{
    pzl_symmetry turns[PZL_SYMMETRIES];
    size_t turn_count = pzl_symmetries(fitting->board.extent[LAYER] > 1, fitting->flip, turns);
    uint32_t *order = random_order(job, (uint32_t)solution->count);
    struct placement *shuffled = pzl_alloc(job, solution->count, sizeof *shuffled);
    struct voxel *voxels = pzl_alloc(job, fitting->board.volume, sizeof *voxels);
    fitting->piece_count = solution->count;
    fitting->pieces = pzl_alloc(job, solution->count, sizeof *fitting->pieces);
    if (!order || !shuffled || !voxels || !fitting->pieces)
        return false;
    for (size_t i = 0; i < solution->count; i++) {
        shuffled[i] = solution->placements[order[i]];
        shuffled[i].piece = i;
        struct piece *piece = &fitting->pieces[i];
        *piece = (struct piece){.shape.voxels = voxels, .min = 1, .max = 1};
        piece->name =
            solution->count <= LETTERS ? pzl_format(job, "%c", (int)('A' + i)) : pzl_format(job, "%zu", i + 1);
        struct shape lying = {.voxels = shuffled[i].cells, .size = shuffled[i].size};
        shape_turn(&lying, turns[pzl_random(job, turn_count)], &piece->shape);
        voxels += shuffled[i].size;
    }
    solution->placements = shuffled;
    return true;
}

static bool make_puzzle(pzl_job *job, const struct generator *generator, const uint32_t *owner, struct fitting *fitting,
                        struct solution *solution)
{
    *fitting = generator->blank;
    return dissection_placements(job, &fitting->board, owner, generator->pieces, solution) &&
           make_pieces(job, solution, fitting);
}

static pzl_result count_solutions(pzl_job *job, const struct generator *generator, const uint32_t *owner,
                                  uint32_t *distinct)
{
    struct fitting fitting;
    struct solution solution;
    struct cover cover;
    if (!make_puzzle(job, generator, owner, &fitting, &solution))
        return PZL_NO_MEMORY;
    pzl_result result = cover_build(job, &fitting, &cover);
    return result == PZL_DONE ? count_up_to_two(job, &cover, STEPS_PER_ATTEMPT, distinct) : result;
}

static pzl_result attempt(pzl_job *job, size_t index, void *context)
{
    const struct generator *generator = context;
    const struct board *box = &generator->blank.board;
    const uint32_t *owner = dissection_cut(job, box, generator->pieces);
    if (!owner)
        return PZL_NO_MEMORY;
    if (generator->unique) {
        uint32_t distinct = NONE;
        pzl_progress(job, -1, "looking for a unique packing: attempt %zu", index + 1);
        pzl_result result = count_solutions(job, generator, owner, &distinct);
        if (result != PZL_DONE)
            return result;
        if (distinct != 1)
            return distinct == NONE && index >= PATIENT_ATTEMPTS ? PZL_STOP : PZL_DONE;
    }
    memcpy(generator->owners + pzl_worker(job) * box->volume, owner, box->volume * sizeof *owner);
    generator->accepted[pzl_worker(job)] = index + 1;
    return PZL_STOP;
}

static pzl_result write_accepted(pzl_job *job, const struct generator *generator, size_t winner, pzl_node *puzzle)
{
    for (size_t worker = 0; worker < pzl_threads(job); worker++) {
        if (generator->accepted[worker] != winner + 1)
            continue;
        struct fitting fitting;
        struct solution solution;
        if (!make_puzzle(job, generator, generator->owners + worker * generator->blank.board.volume, &fitting,
                         &solution))
            return PZL_NO_MEMORY;
        pzl_result result = fitting_write(job, &fitting, puzzle);
        solution_write(&fitting, &solution, puzzle);
        return result;
    }
    return pzl_error(job, NULL, "timeout", "gave up looking for a unique packing of %u pieces; ask for fewer --pieces",
                     generator->pieces);
}

pzl_result generate_pack(pzl_job *job, const struct settings *settings, pzl_node *puzzle)
{
    struct generator generator = {.pieces = settings->pieces, .unique = settings->unique};
    struct board *box = &generator.blank.board;
    fitting_begin(&generator.blank, RULE_PACK);
    generator.blank.flip = settings->extent[LAYER] == 1;
    if (!board_create(job, box, settings->extent))
        return PZL_NO_MEMORY;
    memset(box->cells, CELL_REQUIRED, box->volume);
    if (box->volume > MOST_CELLS_TO_CUT)
        return pzl_usage(job, "--size must give a packing of at most %d cells", MOST_CELLS_TO_CUT);
    if (generator.pieces == 0)
        generator.pieces = usual_piece_count(box->volume, settings->unique);
    size_t most = box->volume < MOST_PIECES ? box->volume : MOST_PIECES;
    if (generator.pieces > most)
        return pzl_usage(job, "--pieces can be at most %zu for this --size", most);

    generator.owners = pzl_alloc(job, pzl_threads(job) * box->volume, sizeof *generator.owners);
    generator.accepted = pzl_alloc(job, pzl_threads(job), sizeof *generator.accepted);
    if (!generator.owners || !generator.accepted)
        return PZL_NO_MEMORY;
    size_t attempts = settings->unique ? MOST_ATTEMPTS : 1;
    size_t winner = attempts;
    pzl_result result = pzl_parallel(job, attempts, attempt, &generator, &winner);
    if (result != PZL_DONE && (result != PZL_STOP || winner == attempts))
        return result;
    return write_accepted(job, &generator, winner, puzzle);
}

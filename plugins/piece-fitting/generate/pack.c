/* Makes a packing by cutting its board up, so it has a solution. */
#include "disassembly/disassembler.h"
#include "generate.h"
#include "improve.h"

#include <string.h>

enum { MOST_CELLS_TO_CUT = 1 << 16, USUAL_PIECE_SIZE = 6, USUAL_MOST_UNIQUE_PIECES = 10 };

/* An interlocking puzzle has few, large pieces of any size, and needs empty cells for them to move into. */
enum { INTERLOCKING_PIECE_SIZE = 14, USUAL_MOST_INTERLOCKING = 6, LEAST_SHARE = 3, EMPTY_SHARE = 5, LEAST_SIDE = 2 };

enum { UNIQUE_ATTEMPTS = 8, INTERLOCKING_ATTEMPTS = 128 };

struct generator {
    struct settings settings;
    struct fitting_board box;
    uint32_t *owners; /* for each worker, the dissection that it accepted */
    size_t *accepted; /* and the number of that attempt, plus 1 */
};

static uint32_t usual_piece_count(size_t volume, const struct settings *settings)
{
    size_t size = settings->level ? INTERLOCKING_PIECE_SIZE : USUAL_PIECE_SIZE;
    size_t count = (volume + size - 1) / size + (settings->level && volume <= 2 * size);
    size_t most = settings->level    ? USUAL_MOST_INTERLOCKING
                  : settings->unique ? USUAL_MOST_UNIQUE_PIECES
                                     : FITTING_MOST_PIECES;
    return (uint32_t)(count < most ? count : most);
}

static bool cut_box(pzl_job *job, const struct generator *generator, struct dissection *dissection)
{
    uint32_t volume = (uint32_t)generator->box.volume;
    if (!dissection_cut(job, &generator->box, generator->settings.pieces, dissection))
        return false;
    if (generator->settings.level) {
        dissection->least = volume / generator->settings.pieces / LEAST_SHARE + 1;
        dissection->most = volume;
        dissection->most_empty = generator->settings.level > 1 ? volume / EMPTY_SHARE : 0;
    }
    return true;
}

static pzl_result attempt(pzl_job *job, size_t index, void *context)
{
    const struct generator *generator = context;
    const struct settings *settings = &generator->settings;
    struct dissection dissection;
    bool reached = true;
    pzl_result result = cut_box(job, generator, &dissection) ? PZL_DONE : PZL_NO_MEMORY;
    if (result == PZL_DONE && !settings->level) /* a shuffled solid hardly ever comes apart, and the first cut does */
        dissection_shuffle(job, &dissection);
    pzl_progress(job, -1, "designing a puzzle: attempt %zu", index + 1);
    if (result == PZL_DONE && settings->level)
        result = improve_to_level(job, &dissection, settings->level, &reached);
    else if (result == PZL_DONE && settings->unique)
        result = improve_to_unique(job, &dissection, &reached);
    if (result != PZL_DONE || !reached)
        return result;
    size_t volume = generator->box.volume;
    memcpy(generator->owners + pzl_worker(job) * volume, dissection.owner, volume * sizeof *dissection.owner);
    generator->accepted[pzl_worker(job)] = index + 1;
    return PZL_STOP;
}

static pzl_result write_puzzle(pzl_job *job, const struct generator *generator, const uint32_t *owner, pzl_node *puzzle)
{
    struct dissection dissection;
    struct fitting fitting;
    struct fitting_solution solution;
    if (!cut_box(job, generator, &dissection))
        return PZL_NO_MEMORY;
    memcpy(dissection.owner, owner, generator->box.volume * sizeof *owner);
    pzl_result result = dissection_puzzle(job, &dissection, &fitting, &solution) ? PZL_DONE : PZL_NO_MEMORY;
    if (result == PZL_DONE && generator->settings.level)
        result = solution_take_apart(job, &fitting, &solution, &(uint64_t){0});
    if (result == PZL_DONE)
        result = fitting_write(job, &fitting, puzzle);
    if (result == PZL_DONE)
        fitting_solution_write(&fitting, &solution, puzzle);
    return result;
}

static pzl_result check_settings(pzl_job *job, const struct generator *generator)
{
    const struct settings *settings = &generator->settings;
    size_t most = settings->level ? FITTING_MOST_MOVING_PIECES : FITTING_MOST_PIECES;
    most = generator->box.volume < most ? generator->box.volume : most;
    if (generator->box.volume > MOST_CELLS_TO_CUT)
        return pzl_usage(job, "--size must give a packing of at most %d cells", MOST_CELLS_TO_CUT);
    if (settings->pieces > most)
        return pzl_usage(job, "--pieces can be at most %zu for this --size", most);
    for (int axis = 0; settings->level && axis < PZL_AXES; axis++) {
        if (settings->extent[axis] < LEAST_SIDE || settings->extent[axis] > LONGEST_TRACK || settings->pieces < 2)
            return pzl_usage(
                job, "--disassemble needs two pieces or more, and a --size such as 4x4x4, with sides of %d to %d",
                LEAST_SIDE, LONGEST_TRACK);
    }
    return PZL_DONE;
}

pzl_result generate_pack(pzl_job *job, const struct settings *settings, pzl_node *puzzle)
{
    struct generator generator = {.settings = *settings};
    struct fitting_board *box = &generator.box;
    if (!fitting_board_create(job, box, settings->extent))
        return PZL_NO_MEMORY;
    memset(box->cells, FITTING_CELL_REQUIRED, box->volume);
    if (settings->pieces == 0)
        generator.settings.pieces = usual_piece_count(box->volume, settings);
    pzl_result result = check_settings(job, &generator);
    if (result != PZL_DONE)
        return result;

    generator.owners = pzl_alloc(job, pzl_threads(job) * box->volume, sizeof *generator.owners);
    generator.accepted = pzl_alloc(job, pzl_threads(job), sizeof *generator.accepted);
    if (!generator.owners || !generator.accepted)
        return PZL_NO_MEMORY;
    size_t attempts = settings->level ? INTERLOCKING_ATTEMPTS : settings->unique ? UNIQUE_ATTEMPTS : 1;
    size_t winner = attempts;
    result = pzl_parallel(job, attempts, attempt, &generator, &winner);
    if (result != PZL_DONE && (result != PZL_STOP || winner == attempts))
        return result;
    for (size_t worker = 0; worker < pzl_threads(job); worker++) {
        if (generator.accepted[worker] == winner + 1)
            return write_puzzle(job, &generator, generator.owners + worker * box->volume, puzzle);
    }
    if (settings->level)
        return pzl_error(job, NULL, "timeout",
                         "gave up looking for level %u; ask for a lower --level or a larger --size", settings->level);
    return pzl_error(job, NULL, "timeout", "gave up looking for a unique packing of %u pieces; ask for fewer --pieces",
                     generator.settings.pieces);
}

/* Pieces and placements are matched by their names, so that one more does not make every later one differ. */
#include "compare.h"

#include <pzl/kits/fitting.h>
#include <stdlib.h>

/* Pictures are drawn anew, since their margins mean nothing. */
static pzl_result outline_pieces(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting, pzl_node *parts)
{
    pzl_node *redrawn = pzl_document(job);
    pzl_result result = fitting_write(job, fitting, redrawn);
    pzl_put_text(parts, "lattice", fitting->lattice->name);
    pzl_put_bool(parts, "interchangeable", fitting->interchangeable);
    pzl_node *pieces = pzl_put_map(parts, "pieces");
    for (size_t i = 0; i < fitting->piece_count && result == PZL_DONE; i++) {
        const char *entry = pzl_format(job, "piece %s", fitting->pieces[i].name);
        const pzl_node *picture = pzl_item(pzl_get(redrawn, "pieces"), i);
        pzl_node *part = pzl_put_copy(pieces, entry, pzl_item(pzl_get(puzzle, "pieces"), i));
        pzl_put_text(part, "@entry", entry);
        pzl_put_format(part, "@path", "pieces.%zu", i);
        pzl_remove(part, "name");
        pzl_remove(part, "colours");
        pzl_put_copy(part, "shape", pzl_get(picture, "shape"));
        pzl_put_copy(part, "colours", pzl_get(picture, "colours"));
    }
    return result;
}

/* As one text, so that a piece which lies elsewhere is one difference. The cells are in order. */
static const char *cells_text(pzl_job *job, const struct fitting *fitting, const struct fitting_placement *placement)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < placement->size; i++) {
        const int32_t *at = placement->cells[i].at;
        pzl_print(text, "%s[%d, %d", i ? " " : "", at[PZL_ROW], at[PZL_COLUMN]);
        if (fitting->board.extent[PZL_LAYER] > 1 || at[PZL_LAYER])
            pzl_print(text, ", %d", at[PZL_LAYER]);
        pzl_append_text(text, "]");
    }
    return pzl_buffer_text(text);
}

/* A copy is known by its first cell, and the only placement of a piece by its name alone. */
static const char **name_placements(pzl_job *job, const pzl_node *list, const struct fitting *fitting,
                                    const struct fitting_solution *solution)
{
    const char **names = pzl_alloc(job, solution->count + 1, sizeof *names);
    for (size_t i = 0; names && i < solution->count; i++) {
        const struct fitting_placement *placement = &solution->placements[i];
        bool single = placement->piece != FITTING_NO_PIECE && fitting->pieces[placement->piece].max == 1;
        qsort(placement->cells, placement->size, sizeof *placement->cells, fitting_voxel_compare);
        names[i] = pzl_format(job, "piece %s", pzl_text(pzl_get(pzl_item(list, i), "piece")));
        if (!single && placement->size > 0)
            names[i] = pzl_format(job, "%s at %s", names[i], fitting_place_name(job, fitting, placement->cells[0].at));
    }
    return names;
}

/* Moves give their pieces by place in the list, which means nothing once the order is gone. */
static void outline_moves(const struct fitting_solution *solution, const char **names, pzl_node *moves)
{
    for (size_t i = 0; i < solution->move_count; i++) {
        pzl_node *pieces = pzl_put_map(pzl_item(moves, i), "pieces");
        for (size_t place = 0; place < FITTING_MOST_MOVING_PIECES; place++) {
            if (solution->moves[i].pieces >> place & 1)
                pzl_put_bool(pieces, place < solution->count ? names[place] : "an unknown piece", true);
        }
    }
}

static pzl_result outline_solution(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting, pzl_node *part)
{
    const pzl_node *list = pzl_find(puzzle, "solution.placements");
    struct fitting_solution solution;
    pzl_result result = fitting_solution_read(job, puzzle, fitting, &solution);
    const char **names = result == PZL_DONE ? name_placements(job, list, fitting, &solution) : NULL;
    if (!names)
        return pzl_checked(job, result);
    pzl_node *placements = pzl_put_map(part, "placements");
    for (size_t i = 0; i < solution.count; i++) {
        const char *key = pzl_has(placements, names[i]) ? pzl_format(job, "%s, again as %zu", names[i], i) : names[i];
        pzl_node *placement = pzl_put_copy(placements, key, pzl_item(list, i));
        pzl_put_text(placement, "@entry", names[i]);
        pzl_put_format(placement, "@path", "solution.placements.%zu", i);
        pzl_remove(placement, "piece");
        pzl_put_text(placement, "cells", cells_text(job, fitting, &solution.placements[i]));
    }
    outline_moves(&solution, names, pzl_get(part, "moves"));
    return PZL_DONE;
}

static pzl_result outline(pzl_job *job, const pzl_node *puzzle, pzl_node *parts)
{
    struct fitting fitting;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result == PZL_DONE && fitting.rule == FITTING_RULE_PACK)
        result = outline_pieces(job, puzzle, &fitting, parts);
    if (result == PZL_DONE && pzl_find(puzzle, "solution.placements"))
        result = outline_solution(job, puzzle, &fitting, pzl_get(parts, "solution"));
    return pzl_checked(job, result);
}

const pzl_compare FITTING_COMPARE = {sizeof FITTING_COMPARE, fitting_identify, outline};

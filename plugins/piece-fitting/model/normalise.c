/* Checks the kinds of a document's values and spells out its short forms. Reading it then checks the pictures. */
#include "answer.h"
#include "commands.h"
#include "sets.h"
#include "shorthand.h"
#include <pzl/kits/fitting.h>

#include <string.h>
#include <strings.h>

/* Rewrites a list of lists of whole numbers, each of `least` to `most` numbers from `min` to `max`. */
struct number_rows {
    size_t least, most;
    int64_t min, max;
    const char *expected;
};

static bool row_will_do(pzl_job *job, const pzl_node *row, const struct number_rows *form, bool *canonical)
{
    const pzl_node *culprit = NULL;
    if (pzl_kind_of(row) != PZL_LIST || pzl_count(row) < form->least || pzl_count(row) > form->most)
        culprit = row;
    for (size_t i = 0; !culprit && i < pzl_count(row); i++) {
        int64_t value = pzl_int(pzl_item(row, i), INT64_MIN);
        culprit = value < form->min || value > form->max ? pzl_item(row, i) : NULL;
        *canonical = *canonical && pzl_kind_of(pzl_item(row, i)) == PZL_NUMBER;
    }
    if (culprit)
        pzl_error(job, culprit, "malformed", "%s", form->expected);
    return !culprit;
}

static bool need_number_rows(pzl_job *job, pzl_node *map, const char *key, const struct number_rows *form)
{
    const pzl_node *rows = pzl_need_list(map, key);
    bool canonical = true;
    for (size_t i = 0; i < pzl_count(rows); i++) {
        if (!row_will_do(job, pzl_item(rows, i), form, &canonical))
            return false;
    }
    pzl_node *rewritten = canonical ? NULL : pzl_put_list(map, key);
    for (size_t i = 0; rewritten && i < pzl_count(rows); i++) {
        pzl_node *row = pzl_put_list(rewritten, NULL);
        for (size_t k = 0; k < pzl_count(pzl_item(rows, i)); k++)
            pzl_put_int(row, NULL, pzl_int(pzl_item(pzl_item(rows, i), k), 0));
    }
    return rows != NULL;
}

static bool need_matrix(pzl_job *job, pzl_node *map, const char *key)
{
    const struct number_rows form = {0, SIZE_MAX, 0, 1, pzl_format(job, "each row of `%s` is a list of 0 and 1", key)};
    return need_number_rows(job, map, key, &form);
}

static bool need_board(pzl_job *job, pzl_node *puzzle)
{
    const struct fitting_lattice *lattice = fitting_lattice_named(pzl_text(pzl_get(puzzle, "lattice")));
    return shorthand_picture(job, lattice, puzzle, "board", "the board", &FITTING_BOARD_LEGEND);
}

static bool normalise_holes(pzl_job *job, pzl_node *puzzle)
{
    pzl_known_keys(puzzle, "rule game_board board table solution");
    if (pzl_has(puzzle, "game_board") && pzl_has(puzzle, "board")) {
        pzl_error(job, pzl_get(puzzle, "board"), "malformed", "give `game_board` or `board`, not both");
        return false;
    }
    if (pzl_bool(pzl_get(puzzle, "flip"), false)) {
        pzl_error(job, pzl_get(puzzle, "flip"), "malformed", "under the rule `holes` pieces are never flipped");
        return false;
    }
    if (pzl_has(puzzle, "lattice") && !pzl_need_choice(puzzle, "lattice", "cubes"))
        return false;
    if (!(pzl_has(puzzle, "board") ? need_board(job, puzzle) : need_matrix(job, puzzle, "game_board")))
        return false;
    if (pzl_kind_of(pzl_find(puzzle, "table.0")) == PZL_LIST)
        return need_matrix(job, puzzle, "table");
    return pzl_need_picture(puzzle, "table") != NULL;
}

/* A number of pieces or cells. */
static bool need_amount(pzl_job *job, pzl_node *map, const char *key)
{
    if (pzl_int(pzl_get(map, key), 0) <= FITTING_MOST_CELLS)
        return pzl_need_int(map, key, 0, FITTING_MOST_CELLS);
    pzl_error(job, pzl_get(map, key), "limit", "`%s` is more than %d", key, FITTING_MOST_CELLS);
    return false;
}

static bool need_number_or_any(pzl_job *job, pzl_node *piece, const char *key)
{
    const pzl_node *node = pzl_get(piece, key);
    if (pzl_text(node) && strcasecmp(pzl_text(node), "any") == 0)
        return pzl_put_text(piece, key, "any") != NULL;
    if (pzl_int(node, INT64_MIN) != INT64_MIN)
        return need_amount(job, piece, key);
    pzl_error(job, node, "malformed", "`%s` must be a whole number or `any`", key);
    return false;
}

static bool need_counts(pzl_job *job, pzl_node *piece)
{
    if (!pzl_has(piece, "min") && !pzl_has(piece, "max")) {
        if (!pzl_has(piece, "count"))
            pzl_put_int(piece, "count", 1);
        return need_number_or_any(job, piece, "count");
    }
    if (pzl_has(piece, "count")) {
        pzl_error(job, pzl_get(piece, "count"), "malformed", "give a piece `count`, or `min` and `max`, not both");
        return false;
    }
    if (!pzl_has(piece, "min"))
        pzl_put_int(piece, "min", 0);
    if (!pzl_has(piece, "max"))
        pzl_put_text(piece, "max", "any");
    if (!need_amount(job, piece, "min") || !need_number_or_any(job, piece, "max"))
        return false;
    if (pzl_int(pzl_get(piece, "min"), 0) <= pzl_int(pzl_get(piece, "max"), INT64_MAX))
        return true;
    pzl_error(job, pzl_get(piece, "min"), "malformed", "`min` is greater than `max`");
    return false;
}

/* Short rows of a shape are filled up on the right, so a shape that was lined up with spaces would change silently. */
static bool is_indented_unevenly(const pzl_node *shape)
{
    size_t indents[2] = {SIZE_MAX, 0};
    size_t items = pzl_kind_of(shape) == PZL_LIST ? pzl_count(shape) : 1;
    for (size_t i = 0; i < items; i++) {
        const char *row = pzl_text(pzl_kind_of(shape) == PZL_LIST ? pzl_item(shape, i) : shape);
        for (; row && *row; row += *row == '\n') {
            size_t indent = strspn(row, " \t");
            size_t length = strcspn(row, "\n");
            indents[0] = indent < length && indent < indents[0] ? indent : indents[0];
            indents[1] = indent < length && indent > indents[1] ? indent : indents[1];
            row += length;
        }
    }
    return indents[0] < indents[1];
}

static bool need_piece(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *piece, size_t index)
{
    if (!pzl_has(piece, "name"))
        pzl_put_format(piece, "name", "%zu", index + 1);
    if (!pzl_need_text(piece, "name") || !need_counts(job, piece))
        return false;
    pzl_known_keys(piece, "name count min max group shape colours");
    if (pzl_has(piece, "group") && pzl_kind_of(pzl_get(piece, "group")) != PZL_NUMBER && !pzl_need_text(piece, "group"))
        return false;
    if (is_indented_unevenly(pzl_get(piece, "shape"))) {
        pzl_error(job, pzl_get(piece, "shape"), "malformed", "piece %s is lined up with spaces; use %s",
                  pzl_text(pzl_get(piece, "name")), FITTING_SHAPE_LEGEND.help);
        return false;
    }
    const char *what = pzl_format(job, "piece %s", pzl_text(pzl_get(piece, "name")));
    return shorthand_shape(job, lattice, piece, what) &&
           (!pzl_has(piece, "colours") || shorthand_picture(job, NULL, piece, "colours", what, &FITTING_COLOUR_LEGEND));
}

static bool need_pieces(pzl_job *job, pzl_node *puzzle)
{
    const pzl_node *given = pzl_get(puzzle, "pieces");
    bool one_set = pzl_kind_of(given) == PZL_TEXT;
    if (!one_set && !pzl_need_list(puzzle, "pieces"))
        return false;
    pzl_node *pieces = pzl_put_list(puzzle, "pieces");
    for (size_t i = 0; i < (one_set ? 1 : pzl_count(given)); i++) {
        if (!shorthand_piece(job, one_set ? given : pzl_item(given, i), pieces))
            return false;
    }
    for (size_t i = 0; i < pzl_count(pieces); i++) {
        if (!need_piece(job, fitting_lattice_named(pzl_text(pzl_get(puzzle, "lattice"))), pzl_item(pieces, i), i))
            return false;
    }
    return pieces != NULL;
}

static bool normalise_pack(pzl_job *job, pzl_node *puzzle)
{
    if (pzl_has(puzzle, "lattice") && !pzl_need_choice(puzzle, "lattice", FITTING_LATTICE_NAMES))
        return false;
    if (!need_board(job, puzzle) || !need_pieces(job, puzzle))
        return false;
    const char *board = pzl_text(pzl_get(puzzle, "board"));
    if (board && !pzl_has(puzzle, "flip"))
        pzl_put_bool(puzzle, "flip", strstr(board, "\n\n") == NULL);
    pzl_known_keys(puzzle,
                   "rule lattice flip interchangeable board colours colour_pairs max_empty pieces solution count");
    return pzl_need_bool(puzzle, "flip") &&
           (!pzl_has(puzzle, "colours") ||
            shorthand_picture(job, NULL, puzzle, "colours", "the board", &FITTING_COLOUR_LEGEND)) &&
           (!pzl_has(puzzle, "colour_pairs") || pzl_need_list(puzzle, "colour_pairs")) &&
           (!pzl_has(puzzle, "interchangeable") || pzl_need_bool(puzzle, "interchangeable")) &&
           (!pzl_has(puzzle, "max_empty") || need_amount(job, puzzle, "max_empty"));
}

static bool need_placement(pzl_job *job, pzl_node *placement)
{
    static const struct number_rows cells = {2, PZL_AXES, -FITTING_MOST_CELLS, FITTING_MOST_CELLS,
                                             "a cell is [row, column] or [row, column, layer], counted from 0"};
    if (pzl_kind_of(placement) != PZL_MAP) {
        pzl_error(job, placement, "malformed", "a placement is a map with `piece` and `cells`");
        return false;
    }
    pzl_known_keys(placement, "piece cells");
    return pzl_need_text(placement, "piece") && need_number_rows(job, placement, "cells", &cells);
}

static bool need_solution(pzl_job *job, pzl_node *puzzle, bool holes)
{
    pzl_node *solution = pzl_need_map(puzzle, "solution");
    if (!solution)
        return false;
    pzl_known_keys(solution, holes ? "filled placements" : "placements level moves");
    if (holes && pzl_has(solution, "filled")) {
        if (!pzl_need_int(solution, "filled", 0, INT64_MAX))
            return false;
        if (!pzl_has(solution, "placements"))
            return true;
    }
    const pzl_node *placements = pzl_need_list(solution, "placements");
    for (size_t i = 0; i < pzl_count(placements); i++) {
        if (!need_placement(job, pzl_item(placements, i)))
            return false;
    }
    return placements && (holes || fitting_moves_normalise(job, solution));
}

pzl_result fitting_normalise(pzl_job *job, pzl_node *puzzle)
{
    if (!pzl_has(puzzle, "rule"))
        pzl_put_text(puzzle, "rule", pzl_has(puzzle, "table") || pzl_has(puzzle, "game_board") ? "holes" : "pack");
    const char *rule = pzl_need_choice(puzzle, "rule", "pack|holes");
    if (!rule)
        return pzl_failure(job);
    bool holes = strcmp(rule, "holes") == 0;
    if (!(holes ? normalise_holes(job, puzzle) : normalise_pack(job, puzzle)))
        return pzl_failure(job);
    struct fitting fitting;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result != PZL_DONE || !pzl_has(puzzle, "solution"))
        return result;
    result = answer_spell_out(job, &fitting, puzzle);
    return result != PZL_DONE || need_solution(job, puzzle, holes) ? result : pzl_failure(job);
}

#include "line.h"

#include "model/sets.h"
#include <pzl/kits/fitting.h>

#include <string.h>

#define EXAMPLE "pentominoes 6x10"

static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    int32_t extent[PZL_AXES];
    line += strspn(line, " \t");
    size_t name_length = strcspn(line, " \t");
    if (!pzl_grid_parse_size(line + name_length, extent))
        return pzl_error(job, puzzle, "malformed", "expected a set of pieces and a box, such as '" EXAMPLE "'");
    size_t number = pzl_line_of(puzzle);
    pzl_node *pieces = pzl_set_place(pzl_put_list(puzzle, "pieces"), number, pzl_column_of(puzzle));
    for (size_t start = 0, length; start < name_length; start += length + 1) {
        length = strcspn(line + start, ", \t");
        pzl_set_place(pzl_put_span(pieces, NULL, line + start, length), number, pzl_column_of(puzzle));
    }
    pzl_set_place(pzl_put_text(puzzle, "board", line + name_length), number, pzl_column_of(puzzle));
    return PZL_DONE;
}

static pzl_result write_line(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    struct fitting fitting;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result != PZL_DONE)
        return result;
    const int32_t *extent = fitting.board.extent;
    const char *set = fitting.rule == FITTING_RULE_PACK ? set_name_of(job, pzl_get(puzzle, "pieces")) : NULL;
    if (!set || fitting.lattice != FITTING_CUBES ||
        fitting_board_count(&fitting.board, FITTING_CELL_REQUIRED) != fitting.board.volume)
        return pzl_error(job, puzzle, "malformed", "only a named set in a box fits on a line, such as '" EXAMPLE "'");
    pzl_print(out, "%s %dx%d", set, extent[PZL_ROW], extent[PZL_COLUMN]);
    if (extent[PZL_LAYER] > 1)
        pzl_print(out, "x%d", extent[PZL_LAYER]);
    return PZL_DONE;
}

const pzl_line FITTING_LINE = {sizeof(pzl_line), EXAMPLE, read_line, write_line};

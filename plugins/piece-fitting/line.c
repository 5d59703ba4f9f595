#include "line.h"

#include "model/picture.h"
#include "model/sets.h"

#include <string.h>

#define EXAMPLE "pentominoes 6x10"

static pzl_result read_line(pzl_job *job, const char *line, pzl_node *puzzle)
{
    int32_t extent[AXES];
    line += strspn(line, " \t");
    size_t name_length = strcspn(line, " \t");
    if (!pzl_grid_parse_size(line + name_length, extent))
        return pzl_error(job, puzzle, "malformed", "expected a set of pieces and a box, such as '" EXAMPLE "'");
    size_t number = pzl_line_of(puzzle);
    pzl_set_place(pzl_put_span(puzzle, "pieces", line, name_length), number, pzl_column_of(puzzle));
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
    const char *set = fitting.rule == RULE_PACK ? set_name_of(job, pzl_get(puzzle, "pieces")) : NULL;
    if (!set || board_count(&fitting.board, CELL_REQUIRED) != fitting.board.volume)
        return pzl_error(job, puzzle, "malformed", "only a named set in a box fits on a line, such as '" EXAMPLE "'");
    pzl_print(out, "%s %dx%d", set, extent[ROW], extent[COLUMN]);
    if (extent[LAYER] > 1)
        pzl_print(out, "x%d", extent[LAYER]);
    return PZL_DONE;
}

const pzl_line FITTING_LINE = {sizeof(pzl_line), EXAMPLE, read_line, write_line};

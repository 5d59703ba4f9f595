#include "shorthand.h"

#include "sets.h"

#include <string.h>

#define BETWEEN_LAYERS " \t|"

static bool put_box(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *map, const char *key,
                    const char *what, const struct fitting_legend *legend, const int32_t extent[PZL_AXES])
{
    struct fitting_board box;
    if (pzl_grid_check_size(job, pzl_get(map, key), what, extent) != PZL_DONE ||
        !fitting_board_create(job, &box, extent))
        return false;
    memset(box.cells, FITTING_CELL_REQUIRED, box.volume);
    for (size_t i = 0; lattice->has_cell && i < box.volume; i++)
        box.cells[i] =
            lattice->has_cell(fitting_board_voxel(&box, i).at) ? FITTING_CELL_REQUIRED : FITTING_CELL_BLOCKED;
    pzl_picture_put(job, map, key, extent, box.cells, legend->marks);
    return true;
}

/* How many layers stand side by side in a picture: 0 unless every row has as many, all of one width. */
static size_t count_layers(const char *text, size_t *width)
{
    size_t layers = 0;
    *width = strcspn(text, BETWEEN_LAYERS "\n");
    for (const char *row = text; *row; row++) {
        size_t found = 0;
        for (; *row != '\n'; found++) {
            if (strcspn(row, BETWEEN_LAYERS "\n") != *width)
                return 0;
            row += *width + strspn(row + *width, BETWEEN_LAYERS);
        }
        if (found == 0 || (layers && found != layers))
            return 0;
        layers = found;
    }
    return layers;
}

/* A picture that only looks like this is left, for its reader to say what is wrong. */
static void stack_layers(pzl_job *job, pzl_node *map, const char *key, const char *text,
                         const struct fitting_legend *legend)
{
    size_t width;
    size_t layers = count_layers(text, &width);
    /* Single cells with spaces between them are more likely a flat picture, or one with gaps. */
    if (layers < 2 || (width == 1 && !strchr(text, '|')) ||
        text[strspn(text, pzl_format(job, "%s%sx" BETWEEN_LAYERS "\n", legend->marks, legend->blanks))])
        return;
    const char **rows = pzl_alloc(job, strlen(text) / layers + 1, sizeof *rows);
    size_t row_count = 0;
    for (const char *row = text; rows && *row; row += strcspn(row, "\n") + 1)
        rows[row_count++] = row;
    pzl_buffer *stacked = pzl_buffer_new(job);
    for (size_t layer = 0; layer < layers; layer++) {
        pzl_append_text(stacked, layer ? "\n" : "");
        for (size_t i = 0; i < row_count; i++) {
            pzl_print(stacked, "%.*s\n", (int)width, rows[i]);
            rows[i] += width + strspn(rows[i] + width, BETWEEN_LAYERS);
        }
    }
    pzl_put_text(map, key, pzl_buffer_text(stacked));
}

bool shorthand_picture(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *map, const char *key,
                       const char *what, const struct fitting_legend *legend)
{
    int32_t extent[PZL_AXES];
    const char *text = pzl_text(pzl_get(map, key));
    if (lattice && pzl_grid_parse_size(text, extent))
        return put_box(job, lattice, map, key, what, legend, extent);
    char *rows = text && strchr(text, '/') ? pzl_recast(job, text, strlen(text), 0) : NULL;
    for (char *slash = rows; slash && (slash = strchr(slash, '/'));)
        *slash = '\n';
    pzl_put_text(map, key, rows);
    text = pzl_need_picture(map, key);
    if (text && strpbrk(text, BETWEEN_LAYERS))
        stack_layers(job, map, key, text, legend);
    return text && !pzl_out_of_memory(job);
}

static bool read_cell(const struct fitting_lattice *lattice, const pzl_node *cell, int32_t at[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int64_t number = axis < PZL_LAYER || pzl_count(cell) > PZL_LAYER ? pzl_int(pzl_item(cell, axis), INT64_MIN) : 0;
        if (number < -FITTING_MOST_CELLS || number > FITTING_MOST_CELLS)
            return false;
        at[axis] = (int32_t)number;
    }
    return pzl_kind_of(cell) == PZL_LIST && pzl_count(cell) <= PZL_AXES && fitting_lattice_has_cell(lattice, at);
}

static bool put_cells(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *piece, const char *what)
{
    const pzl_node *cells = pzl_get(piece, "shape");
    struct fitting_shape shape = {pzl_alloc(job, pzl_count(cells), sizeof *shape.voxels), pzl_count(cells), {0}};
    for (size_t i = 0; i < shape.size; i++) {
        if (!shape.voxels)
            return false;
        if (!read_cell(lattice, pzl_item(cells, i), shape.voxels[i].at)) {
            pzl_error(job, pzl_item(cells, i), "malformed",
                      "a cell of %s is [row, column] or [row, column, layer] on its lattice", what);
            return false;
        }
    }
    fitting_shape_settle(lattice, &shape, NULL);
    struct fitting_board grid;
    if (pzl_grid_check_size(job, cells, what, shape.extent) != PZL_DONE || !fitting_grid_from_shape(job, &shape, &grid))
        return false;
    if (fitting_board_count(&grid, FITTING_CELL_REQUIRED) < shape.size) {
        pzl_error(job, cells, "malformed", "%s lists a cell twice; for a picture use 'X' and '.'", what);
        return false;
    }
    pzl_picture_put(job, piece, "shape", grid.extent, grid.cells, FITTING_SHAPE_LEGEND.marks);
    return true;
}

bool shorthand_shape(pzl_job *job, const struct fitting_lattice *lattice, pzl_node *piece, const char *what)
{
    if (!pzl_has(piece, "shape") && pzl_has(piece, "cells")) {
        pzl_put_copy(piece, "shape", pzl_get(piece, "cells"));
        pzl_remove(piece, "cells");
    }
    if (!pzl_has(piece, "shape") && lattice == FITTING_CUBES)
        pzl_put_text(piece, "shape", set_member_shape(pzl_text(pzl_get(piece, "name"))));
    if (pzl_kind_of(pzl_get(piece, "shape")) == PZL_LIST && pzl_kind_of(pzl_find(piece, "shape.0")) == PZL_LIST)
        return put_cells(job, lattice, piece, what);
    return shorthand_picture(job, lattice, piece, "shape", what, &FITTING_SHAPE_LEGEND);
}

/* A name that stands again is one more copy. */
static void add_named(const char *name, const char *shape, pzl_node *pieces)
{
    for (size_t i = 0; i < pzl_count(pieces); i++) {
        pzl_node *piece = pzl_item(pieces, i);
        const char *known = pzl_text(pzl_get(piece, "name"));
        const char *drawn = pzl_text(pzl_get(piece, "shape"));
        if (known && drawn && strcmp(known, name) == 0 && strncmp(drawn, shape, strlen(shape)) == 0 &&
            strspn(drawn + strlen(shape), "\n") == strlen(drawn + strlen(shape)) &&
            pzl_int(pzl_get(piece, "count"), -1) >= 0 && pzl_int(pzl_get(piece, "count"), -1) <= FITTING_MOST_CELLS) {
            pzl_put_int(piece, "count", pzl_int(pzl_get(piece, "count"), 0) + 1);
            return;
        }
    }
    pzl_node *piece = pzl_put_map(pieces, NULL);
    pzl_put_text(piece, "name", name);
    pzl_put_int(piece, "count", 1);
    pzl_put_text(piece, "shape", shape);
}

static bool add_item(const pzl_node *item, pzl_node *pieces)
{
    int32_t extent[PZL_AXES];
    const char *text = pzl_text(item);
    if (pzl_kind_of(item) == PZL_MAP)
        pzl_put_copy(pieces, NULL, item);
    else if (text && set_member_shape(text))
        add_named(text, set_member_shape(text), pieces);
    else if (text && pzl_grid_parse_size(text, extent))
        add_named(text, text, pieces);
    else if (pzl_count(item) > 0 || (text && strchr(text, 'X') && !text[strspn(text, "X./\n" BETWEEN_LAYERS)]))
        pzl_put_copy(pzl_put_map(pieces, NULL), "shape", item);
    else
        return text && set_append(text, pieces);
    return true;
}

bool shorthand_piece(pzl_job *job, const pzl_node *item, pzl_node *pieces)
{
    size_t before = pzl_count(pieces);
    if (!add_item(item, pieces)) {
        pzl_error(
            job, item, "malformed",
            "'%s' is neither a piece with a `shape` nor a set, a piece of a set or a box; the sets are " SET_NAMES,
            pzl_text(item) ? pzl_text(item) : "[]");
        return false;
    }
    for (size_t i = before; i < pzl_count(pieces); i++)
        pzl_set_place(pzl_item(pieces, i), pzl_line_of(item), pzl_column_of(item));
    if (pzl_count(pieces) <= FITTING_MOST_PIECES)
        return true;
    pzl_error(job, item, "limit", "there are more than %d entries in `pieces`", FITTING_MOST_PIECES);
    return false;
}

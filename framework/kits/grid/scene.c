/* Grids in a scene. */
#include <pzl/kits/grid.h>

pzl_node *pzl_scene_grid(pzl_node *grids, int32_t rows, int32_t columns, const char *const *texts)
{
    pzl_node *grid = pzl_put_map(grids, NULL);
    pzl_put_int(grid, "columns", columns);
    pzl_node *cells = pzl_put_list(grid, "cells");
    for (size_t cell = 0; cell < (size_t)rows * columns; cell++)
        pzl_put_text(pzl_put_map(cells, NULL), "text", texts ? texts[cell] : NULL);
    return grid;
}

pzl_node *pzl_scene_cell(const pzl_node *grid, size_t cell)
{
    return pzl_item(pzl_get(grid, "cells"), cell);
}

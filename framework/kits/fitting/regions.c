#include <pzl/kits/fitting.h>

bool fitting_regions_find(pzl_job *job, const struct fitting_board *grid, struct fitting_regions *regions)
{
    regions->label = pzl_alloc(job, grid->volume, sizeof *regions->label);
    if (!regions->label)
        return false;
    regions->count = pzl_grid_regions(grid->extent, grid->cells, regions->label);
    regions->voxels = pzl_alloc(job, fitting_board_count(grid, FITTING_CELL_REQUIRED) + 1, sizeof *regions->voxels);
    regions->start = pzl_alloc(job, regions->count + 1, sizeof *regions->start);
    uint32_t *end = pzl_alloc(job, regions->count + 1, sizeof *end);
    if (!regions->voxels || !regions->start || !end)
        return false;
    for (size_t cell = 0; cell < grid->volume; cell++)
        regions->start[regions->label[cell]] += regions->label[cell] != 0;
    for (size_t region = 0; region < regions->count; region++) {
        regions->start[region + 1] += regions->start[region];
        end[region] = regions->start[region];
    }
    for (size_t cell = 0; cell < grid->volume; cell++) {
        if (regions->label[cell])
            regions->voxels[end[regions->label[cell] - 1]++] = fitting_board_voxel(grid, cell);
    }
    return true;
}

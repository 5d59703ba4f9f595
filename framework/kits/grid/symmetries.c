/* The rotations and reflections of a box. */
#include <pzl/kits/grid.h>

bool pzl_symmetry_mirrors(pzl_symmetry symmetry)
{
    /* From PZL_TRANSPOSE on, two axes have changed places. That is a reflection, as is each reversal. */
    return (symmetry >= PZL_TRANSPOSE) ^ __builtin_parity(symmetry % (1 << PZL_AXES));
}

size_t pzl_symmetries(bool in_space, bool with_mirrors, pzl_symmetry list[PZL_SYMMETRIES])
{
    size_t count = 0;
    for (int symmetry = 0; symmetry < PZL_SYMMETRIES; symmetry++) {
        bool keeps_layers = pzl_symmetry_source(symmetry, PZL_LAYER) == PZL_LAYER && !(symmetry >> PZL_LAYER & 1);
        if ((in_space || keeps_layers) && (with_mirrors || !pzl_symmetry_mirrors(symmetry)))
            list[count++] = (pzl_symmetry)symmetry;
    }
    return count;
}

bool pzl_symmetry_fits(pzl_symmetry symmetry, const int32_t extent[PZL_AXES], const int32_t wanted[PZL_AXES])
{
    for (int axis = 0; axis < PZL_AXES; axis++) {
        if (extent[pzl_symmetry_source(symmetry, axis)] != wanted[axis])
            return false;
    }
    return true;
}

size_t pzl_symmetry_cell(pzl_symmetry symmetry, const int32_t extent[PZL_AXES], size_t cell)
{
    int32_t at[PZL_AXES];
    int32_t turned[PZL_AXES];
    pzl_grid_place(extent, cell, at);
    pzl_symmetry_place(symmetry, extent, at, turned);
    return pzl_grid_cell(extent, turned);
}

/* The shape and the neighbours of a cell, on each lattice. */
#ifndef PIECES_SOLIDS_H
#define PIECES_SOLIDS_H

#include <pzl/kits/fitting.h>

/* Two lattices cut a cube into tetrahedra, and give it a block of coordinates with this side. */
enum { RHOMBIC_BLOCK = 5, TETRA_OCTA_BLOCK = 3 };

static inline int32_t from_block_middle(int32_t coordinate, int32_t block)
{
    return coordinate - fitting_floor_divide(coordinate, block) * block - block / 2;
}

/* 1 or -1: neighbouring blocks of tetrahedra and octahedra are each other's mirror images. */
static inline int tetra_octa_hand(const int32_t at[PZL_AXES])
{
    int32_t blocks = 0;
    for (int axis = 0; axis < PZL_AXES; axis++)
        blocks += fitting_floor_divide(at[axis], TETRA_OCTA_BLOCK);
    return blocks & 1 ? -1 : 1;
}

void fitting_cube_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid);

/* The triangle at row 0, column 0 has a side at the top and its tip at the bottom. */
void fitting_prism_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid);

/* A rhombic dodecahedron. */
void fitting_sphere_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid);

/* One of a cube's 24 tetrahedra: between its centre, the centre of a face, and an edge of that face. */
void fitting_rhombic_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid);

/* The regular tetrahedron in a cube, or one of the four corners that it leaves, each an eighth of an octahedron. */
void fitting_tetra_octa_solid(const int32_t at[PZL_AXES], struct fitting_solid *solid);

#endif

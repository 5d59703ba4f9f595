/*
 * Cuts a path that snakes through the box into equal lengths, and then lets pieces take cells from their neighbours at
 * random. Every move keeps all pieces connected and within a band of sizes, so the result is always a dissection.
 */
#include "dissection.h"

enum { MOVES_PER_CELL = 60, SIDES = 2 * AXES };

struct dissection {
    const struct board *box;
    uint32_t piece_count;
    uint32_t *owner; /* for each board_index */
    uint32_t *size;  /* for each piece */
    uint32_t *queue, *visited, visit;
};

static void cut_snake(struct dissection *dissection)
{
    const struct board *box = dissection->box;
    for (size_t step = 0; step < box->volume; step++) {
        struct voxel voxel = board_voxel(box, step);
        if (step / box->extent[COLUMN] % 2)
            voxel.at[COLUMN] = box->extent[COLUMN] - 1 - voxel.at[COLUMN];
        if (voxel.at[LAYER] % 2)
            voxel.at[ROW] = box->extent[ROW] - 1 - voxel.at[ROW];
        uint32_t piece = (uint32_t)(step * dissection->piece_count / box->volume);
        dissection->owner[board_index(box, voxel.at)] = piece;
        dissection->size[piece]++;
    }
}

static bool stays_connected_without(struct dissection *dissection, uint32_t lost)
{
    uint32_t piece = dissection->owner[lost];
    uint32_t reached = 0;
    dissection->visited[lost] = ++dissection->visit;
    dissection->queue[reached++] = lost;
    for (uint32_t head = 0; head < reached; head++) {
        /* The flood leaves the lost cell by one side only. */
        for (unsigned side = 0; side < SIDES && (head > 0 || reached == 1); side++) {
            size_t next = pzl_grid_neighbour(dissection->box->extent, dissection->queue[head], side);
            if (next != PZL_NO_CELL && dissection->owner[next] == piece &&
                dissection->visited[next] != dissection->visit) {
                dissection->visited[next] = dissection->visit;
                dissection->queue[reached++] = (uint32_t)next;
            }
        }
    }
    return reached == dissection->size[piece];
}

static void trade_cells(pzl_job *job, struct dissection *dissection)
{
    const struct board *box = dissection->box;
    uint32_t piece_count = dissection->piece_count;
    /* A move costs as much as a piece is large, so large pieces get fewer. */
    enum { LARGE_PIECE = 32 };
    uint32_t mean = (uint32_t)(box->volume / piece_count);
    uint32_t slack = 1 + mean / 8;
    size_t moves = MOVES_PER_CELL * (mean > LARGE_PIECE ? (size_t)LARGE_PIECE * piece_count : box->volume);
    for (size_t move = 0; move < moves; move++) {
        uint32_t cell = (uint32_t)pzl_random(job, box->volume);
        size_t next = pzl_grid_neighbour(box->extent, cell,
                                         (unsigned)pzl_random(job, box->extent[LAYER] > 1 ? SIDES : SIDES - 2));
        uint32_t giver = dissection->owner[cell];
        uint32_t taker = next == PZL_NO_CELL ? giver : dissection->owner[next];
        if (taker == giver || dissection->size[giver] == 1 || dissection->size[giver] + slack <= mean ||
            dissection->size[taker] > mean + slack || !stays_connected_without(dissection, cell))
            continue;
        dissection->owner[cell] = taker;
        dissection->size[giver]--;
        dissection->size[taker]++;
    }
}

const uint32_t *dissection_cut(pzl_job *job, const struct board *box, uint32_t piece_count)
{
    struct dissection dissection = {.box = box, .piece_count = piece_count};
    dissection.owner = pzl_alloc(job, box->volume, sizeof *dissection.owner);
    dissection.size = pzl_alloc(job, piece_count, sizeof *dissection.size);
    dissection.queue = pzl_alloc(job, box->volume, sizeof *dissection.queue);
    dissection.visited = pzl_alloc(job, box->volume, sizeof *dissection.visited);
    if (!dissection.owner || !dissection.size || !dissection.queue || !dissection.visited)
        return NULL;
    cut_snake(&dissection);
    trade_cells(job, &dissection);
    return dissection.owner;
}

bool dissection_placements(pzl_job *job, const struct board *box, const uint32_t *owner, uint32_t piece_count,
                           struct solution *solution)
{
    struct voxel *voxels = pzl_alloc(job, box->volume, sizeof *voxels);
    struct placement *placements = pzl_alloc(job, piece_count, sizeof *placements);
    if (!voxels || !placements)
        return false;
    for (size_t cell = 0; cell < box->volume; cell++)
        placements[owner[cell]].size++;
    for (size_t piece = 0; piece < piece_count; piece++) {
        size_t size = placements[piece].size;
        placements[piece] = (struct placement){piece, voxels, 0};
        voxels += size;
    }
    for (size_t cell = 0; cell < box->volume; cell++) {
        struct placement *placement = &placements[owner[cell]];
        placement->cells[placement->size++] = board_voxel(box, cell);
    }
    *solution = (struct solution){placements, piece_count};
    return true;
}

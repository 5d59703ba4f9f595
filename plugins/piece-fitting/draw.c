#include "draw.h"

#include "draw_solid.h"
#include "perspective.h"

#include <string.h>

#include <pzl/kits/fitting.h>

#define SOLID_COLOUR "#bcbcbc"

/* The empty cells are one region, and each piece on a board is another. */
enum { EMPTY_REGION = 1, LONGEST_SYMBOL = 4, WHITE = 0xffffff, OPTIONAL_GREY = 0xe4e4e4 };

/* A piece as it lies in a picture. */
struct laid_piece {
    size_t piece;
    size_t copy;         /* how many of its kind were laid before it */
    int32_t named_layer; /* the last layer in which its name was written, from 1 */
};

/* A box of cells to be drawn: the board, the table, or the box around one piece. */
struct drawing {
    pzl_job *job;
    const struct fitting *fitting;
    struct fitting_board box;
    uint32_t *owners; /* for each board_index, a position in `laid` from 1, or 0 */
    struct laid_piece *laid;
    uint32_t laid_count;
    bool is_board, rulers;
};

/* What stands for a piece in a cell: its name, or its position in the list if the name is long. */
static const char *piece_symbol(const struct drawing *drawing, size_t piece)
{
    const char *name = drawing->fitting->pieces[piece].name;
    return pzl_text_width(name) <= LONGEST_SYMBOL ? name : pzl_format(drawing->job, "#%zu", piece + 1);
}

static void draw_covered_cell(const struct drawing *drawing, uint32_t owner, int32_t layer, pzl_node *cell)
{
    struct laid_piece *laid = &drawing->laid[owner - 1];
    const char *symbol = piece_symbol(drawing, laid->piece);
    pzl_put_int(cell, "region", EMPTY_REGION + (int64_t)owner);
    pzl_put_format(cell, "colour", "#%06x", piece_rgb(laid->piece, laid->copy));
    pzl_put_text(cell, "symbol", symbol);
    if (laid->named_layer <= layer && (drawing->is_board || drawing->fitting->rule == FITTING_RULE_HOLES))
        pzl_put_text(cell, "label", symbol);
    laid->named_layer = layer + 1;
}

static void draw_cell(const struct drawing *drawing, const int32_t at[PZL_AXES], pzl_node *cell)
{
    size_t index = fitting_board_index(&drawing->box, at);
    enum fitting_cell state = drawing->box.cells[index];
    uint32_t owner = drawing->owners[index];
    int colour = fitting_board_colour(&drawing->box, index);
    if (colour && state != FITTING_CELL_BLOCKED && !(owner && drawing->is_board))
        pzl_put_span(cell, "text", &FITTING_COLOUR_LEGEND.marks[colour], 1);
    if (owner) {
        draw_covered_cell(drawing, owner, at[PZL_LAYER], cell);
    } else if (state != FITTING_CELL_BLOCKED) {
        pzl_put_int(cell, "region", EMPTY_REGION);
        pzl_put_text(cell, state == FITTING_CELL_OPTIONAL && !colour ? "text" : "symbol",
                     state == FITTING_CELL_OPTIONAL ? "?" : ".");
    } else if (drawing->fitting->rule == FITTING_RULE_HOLES) {
        pzl_put_text(cell, "colour", drawing->is_board ? SOLID_COLOUR : NULL);
        pzl_put_text(cell, "symbol", drawing->is_board ? "#" : ".");
    } else {
        pzl_put_bool(cell, "void", true);
    }
}

static pzl_node *draw_layer(const struct drawing *drawing, int32_t layer, pzl_node *grids)
{
    pzl_node *grid = pzl_scene_grid(grids, drawing->box.extent[PZL_ROW] + drawing->rulers,
                                    drawing->box.extent[PZL_COLUMN] + drawing->rulers, NULL);
    size_t drawn = 0;
    for (int32_t row = -drawing->rulers; row < drawing->box.extent[PZL_ROW]; row++) {
        for (int32_t column = -drawing->rulers; column < drawing->box.extent[PZL_COLUMN]; column++) {
            pzl_node *cell = pzl_scene_cell(grid, drawn++);
            if (row >= 0 && column >= 0) {
                draw_cell(drawing, (int32_t[PZL_AXES]){row, column, layer}, cell);
                continue;
            }
            pzl_put_bool(cell, "void", true);
            if (row != column)
                pzl_put_int(cell, "text", 1 + (row < 0 ? column : row));
        }
    }
    return grid;
}

/* Triangles and spheres, where a format can show them. */
static void draw_true_shapes(const struct drawing *drawing, int32_t layer, pzl_node *grid)
{
    size_t area = (size_t)drawing->box.extent[PZL_ROW] * drawing->box.extent[PZL_COLUMN];
    struct painted_cell *cells = pzl_alloc(drawing->job, area, sizeof *cells);
    size_t count = 0;
    for (size_t i = layer * area; cells && i < (layer + 1) * area; i++) {
        const struct laid_piece *laid = drawing->owners[i] ? &drawing->laid[drawing->owners[i] - 1] : NULL;
        if (drawing->box.cells[i] == FITTING_CELL_BLOCKED)
            continue;
        uint32_t bare = drawing->box.cells[i] == FITTING_CELL_OPTIONAL ? OPTIONAL_GREY : WHITE;
        cells[count].rgb = laid ? piece_rgb(laid->piece, laid->copy) : bare;
        cells[count].owner = drawing->owners[i];
        pzl_grid_place(drawing->box.extent, i, cells[count++].at);
    }
    if (count > 0)
        perspective_draw(drawing->job, drawing->fitting->lattice, FROM_ABOVE, cells, count, grid);
}

/* `name` may be NULL. */
static void draw_layers(const struct drawing *drawing, const char *name, pzl_node *grids)
{
    int32_t layers = drawing->box.extent[PZL_LAYER];
    for (int32_t layer = 0; layer < layers; layer++) {
        pzl_node *grid = draw_layer(drawing, layer, grids);
        if (drawing->fitting->lattice != FITTING_CUBES && !drawing->rulers)
            draw_true_shapes(drawing, layer, grid);
        if (layers == 1)
            pzl_put_text(grid, "caption", name);
        else if (name)
            pzl_put_format(grid, "caption", "%s, layer %d", name, layer + 1);
        else
            pzl_put_format(grid, "caption", "Layer %d", layer + 1);
    }
}

static pzl_node *add_grids(pzl_node *blocks, const char *heading)
{
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", heading);
    return pzl_put_list(block, "grids");
}

/* Makes room for pieces in a drawing that has its box. */
static bool drawing_prepare(struct drawing *drawing, size_t pieces)
{
    drawing->owners = pzl_alloc(drawing->job, drawing->box.volume, sizeof *drawing->owners);
    drawing->laid = pzl_alloc(drawing->job, pieces + 1, sizeof *drawing->laid);
    return drawing->owners && drawing->laid;
}

/* A solution may be wrong, so cells outside of the box are passed over. */
static void drawing_lay(struct drawing *drawing, const struct fitting_placement *placement,
                        const int32_t corner[PZL_AXES], size_t copy)
{
    drawing->laid[drawing->laid_count++] = (struct laid_piece){.piece = placement->piece, .copy = copy};
    for (size_t i = 0; i < placement->size; i++) {
        struct fitting_voxel voxel = placement->cells[i];
        bool inside = true;
        for (int axis = 0; axis < PZL_AXES; axis++) {
            voxel.at[axis] += corner[axis];
            inside = inside && voxel.at[axis] >= 0 && voxel.at[axis] < drawing->box.extent[axis];
        }
        if (inside)
            drawing->owners[fitting_board_index(&drawing->box, voxel.at)] = drawing->laid_count;
    }
}

static const int32_t ORIGIN[PZL_AXES] = {0};

static void lay_shape(struct drawing *drawing, size_t index, const int32_t corner[PZL_AXES])
{
    const struct fitting_shape *shape = &drawing->fitting->pieces[index].shape;
    fitting_shape_stamp(shape, corner, &drawing->box);
    drawing_lay(drawing, &(struct fitting_placement){index, shape->voxels, shape->size}, corner, 0);
}

static const char *piece_caption(const struct drawing *drawing, size_t index, size_t used)
{
    const struct fitting_piece *piece = &drawing->fitting->pieces[index];
    const char *symbol = piece_symbol(drawing, index);
    const char *name = symbol == piece->name ? symbol : pzl_format(drawing->job, "%s %s", symbol, piece->name);
    size_t least = piece->min > used ? piece->min - used : 0;
    size_t most = piece->max - used;
    if (piece->max == FITTING_ANY_NUMBER)
        return least ? pzl_format(drawing->job, "%s ×%zu+", name, least) : pzl_format(drawing->job, "%s ×any", name);
    if (least < most)
        return pzl_format(drawing->job, "%s ×%zu–%zu", name, least, most);
    return most == 1 ? name : pzl_format(drawing->job, "%s ×%zu", name, most);
}

/* These two draw the pieces that are left, given how many of each are `used`. */
static bool draw_pieces(pzl_job *job, const struct fitting *fitting, const size_t *used, pzl_node *blocks)
{
    pzl_node *grids = NULL;
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (used[i] >= fitting->pieces[i].max)
            continue;
        struct drawing drawing = {.job = job, .fitting = fitting};
        if (!fitting_board_create(job, &drawing.box, fitting->pieces[i].shape.extent) ||
            !drawing_prepare(&drawing, 1) || !(drawing.box.colours = pzl_alloc(job, drawing.box.volume, 1)))
            return false;
        lay_shape(&drawing, i, ORIGIN);
        grids = grids ? grids : add_grids(blocks, "Pieces");
        draw_layers(&drawing, piece_caption(&drawing, i, used[i]), grids);
    }
    return true;
}

static bool draw_table(pzl_job *job, const struct fitting *fitting, const size_t *used, pzl_node *blocks)
{
    struct drawing drawing = {.job = job, .fitting = fitting};
    if (!fitting_board_create(job, &drawing.box, fitting->table_extent) ||
        !drawing_prepare(&drawing, fitting->piece_count))
        return false;
    for (size_t i = 0; i < fitting->piece_count; i++)
        if (used[i] == 0)
            lay_shape(&drawing, i, fitting->pieces[i].corner);
    if (drawing.laid_count > 0)
        draw_layers(&drawing, NULL, add_grids(blocks, "Pieces"));
    return true;
}

static size_t box_volume(const int32_t extent[PZL_AXES])
{
    return (size_t)extent[PZL_ROW] * extent[PZL_COLUMN] * extent[PZL_LAYER];
}

static pzl_result check_size(pzl_job *job, const struct fitting *fitting)
{
    size_t cells =
        fitting->board.volume + (fitting->rule == FITTING_RULE_HOLES ? box_volume(fitting->table_extent) : 0);
    for (size_t i = 0; fitting->rule == FITTING_RULE_PACK && i < fitting->piece_count; i++)
        cells += box_volume(fitting->pieces[i].shape.extent);
    if (cells <= PZL_SCENE_MAX_CELLS)
        return PZL_DONE;
    return pzl_error(job, NULL, "limit", "the board and the pieces take %zu cells, and a picture has at most %d", cells,
                     PZL_SCENE_MAX_CELLS);
}

/* With `all_pieces`, those on the board are shown beside it too. */
static pzl_result draw_position(struct drawing *board, const struct fitting_solution *placed, bool all_pieces,
                                pzl_node *scene)
{
    pzl_job *job = board->job;
    const struct fitting *fitting = board->fitting;
    pzl_result result = check_size(job, fitting);
    if (result != PZL_DONE)
        return result;
    size_t *used = pzl_alloc(job, fitting->piece_count + 1, sizeof *used);
    if (!used || !drawing_prepare(board, placed->count))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < placed->count; i++)
        if (placed->placements[i].piece != FITTING_NO_PIECE)
            drawing_lay(board, &placed->placements[i], ORIGIN, used[placed->placements[i].piece]++);
    if (all_pieces)
        memset(used, 0, fitting->piece_count * sizeof *used);
    pzl_node *blocks = pzl_has(scene, "blocks") ? pzl_get(scene, "blocks") : pzl_put_list(scene, "blocks");
    draw_layers(board, NULL, add_grids(blocks, NULL));
    bool drawn = (fitting->rule == FITTING_RULE_HOLES ? draw_table : draw_pieces)(job, fitting, used, blocks);
    return drawn ? PZL_DONE : PZL_NO_MEMORY;
}

pzl_result fitting_draw_state(pzl_job *job, const struct fitting *fitting, const struct fitting_solution *placed,
                              bool rulers, pzl_node *scene)
{
    struct drawing board = {.job = job, .fitting = fitting, .box = fitting->board, .is_board = true, .rulers = rulers};
    return draw_position(&board, placed, false, scene);
}

static const char *instructions(const struct fitting *fitting)
{
    if (fitting->rule == FITTING_RULE_HOLES)
        return "Fill the holes, each with one piece of its own shape. Pieces may be turned, but not turned over.";
    if (fitting->board.extent[PZL_LAYER] > 1)
        return fitting->flip ? "Build the solid. Pieces may be turned and mirrored."
                             : "Build the solid. Pieces may be turned in any way.";
    return fitting->flip ? "Cover the board. Pieces may be turned, and turned over."
                         : "Cover the board. Pieces may be turned, but not turned over.";
}

pzl_result fitting_draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    struct fitting fitting;
    struct fitting_solution placed = {0};
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result == PZL_DONE && solution)
        result = fitting_solution_read(job, puzzle, &fitting, &placed);
    if (result != PZL_DONE)
        return result;
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    pzl_put_text(pzl_put_map(blocks, NULL), "text", instructions(&fitting));
    struct drawing board = {.job = job, .fitting = &fitting, .box = fitting.board, .is_board = true};
    if (fitting.lattice->step == 1) /* layers of tetrahedra are only coordinates, and show nothing */
        result = draw_position(&board, &placed, true, scene);
    if (result == PZL_DONE && !fitting_is_flat(&fitting))
        result = draw_solid(job, &fitting, &placed, blocks);
    if (result == PZL_DONE && !solution)
        result = fitting_put_controls(job, &fitting, instructions(&fitting), scene);
    const char *filled = pzl_text(pzl_find(puzzle, "solution.filled"));
    if (solution && filled)
        pzl_put_format(pzl_put_map(blocks, NULL), "text", "Cells filled: %s", filled);
    return result;
}

/* How a page plays: pieces are turned and laid on the board's layers, and a solid is also seen from a corner. */
#include "draw.h"
#include "perspective.h"

#include <math.h>

enum { MOST_PLAYED_VOLUME = 1 << 14, MOST_PLAYED_PIECES = 1 << 10, MOST_POSED_CELLS = 1 << 17 };

/* A shift by AXIS_STEPS steps keeps every lattice. A view's lengths are in hundredths of a cell. */
enum { AXIS_STEPS = 20, HUNDREDTHS = 100, WHITE = 0xffffff, OPTIONAL_GREY = 0xe4e4e4 };

struct table {
    pzl_job *job;
    const struct fitting *fitting;
    enum viewpoint viewpoint;
    pzl_node *forms;       /* the view's; NULL for plain squares, which need none */
    pzl_node *form_places; /* the position in `forms` for each place near the origin */
    size_t posed_cells;
};

static void put_coordinates(const struct table *table, pzl_node *parent, const char *key, const int32_t at[PZL_AXES])
{
    pzl_node *list = pzl_put_list(parent, key);
    for (int axis = 0; axis < PZL_AXES; axis++)
        if (axis != PZL_LAYER || at[axis] != 0 || table->fitting->board.extent[axis] > 1)
            pzl_put_int(list, NULL, at[axis]);
}

/* Puts the polygons of one cell into a list, without the thick lines around it. Returns how near it is. */
static double put_polygons(const struct table *table, enum viewpoint viewpoint, struct painted_cell cell,
                           pzl_node *list)
{
    pzl_node *grid = pzl_document(table->job);
    perspective_draw(table->job, table->fitting->lattice, viewpoint, &cell, 1, grid);
    const pzl_node *polygons = pzl_get(grid, "polygons");
    for (size_t i = 0; i < pzl_count(polygons); i++)
        if (pzl_has(pzl_item(polygons, i), "colour"))
            pzl_put_copy(list, NULL, pzl_item(polygons, i));
    pzl_discard(grid);
    return cell.nearness * HUNDREDTHS;
}

static pzl_node *put_form(const struct table *table, const int32_t at[PZL_AXES], pzl_node *forms)
{
    struct painted_cell cell = {.at = {at[PZL_ROW], at[PZL_COLUMN], at[PZL_LAYER]}, .rgb = WHITE};
    pzl_node *form = pzl_put_map(forms, NULL);
    put_coordinates(table, form, "at", at);
    pzl_put_int(form, "nearness", lround(put_polygons(table, table->viewpoint, cell, pzl_put_list(form, "polygons"))));
    return form;
}

/* Cells have one form if a shift of the lattice takes one to the other. */
static int64_t form_of(const struct table *table, const int32_t at[PZL_AXES])
{
    int32_t near[PZL_AXES];
    fitting_lattice_shift_below(table->fitting->lattice, at, near);
    for (int axis = 0; axis < PZL_AXES; axis++)
        near[axis] = at[axis] - near[axis];
    const char *place = pzl_format(table->job, "%d %d %d", near[PZL_ROW], near[PZL_COLUMN], near[PZL_LAYER]);
    if (!pzl_has(table->form_places, place)) {
        pzl_put_int(table->form_places, place, (int64_t)pzl_count(table->forms));
        put_form(table, near, table->forms);
    }
    return pzl_int(pzl_get(table->form_places, place), 0);
}

/* Each axis is measured by drawing one cell twice, far apart. */
static void put_view(struct table *table, const int32_t at[PZL_AXES], pzl_node *play)
{
    static const char *const measures[] = {"polygons.0.points.0", "polygons.0.points.1", "nearness"};
    pzl_node *view = pzl_put_map(play, "view");
    pzl_node *axes = pzl_put_list(view, "axes");
    pzl_node *samples = pzl_put_list(pzl_document(table->job), "forms");
    const pzl_node *from = put_form(table, at, samples);
    int32_t distance = AXIS_STEPS * table->fitting->lattice->step;
    for (int axis = 0; axis < PZL_AXES; axis++) {
        int32_t far[PZL_AXES] = {at[PZL_ROW], at[PZL_COLUMN], at[PZL_LAYER]};
        far[axis] += distance;
        const pzl_node *to = put_form(table, far, samples);
        pzl_node *vector = pzl_put_list(axes, NULL);
        for (size_t i = 0; i < sizeof measures / sizeof *measures; i++) {
            int64_t way = pzl_int(pzl_find(to, measures[i]), 0) - pzl_int(pzl_find(from, measures[i]), 0);
            pzl_put_bare(vector, NULL, pzl_format(table->job, "%.2f", (double)way / distance));
        }
    }
    table->forms = pzl_put_list(view, "forms");
    table->form_places = pzl_document(table->job);
}

/* ---- The board ---- */

static void put_hole(const struct table *table, size_t index, size_t position, pzl_node *play)
{
    const struct fitting_board *board = &table->fitting->board;
    struct fitting_voxel voxel = fitting_board_voxel(board, index);
    pzl_node *hole = pzl_put_map(pzl_get(play, "holes"), NULL);
    pzl_put_int(hole, "cell", (int64_t)position);
    put_coordinates(table, hole, "at", voxel.at);
    if (voxel.colour)
        pzl_put_int(hole, "kind", voxel.colour);
    if (table->forms)
        pzl_put_int(hole, "form", form_of(table, voxel.at));
    const pzl_node *check = pzl_item(pzl_get(play, "checks"), board->cells[index] == FITTING_CELL_OPTIONAL);
    pzl_put_int(pzl_get(check, "spots"), NULL, (int64_t)position);
}

/* A triangle or a sphere, with the text that its square has. */
static void put_true_shape(const struct table *table, size_t index, const pzl_node *square, pzl_node *polygons)
{
    const struct fitting_board *board = &table->fitting->board;
    struct painted_cell cell = {0};
    pzl_grid_place(board->extent, index, cell.at);
    put_polygons(table, FROM_ABOVE, cell, polygons);
    pzl_node *polygon = pzl_item(polygons, pzl_count(polygons) - 1);
    pzl_put_format(polygon, "colour", "#%06x", board->cells[index] == FITTING_CELL_OPTIONAL ? OPTIONAL_GREY : WHITE);
    pzl_put_copy(polygon, "text", pzl_get(square, "text"));
}

/* Layers with no hole are left out. Tetrahedra cannot be seen from above, so each has a square. */
static void put_board(const struct table *table, const pzl_node *layers, pzl_node *play)
{
    const struct fitting *fitting = table->fitting;
    bool has_squares = fitting->lattice == FITTING_CUBES || fitting->lattice->step > 1;
    size_t area = (size_t)fitting->board.extent[PZL_ROW] * fitting->board.extent[PZL_COLUMN];
    pzl_node *grids = pzl_put_list(pzl_put_map(pzl_put_list(play, "blocks"), NULL), "grids");
    size_t first = 0;
    for (size_t layer = 0; layer < pzl_count(layers); layer++) {
        pzl_node *grid = NULL;
        pzl_node *polygons = NULL;
        for (size_t i = 0, index = layer * area; i < area; i++, index++) {
            if (fitting->board.cells[index] == FITTING_CELL_BLOCKED)
                continue;
            if (!grid) {
                grid = pzl_put_copy(grids, NULL, pzl_item(layers, layer));
                polygons = pzl_put_list(grid, "polygons");
            }
            put_hole(table, index, first + (has_squares ? i : pzl_count(polygons)), play);
            if (!has_squares)
                put_true_shape(table, index, pzl_scene_cell(grid, i), polygons);
        }
        first += grid && has_squares ? area : pzl_count(polygons);
    }
}

/* ---- The pieces ---- */

/* What each cell says of its colour, and which colours of the board take it. */
static void put_colours(const struct fitting *fitting, const struct fitting_shape *shape, pzl_node *pose)
{
    uint64_t on_board = fitting_board_colours(fitting) | 1;
    pzl_node *texts = pzl_put_list(pose, "texts");
    pzl_node *kinds = pzl_put_list(pose, "kinds");
    for (const struct fitting_voxel *voxel = shape->voxels; voxel < shape->voxels + shape->size; voxel++) {
        pzl_put_span(texts, NULL, &FITTING_COLOUR_LEGEND.marks[voxel->colour], voxel->colour != 0);
        pzl_node *taking = pzl_put_list(kinds, NULL);
        for (int colour = 0; colour < FITTING_COLOURS; colour++)
            if ((fitting->lies_on[voxel->colour] & on_board) >> colour & 1)
                pzl_put_int(taking, NULL, colour);
    }
}

static pzl_node *put_pose(struct table *table, const struct fitting_shape *shape, pzl_node *poses)
{
    pzl_node *pose = pzl_put_map(poses, NULL);
    pzl_node *cells = pzl_put_list(pose, "cells");
    pzl_node *forms = table->forms ? pzl_put_list(pose, "forms") : NULL;
    bool is_coloured = false;
    for (const struct fitting_voxel *voxel = shape->voxels; voxel < shape->voxels + shape->size; voxel++) {
        put_coordinates(table, cells, NULL, voxel->at);
        if (forms)
            pzl_put_int(forms, NULL, form_of(table, voxel->at));
        is_coloured = is_coloured || voxel->colour;
    }
    if (is_coloured)
        put_colours(table->fitting, shape, pose);
    table->posed_cells += shape->size;
    return pose;
}

static bool allows(const struct fitting *fitting, enum fitting_motion motion)
{
    if (motion == FITTING_MOTION_FLIP)
        return fitting->flip;
    return motion == FITTING_MOTION_TURN || (fitting->lattice->motions[motion] && !fitting_is_flat(fitting));
}

/* A piece for a flat board may have been drawn standing on its edge. */
static struct fitting_shape first_pose(const struct table *table, const struct fitting_shape *shape)
{
    struct fitting_kind kind = {0};
    if (fitting_is_flat(table->fitting) && shape->extent[PZL_LAYER] > 1)
        fitting_kind_orient(table->job, table->fitting, shape, &kind);
    for (size_t i = 0; i < kind.orientation_count; i++)
        if (kind.orientations[i].extent[PZL_LAYER] == 1)
            return kind.orientations[i];
    return *shape;
}

/* The poses are all that the motions lead to, one after another. */
static void put_poses(struct table *table, const struct fitting_shape *shape, pzl_node *poses)
{
    static const char *const names[FITTING_MOTIONS] = {"turn", "flip", "roll", "spin"};
    const struct fitting_lattice *lattice = table->fitting->lattice;
    struct fitting_shape found[FITTING_MOST_TURNS + 1] = {first_pose(table, shape)};
    size_t count = 1;
    for (size_t i = 0; i < count && table->posed_cells <= MOST_POSED_CELLS; i++) {
        pzl_node *pose = put_pose(table, &found[i], poses);
        for (int motion = 0; motion < FITTING_MOTIONS && count <= FITTING_MOST_TURNS; motion++) {
            struct fitting_shape *turned = &found[count];
            struct fitting_turn turn = lattice->turn(lattice->motions[motion]);
            if (!turned->voxels && !(turned->voxels = pzl_alloc(table->job, shape->size, sizeof *turned->voxels)))
                return;
            if (!allows(table->fitting, motion) || !fitting_shape_turn(lattice, &found[i], &turn, turned))
                continue;
            size_t same = 0;
            while (fitting_shape_compare(&found[same], turned) != 0)
                same++;
            count += same == count;
            pzl_put_int(pose, names[motion], (int64_t)same);
        }
    }
}

static void put_pieces(struct table *table, pzl_node *pieces)
{
    for (size_t i = 0; i < table->fitting->piece_count && table->posed_cells <= MOST_POSED_CELLS; i++) {
        const struct fitting_piece *piece = &table->fitting->pieces[i];
        pzl_node *map = piece->max > 0 ? pzl_put_map(pieces, NULL) : NULL;
        pzl_put_text(map, "name", piece->name);
        pzl_put_format(map, "colour", "#%06x", piece_rgb(i, 0));
        pzl_put_int(map, "least", piece->min);
        if (piece->max != FITTING_ANY_NUMBER)
            pzl_put_int(map, "most", piece->max);
        put_poses(table, &piece->shape, pzl_put_list(map, "poses"));
    }
}

/* The first check is of the cells that must be covered, and the second of the others. put_hole adds their spots. */
static void put_checks(const struct fitting *fitting, pzl_node *checks)
{
    for (int state = FITTING_CELL_REQUIRED; state <= FITTING_CELL_OPTIONAL; state++) {
        int64_t may_be_empty = state == FITTING_CELL_OPTIONAL ? fitting->max_empty : 0;
        int64_t least = (int64_t)fitting_board_count(&fitting->board, state) - may_be_empty;
        pzl_node *check = pzl_put_map(checks, NULL);
        pzl_put_list(check, "spots");
        pzl_put_int(check, "least", least > 0 ? least : 0);
    }
}

pzl_result fitting_put_controls(pzl_job *job, const struct fitting *fitting, const char *rules, pzl_node *scene)
{
    size_t first = 0;
    while (first < fitting->board.volume && fitting->board.cells[first] == FITTING_CELL_BLOCKED)
        first++;
    size_t piece_cells = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        piece_cells += fitting->pieces[i].shape.size;
    if (first == fitting->board.volume || fitting->board.volume > MOST_PLAYED_VOLUME ||
        fitting->piece_count > MOST_PLAYED_PIECES || piece_cells > MOST_PLAYED_VOLUME)
        return PZL_DONE;
    struct fitting bare = *fitting;
    bare.piece_count = 0;
    pzl_node *empty = pzl_document(job);
    pzl_result result = fitting_draw_state(job, &bare, &(struct fitting_solution){0}, false, empty);
    if (result != PZL_DONE)
        return result;

    struct table table = {job, fitting, fitting_is_flat(fitting) ? FROM_ABOVE : FROM_A_CORNER, NULL, NULL, 0};
    pzl_node *play = pzl_put_map(scene, "play");
    pzl_put_text(play, "rules", rules);
    pzl_put_text(play, "saves", "solution.placements");
    if (fitting->rule == FITTING_RULE_HOLES)
        pzl_put_bool(play, "snug", true);
    else
        put_checks(fitting, pzl_put_list(play, "checks"));
    if (fitting->lattice != FITTING_CUBES || !fitting_is_flat(fitting))
        put_view(&table, fitting_board_voxel(&fitting->board, first).at, play);
    pzl_put_list(play, "holes");
    put_board(&table, pzl_find(empty, "blocks.0.grids"), play);
    put_pieces(&table, pzl_put_list(play, "pieces"));
    if (table.posed_cells > MOST_POSED_CELLS)
        pzl_remove(scene, "play");
    return pzl_checked(job, PZL_DONE);
}

/* Each problem of a file becomes one puzzle. */
#include "losses.h"
#include "separation.h"
#include "voxels.h"
#include <pzl/kits/fitting.h>

#include <string.h>

enum { NEWEST_VERSION = 2, BRIGHTEST = 255 };

/* What the problems of a file share. */
struct stock {
    const struct xml_node *root;
    const struct fitting_lattice *lattice;
    int palette_size;
    struct stock_shape {
        const struct xml_node *element;
    } * shapes;
    int64_t shape_count;
};

struct problem {
    const struct stock *stock;
    const struct xml_node *element;
    struct fitting fitting;
    size_t piece_volume;
};

static pzl_result read_lattice(pzl_job *job, const struct xml_node *root, struct stock *stock)
{
    if (!xml_is(root, "puzzle"))
        return xml_error(job, root, "malformed", "this is no BurrTools file: it begins with <%s>, not <puzzle>",
                         root->tag);
    int64_t version = 1;
    int64_t grid = 0;
    const struct xml_node *element = xml_child(root, "gridType");
    pzl_result result = attribute_in_range(job, root, "version", 1, NEWEST_VERSION, &version);
    if (result == PZL_DONE && element)
        result = attribute_in_range(job, element, "type", 0, FITTING_LATTICE_COUNT - 1, &grid);
    stock->lattice = result == PZL_DONE ? &FITTING_LATTICES[grid] : FITTING_CUBES;
    return result;
}

static pzl_result take_stock(pzl_job *job, const struct xml_node *root, struct stock *stock)
{
    const struct xml_node *shapes = xml_child(root, "shapes");
    size_t colours = count_children(xml_child(root, "colors"), "color");
    if (colours >= FITTING_COLOURS)
        return xml_error(job, xml_child(root, "colors"), "limit", "there are more than %d colours",
                         FITTING_COLOURS - 1);
    stock->root = root;
    stock->palette_size = (int)colours;
    stock->shapes = pzl_alloc(job, count_children(shapes, "voxel") + 1, sizeof *stock->shapes);
    if (!stock->shapes)
        return PZL_NO_MEMORY;
    for (const struct xml_node *voxel = xml_child(shapes, "voxel"); voxel; voxel = xml_next(voxel, "voxel"))
        stock->shapes[stock->shape_count++].element = voxel;
    return PZL_DONE;
}

/* Reads the shape that an element's `id` refers to. */
static pzl_result read_shape(pzl_job *job, const struct stock *stock, const struct xml_node *user, int64_t *id,
                             struct fitting_board *grid)
{
    *id = -1;
    pzl_result result = attribute_in_range(job, user, "id", 0, stock->shape_count - 1, id);
    if (result == PZL_DONE)
        result = voxels_read(job, stock->shapes[*id].element, stock->palette_size, grid);
    for (size_t i = 0; result == PZL_DONE && stock->lattice->has_cell && i < grid->volume; i++) {
        if (!stock->lattice->has_cell(
                fitting_board_voxel(grid, i).at)) /* BurrTools' editor can leave marks between cells */
            grid->cells[i] = grid->colours[i] = 0;
    }
    if (result == PZL_DONE && fitting_board_count(grid, FITTING_CELL_BLOCKED) == grid->volume)
        return xml_error(job, user, "malformed", "shape S%lld has no cells", (long long)*id + 1);
    return result;
}

static bool name_is_taken(const struct fitting *fitting, const char *name)
{
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (strcmp(fitting->pieces[i].name, name) == 0)
            return true;
    }
    return false;
}

/* BurrTools shows a shape without a name as S1, S2, ..., and allows one name for several. */
static const char *name_piece(pzl_job *job, const struct problem *problem, int64_t id)
{
    const char *name = xml_attribute(problem->stock->shapes[id].element, "name");
    if (!name || !*name)
        name = pzl_format(job, "S%lld", (long long)id + 1);
    const char *unique = name;
    for (size_t number = problem->fitting.piece_count + 1; *unique && name_is_taken(&problem->fitting, unique);
         number++)
        unique = pzl_format(job, "%s (%zu)", name, number);
    return unique;
}

static pzl_result read_counts(pzl_job *job, const struct xml_node *entry, struct fitting_piece *piece)
{
    int64_t min = xml_attribute(entry, "max") ? 0 : 1;
    bool ranged = !xml_attribute(entry, "count") && (xml_attribute(entry, "min") || xml_attribute(entry, "max"));
    pzl_result result = attribute_in_range(job, entry, ranged ? "min" : "count", 0, FITTING_MOST_CELLS, &min);
    int64_t max = min;
    if (result == PZL_DONE && ranged)
        result = attribute_in_range(job, entry, "max", min, FITTING_MOST_CELLS, &max);
    piece->min = (uint32_t)min;
    piece->max = (uint32_t)max;
    return result;
}

/* An entry can share out its copies among several groups, where a piece has one group for all. */
static void read_group(pzl_job *job, const struct xml_node *entry, struct fitting_piece *piece)
{
    const struct xml_node *share = xml_child(entry, "group");
    int64_t group = 0;
    int64_t copies = piece->max;
    xml_integer(xml_attribute(share ? share : entry, "group"), &group);
    xml_integer(xml_attribute(share, "count"), &copies);
    if (copies >= piece->max && !xml_next(share, "group") && group >= 0 && group <= FITTING_MOST_PIECES)
        piece->group = (uint32_t)group;
    else
        warn_at(job, entry,
                pzl_format(job, "only some copies of piece %s are in a group, so --disassemble will part them all",
                           piece->name));
}

static pzl_result read_piece(pzl_job *job, struct problem *problem, const struct xml_node *entry)
{
    static const char *const hotspot_names[PZL_AXES] = {[PZL_ROW] = "hy", [PZL_COLUMN] = "hx", [PZL_LAYER] = "hz"};
    struct fitting_piece *piece = &problem->fitting.pieces[problem->fitting.piece_count];
    struct fitting_board grid;
    int64_t id;
    pzl_result result = read_shape(job, problem->stock, entry, &id, &grid);
    if (result != PZL_DONE)
        return result;
    problem->piece_volume += grid.volume;
    if (problem->piece_volume > FITTING_MOST_CELLS)
        return xml_error(job, entry, "limit", "the boxes of the pieces have more than %d cells together",
                         FITTING_MOST_CELLS);
    if (fitting_board_count(&grid, FITTING_CELL_OPTIONAL) > 0)
        return xml_error(job, entry, "malformed", "shape S%lld is a piece, so it cannot have optional cells",
                         (long long)id + 1);
    if (!fitting_shape_from_grid(job, problem->stock->lattice, &grid, &piece->shape, piece->corner))
        return PZL_NO_MEMORY;
    for (int axis = 0; axis < PZL_AXES && result == PZL_DONE; axis++) {
        int64_t hotspot = 0;
        result = attribute_in_range(job, problem->stock->shapes[id].element, hotspot_names[axis], -FITTING_MOST_CELLS,
                                    FITTING_MOST_CELLS, &hotspot);
        piece->corner[axis] = (result == PZL_DONE ? (int32_t)hotspot : 0) - piece->corner[axis];
    }
    piece->name = name_piece(job, problem, id);
    problem->fitting.piece_count++;
    if (result == PZL_DONE)
        result = read_counts(job, entry, piece);
    read_group(job, entry, piece);
    return result;
}

static pzl_result read_pieces(pzl_job *job, struct problem *problem)
{
    const struct xml_node *list = xml_child(problem->element, "shapes");
    size_t count = count_children(list, "shape");
    if (count > FITTING_MOST_PIECES)
        return xml_error(job, list, "limit", "the problem has more than %d shapes", FITTING_MOST_PIECES);
    problem->fitting.pieces = pzl_alloc(job, count, sizeof *problem->fitting.pieces);
    pzl_result result = problem->fitting.pieces ? PZL_DONE : PZL_NO_MEMORY;
    for (const struct xml_node *entry = xml_child(list, "shape"); entry && result == PZL_DONE;
         entry = xml_next(entry, "shape"))
        result = read_piece(job, problem, entry);
    return result;
}

/* Equal colours need a pair too. Where the pairs come to just that, the puzzle keeps its default and lists none. */
static pzl_result read_pairs(pzl_job *job, struct problem *problem)
{
    struct fitting *fitting = &problem->fitting;
    uint64_t lies_on[FITTING_COLOURS] = {0};
    const struct xml_node *bitmap = xml_child(problem->element, "bitmap");
    for (const struct xml_node *pair = xml_child(bitmap, "pair"); pair; pair = xml_next(pair, "pair")) {
        int64_t on_piece = -1;
        int64_t on_board = -1;
        pzl_result result = attribute_in_range(job, pair, "piece", 0, FITTING_COLOURS - 2, &on_piece);
        if (result == PZL_DONE)
            result = attribute_in_range(job, pair, "result", 0, FITTING_COLOURS - 2, &on_board);
        if (result != PZL_DONE)
            return result;
        lies_on[on_piece + 1] |= UINT64_C(2) << on_board;
    }
    uint64_t on_pieces = fitting_piece_colours(fitting);
    uint64_t on_board = fitting_board_colours(fitting);
    bool plain = true;
    for (int colour = 1; colour < FITTING_COLOURS; colour++)
        plain = plain && (!(on_pieces >> colour & 1) || ((lies_on[colour] ^ fitting->lies_on[colour]) & on_board) == 0);
    for (int colour = 1; !plain && colour < FITTING_COLOURS; colour++)
        fitting->lies_on[colour] = lies_on[colour] | 1;
    return PZL_DONE;
}

/* BurrTools heeds `maxHoles` only where some count is a range. */
static pzl_result read_max_holes(pzl_job *job, struct problem *problem)
{
    int64_t most = FITTING_ANY_NUMBER;
    pzl_result result = attribute_in_range(job, problem->element, "maxHoles", 0, FITTING_ANY_NUMBER, &most);
    for (size_t i = 0; i < problem->fitting.piece_count; i++) {
        if (problem->fitting.pieces[i].min < problem->fitting.pieces[i].max && most >= 0 && most <= FITTING_MOST_CELLS)
            problem->fitting.max_empty = (uint32_t)most;
    }
    return result;
}

/* To BurrTools two entries are different pieces even if they have one shape. */
static pzl_result tell_twins_apart(pzl_job *job, struct fitting *fitting)
{
    struct fitting_kinds kinds;
    pzl_result result = fitting_kinds_find(job, fitting, &kinds);
    for (uint32_t i = 0; result == PZL_DONE && i < kinds.count; i++)
        fitting->interchangeable =
            fitting->interchangeable && kinds.next_piece[kinds.items[i].first_piece] == FITTING_NONE;
    return result;
}

static void keep_palette(const struct stock *stock, pzl_node *puzzle)
{
    static const char *const channels[] = {"red", "green", "blue"};
    pzl_node *palette = pzl_put_list(pzl_put_map(puzzle, OWN_KEY), "palette");
    const struct xml_node *colour = xml_child(xml_child(stock->root, "colors"), "color");
    for (; colour; colour = xml_next(colour, "color")) {
        pzl_node *entry = pzl_put_list(palette, NULL);
        for (size_t i = 0; i < sizeof channels / sizeof *channels; i++) {
            int64_t level;
            bool valid = xml_integer(xml_attribute(colour, channels[i]), &level) && level >= 0 && level <= BRIGHTEST;
            pzl_put_int(entry, NULL, valid ? level : 0);
        }
    }
}

static pzl_node *own_map(pzl_node *piece)
{
    return pzl_has(piece, OWN_KEY) ? pzl_get(piece, OWN_KEY) : pzl_put_map(piece, OWN_KEY);
}

/* A weight says only which side of a move seems to stand still. */
static void keep_weight_and_groups(const struct stock *stock, const struct xml_node *entry, pzl_node *piece)
{
    int64_t number;
    if (xml_integer(xml_attribute(entry, "id"), &number) &&
        xml_integer(xml_attribute(stock->shapes[number].element, "weight"), &number) && number != 1)
        pzl_put_int(own_map(piece), "weight", number);
    if (xml_integer(xml_attribute(entry, "group"), &number))
        pzl_put_int(own_map(piece), "group", number);
    pzl_node *groups = xml_child(entry, "group") ? pzl_put_list(own_map(piece), "groups") : NULL;
    for (const struct xml_node *group = xml_child(entry, "group"); group; group = xml_next(group, "group")) {
        pzl_node *pair = pzl_put_list(groups, NULL);
        pzl_put_int(pair, NULL, xml_integer(xml_attribute(group, "group"), &number) ? number : 0);
        pzl_put_int(pair, NULL, xml_integer(xml_attribute(group, "count"), &number) ? number : 0);
    }
}

static pzl_result make_document(pzl_job *job, const struct problem *problem, pzl_node *puzzle)
{
    const char *title = xml_attribute(problem->element, "name");
    const char *notes = xml_text(job, xml_child(problem->stock->root, "comment"));
    pzl_set_place(puzzle, problem->element->line, problem->element->column);
    pzl_put_text(puzzle, "title", title && *title ? title : NULL);
    pzl_put_text(puzzle, "notes", *notes ? notes : NULL);
    pzl_result result = fitting_write(job, &problem->fitting, puzzle);
    if (result != PZL_DONE)
        return result;
    const struct xml_node *entry = xml_child(xml_child(problem->element, "shapes"), "shape");
    for (size_t i = 0; entry; entry = xml_next(entry, "shape"))
        keep_weight_and_groups(problem->stock, entry, pzl_item(pzl_get(puzzle, "pieces"), i++));
    if (fitting_piece_colours(&problem->fitting) | fitting_board_colours(&problem->fitting))
        keep_palette(problem->stock, puzzle);

    struct fitting_solution solution = {0};
    struct copy *copies = NULL;
    const struct xml_node *stored = xml_child(xml_child(problem->element, "solutions"), "solution");
    if (stored &&
        !assembly_read(job, &problem->fitting, xml_text(job, xml_child(stored, "assembly")), &solution, &copies))
        return PZL_NO_MEMORY;
    if (solution.count > 0 && xml_child(stored, "separation"))
        separation_read(job, xml_child(stored, "separation"), copies, &solution);
    if (solution.count > 0)
        fitting_solution_write(&problem->fitting, &solution, puzzle);
    warn_of_results(job, problem->element, &solution);
    return PZL_DONE;
}

/* A task, so that the memory of one problem is freed before the next. */
static pzl_result read_problem(pzl_job *job, size_t index, void *context)
{
    (void)index;
    struct problem *problem = context;
    int64_t id;
    fitting_begin(&problem->fitting, FITTING_RULE_PACK);
    problem->fitting.lattice = problem->stock->lattice;
    pzl_result result =
        read_shape(job, problem->stock, xml_child(problem->element, "result"), &id, &problem->fitting.board);
    if (result == PZL_DONE)
        result = read_pieces(job, problem);
    if (result == PZL_DONE)
        result = read_pairs(job, problem);
    if (result == PZL_DONE)
        result = read_max_holes(job, problem);
    problem->fitting.flip = fitting_is_flat(&problem->fitting);
    if (result == PZL_DONE)
        result = tell_twins_apart(job, &problem->fitting);
    pzl_node *puzzle = result == PZL_DONE ? pzl_document(job) : NULL;
    if (result == PZL_DONE)
        result = make_document(job, problem, puzzle);
    return result == PZL_DONE ? pzl_emit(job, puzzle) : result;
}

/* BurrTools saves a problem that has no target yet with the id 2^32 - 1. */
static bool is_unfinished(const struct xml_node *problem)
{
    int64_t id = 0;
    const struct xml_node *target = xml_child(problem, "result");
    return !target || (xml_integer(xml_attribute(target, "id"), &id) && (id == UINT32_MAX || id == -1)) ||
           !xml_child(xml_child(problem, "shapes"), "shape");
}

static pzl_result read_problems(pzl_job *job, const struct stock *stock)
{
    const struct xml_node *element = xml_child(xml_child(stock->root, "problems"), "problem");
    bool any = false;
    warn_of_unused_shapes(job, stock->root);
    for (size_t number = 1; element; element = xml_next(element, "problem"), number++) {
        if (is_unfinished(element)) {
            pzl_report(job,
                       PZL_FINDING(.severity = PZL_WARNING, .code = "skipped", .line = element->line,
                                   .column = element->column),
                       "problem %zu has no target or no pieces yet", number);
            continue;
        }
        any = true;
        pzl_result result =
            pzl_parallel(job, 1, read_problem, &(struct problem){.stock = stock, .element = element}, NULL);
        if (result == PZL_MALFORMED)
            result = pzl_emit(job, NULL);
        if (result != PZL_DONE)
            return result;
    }
    return any ? PZL_DONE : xml_error(job, stock->root, "malformed", "there is no problem with a target and pieces");
}

pzl_result xmpuzzle_read(pzl_job *job, pzl_input *input)
{
    const struct xml_node *root;
    struct stock stock = {0};
    pzl_result result = xml_read(job, input, &root);
    if (result == PZL_DONE)
        result = read_lattice(job, root, &stock);
    if (result == PZL_DONE)
        result = take_stock(job, root, &stock);
    return result == PZL_DONE ? read_problems(job, &stock) : result;
}

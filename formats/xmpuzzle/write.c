/* Each puzzle becomes one problem. A file lists all shapes before any problem, so both are held until its end. */
#include "separation.h"
#include "voxels.h"
#include <pzl/kits/fitting.h>

#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, LEVELS = 256 };

struct file {
    pzl_buffer *shapes, *problems, *comment;
    const struct fitting_lattice *lattice; /* NULL before the first puzzle */
    size_t shape_count;
    int palette_size;
    bool painted[FITTING_COLOURS];
    uint8_t palette[FITTING_COLOURS][CHANNELS];
};

static void release_file(void *state)
{
    struct file *file = state;
    pzl_buffer_free(file->shapes);
    pzl_buffer_free(file->problems);
    pzl_buffer_free(file->comment);
}

static bool reserve(pzl_buffer **held, size_t more)
{
    if (!*held)
        *held = pzl_buffer_create();
    return pzl_reserve(*held, more);
}

static void warn_of_other_keys(pzl_job *job, const pzl_node *map, const char *written, const char *owner)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *key = pzl_key(map, i);
        if (strchr(key, ' ') || !strstr(written, pzl_format(job, " %s ", key)))
            pzl_warn(job, pzl_item(map, i), "lossy", "xmpuzzle has no place for %s`%s`", owner, key);
    }
}

static void warn_of_losses(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting)
{
    warn_of_other_keys(
        job, puzzle,
        " pzl type generated title notes rule lattice flip interchangeable board colours colour_pairs max_empty "
        "pieces solution " OWN_KEY " ",
        "");
    size_t fixed_volume = 0;
    bool ranged = false;
    for (size_t i = 0; i < fitting->piece_count; i++) {
        warn_of_other_keys(job, pzl_item(pzl_get(puzzle, "pieces"), i),
                           " name count min max group shape colours " OWN_KEY " ", "a piece's ");
        fixed_volume += fitting->pieces[i].min * fitting->pieces[i].shape.size;
        ranged = ranged || fitting->pieces[i].min < fitting->pieces[i].max;
    }
    const struct fitting_board *board = &fitting->board;
    if (!ranged && fixed_volume + fitting->max_empty < board->volume - fitting_board_count(board, FITTING_CELL_BLOCKED))
        pzl_warn(job, pzl_get(puzzle, "max_empty"), "lossy", "BurrTools heeds `max_empty` only with ranges of counts");
    if (fitting->flip != fitting_is_flat(fitting))
        pzl_warn(job, pzl_get(puzzle, "flip"), "lossy", "xmpuzzle cannot hold `flip: %s`: BurrTools %s",
                 fitting->flip ? "true" : "false", fitting->flip ? "never mirrors a piece" : "turns flat pieces over");
}

static bool write_piece_shape(pzl_job *job, const struct fitting_piece *piece, const pzl_node *node, pzl_buffer *shapes)
{
    struct fitting_board grid;
    pzl_buffer *attributes = pzl_buffer_new(job);
    int64_t weight = pzl_int(pzl_find(node, OWN_KEY ".weight"), 1);
    if (weight != 1)
        pzl_print(attributes, " weight=\"%lld\"", (long long)weight);
    xml_write_attribute(attributes, "name", piece->name);
    if (!fitting_grid_from_shape(job, &piece->shape, &grid))
        return false;
    voxels_write(shapes, &grid, pzl_buffer_text(attributes));
    return true;
}

static void write_piece_entry(const struct fitting_piece *piece, const pzl_node *node, size_t id, pzl_buffer *out)
{
    const pzl_node *groups = pzl_has(node, "group") ? NULL : pzl_find(node, OWN_KEY ".groups");
    int64_t group = pzl_has(node, "group") ? piece->group : pzl_int(pzl_find(node, OWN_KEY ".group"), -1);
    pzl_print(out, "    <shape id=\"%zu\"", id);
    if (piece->min == piece->max)
        pzl_print(out, " count=\"%u\"", piece->min);
    else
        pzl_print(out, " min=\"%u\" max=\"%u\"", piece->min, piece->max);
    if (group >= 0)
        pzl_print(out, " group=\"%lld\"", (long long)group);
    pzl_append_text(out, pzl_count(groups) ? ">" : "/>\n");
    for (size_t i = 0; i < pzl_count(groups); i++)
        pzl_print(out, "<group group=\"%lld\" count=\"%lld\"/>",
                  (long long)pzl_int(pzl_item(pzl_item(groups, i), 0), 0),
                  (long long)pzl_int(pzl_item(pzl_item(groups, i), 1), 0));
    pzl_append_text(out, pzl_count(groups) ? "</shape>\n" : "");
}

static void write_pairs(const struct fitting *fitting, int highest_colour, pzl_buffer *out)
{
    pzl_append_text(out, "   <bitmap>\n");
    for (int on_piece = 1; on_piece <= highest_colour; on_piece++) {
        for (int on_board = 1; on_board <= highest_colour; on_board++) {
            if (fitting->lies_on[on_piece] >> on_board & 1)
                pzl_print(out, "    <pair piece=\"%d\" result=\"%d\"/>\n", on_piece - 1, on_board - 1);
        }
    }
    pzl_append_text(out, "   </bitmap>\n");
}

static int highest_colour(const struct fitting *fitting)
{
    uint64_t colours = fitting_piece_colours(fitting) | fitting_board_colours(fitting);
    int highest = 0;
    while (colours >>= 1)
        highest++;
    return highest;
}

/* `stored` is the inside of a solution, or empty. The target is the shape `first_id`, and the pieces follow it. */
static void write_problem(const pzl_node *puzzle, const struct fitting *fitting, const char *stored, size_t first_id,
                          pzl_buffer *out)
{
    enum { STATE_UNSOLVED = 0, STATE_UNKNOWN = 3 };
    pzl_append_text(out, "  <problem");
    xml_write_attribute(out, "name", pzl_text(pzl_get(puzzle, "title")));
    pzl_print(out, " state=\"%d\"", *stored ? STATE_UNKNOWN : STATE_UNSOLVED);
    if (fitting->max_empty != FITTING_ANY_NUMBER)
        pzl_print(out, " maxHoles=\"%u\"", fitting->max_empty);
    pzl_append_text(out, ">\n   <shapes>\n");
    for (size_t i = 0; i < fitting->piece_count; i++)
        write_piece_entry(&fitting->pieces[i], pzl_item(pzl_get(puzzle, "pieces"), i), first_id + 1 + i, out);
    pzl_print(out, "   </shapes>\n   <result id=\"%zu\"/>\n", first_id);
    write_pairs(fitting, highest_colour(fitting), out);
    if (*stored)
        pzl_print(out, "   <solutions>\n    <solution>\n%s    </solution>\n   </solutions>\n", stored);
    pzl_append_text(out, "  </problem>\n");
}

/* The first puzzle that names a colour's look decides it for the file. */
static void extend_palette(struct file *file, const pzl_node *puzzle, int highest)
{
    const pzl_node *palette = pzl_find(puzzle, OWN_KEY ".palette");
    for (int colour = 1; colour < FITTING_COLOURS; colour++) {
        const pzl_node *entry = pzl_item(palette, colour - 1);
        highest = entry && colour > highest ? colour : highest;
        for (int channel = 0; channel < CHANNELS && !file->painted[colour]; channel++) {
            static const int strides[CHANNELS] = {97, 163, 59}; /* far apart, so that neighbours differ */
            file->palette[colour][channel] =
                (uint8_t)pzl_int(pzl_item(entry, channel), colour * strides[channel] % LEVELS);
        }
        file->painted[colour] = file->painted[colour] || entry;
    }
    file->palette_size = highest > file->palette_size ? highest : file->palette_size;
}

/* BurrTools exchanges only the copies within one entry, so the first of several twins takes over all their counts. */
static pzl_result join_twins(pzl_job *job, const pzl_node *puzzle, struct fitting *fitting,
                             struct fitting_solution *solution)
{
    struct fitting_kinds kinds;
    pzl_result result = fitting_kinds_find(job, fitting, &kinds);
    for (uint32_t i = 0; result == PZL_DONE && i < kinds.count; i++) {
        const struct fitting_kind *kind = &kinds.items[i];
        struct fitting_piece *first = &fitting->pieces[kind->first_piece];
        first->min = kind->min < FITTING_MOST_CELLS ? kind->min : FITTING_MOST_CELLS;
        first->max = kind->max <= FITTING_MOST_CELLS ? kind->max : FITTING_ANY_NUMBER;
        for (uint32_t twin = kinds.next_piece[kind->first_piece]; twin != FITTING_NONE; twin = kinds.next_piece[twin]) {
            pzl_warn(job, pzl_item(pzl_get(puzzle, "pieces"), twin), "lossy",
                     "piece %s is written as a copy of piece %s", fitting->pieces[twin].name, first->name);
            fitting->pieces[twin].min = fitting->pieces[twin].max = 0;
            for (size_t k = 0; k < solution->count; k++)
                solution->placements[k].piece =
                    solution->placements[k].piece == twin ? kind->first_piece : solution->placements[k].piece;
        }
    }
    return result;
}

/* BurrTools has no `any`, and lists every copy in an assembly. As many as the board has room for comes to the same. */
static void bound_counts(struct fitting *fitting)
{
    size_t cells = fitting->board.volume - fitting_board_count(&fitting->board, FITTING_CELL_BLOCKED);
    for (struct fitting_piece *piece = fitting->pieces; piece < fitting->pieces + fitting->piece_count; piece++) {
        uint32_t room = (uint32_t)(cells / piece->shape.size);
        if (piece->max == FITTING_ANY_NUMBER)
            piece->max = room > piece->min ? room : piece->min;
    }
}

static const char *write_solution(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting,
                                  const struct fitting_solution *solution)
{
    const pzl_node *node = pzl_get(puzzle, "solution");
    pzl_buffer *assembly = pzl_buffer_new(job);
    pzl_buffer *separation = pzl_buffer_new(job);
    struct copy *copies = pzl_alloc(job, solution->count + 1, sizeof *copies);
    size_t most = 0;
    for (size_t i = 0; i < fitting->piece_count; i++)
        most += fitting->pieces[i].max;
    if (!pzl_has(puzzle, "solution") || !copies)
        return "";
    if (most > FITTING_MOST_CELLS || !assembly_write(job, fitting, solution, copies, assembly)) {
        pzl_warn(job, node, "lossy", "the solution is left out: it is no assembly to BurrTools");
        return "";
    }
    warn_of_other_keys(job, node, solution->moves ? " placements level moves " : " placements ", "a solution's ");
    if (solution->moves && !separation_write(solution, copies, separation)) {
        pzl_warn(job, pzl_get(node, "moves"), "lossy", "the moves are left out: they are no disassembly to BurrTools");
        pzl_truncate(separation, 0);
    }
    return pzl_format(job, "     <assembly>%s</assembly>\n%s", pzl_buffer_text(assembly), pzl_buffer_text(separation));
}

static pzl_result add_to_file(pzl_job *job, struct file *file, const pzl_node *puzzle, const struct fitting *fitting,
                              const char *stored)
{
    pzl_buffer *shapes = pzl_buffer_new(job);
    pzl_buffer *problem = pzl_buffer_new(job);
    voxels_write(shapes, &fitting->board, " name=\"Board\"");
    for (size_t i = 0; i < fitting->piece_count; i++) {
        if (!write_piece_shape(job, &fitting->pieces[i], pzl_item(pzl_get(puzzle, "pieces"), i), shapes))
            return PZL_NO_MEMORY;
    }
    write_problem(puzzle, fitting, stored, file->shape_count, problem);

    const char *notes = pzl_has(puzzle, "notes") ? pzl_text(pzl_get(puzzle, "notes")) : NULL;
    if (notes && pzl_buffer_length(file->comment) > 0 && strcmp(notes, pzl_buffer_text(file->comment)) != 0)
        pzl_warn(job, pzl_get(puzzle, "notes"), "lossy", "xmpuzzle has one comment for a file, and keeps the first");
    notes = notes && pzl_buffer_length(file->comment) == 0 ? notes : "";
    if (pzl_out_of_memory(job) || !reserve(&file->shapes, pzl_buffer_length(shapes)) ||
        !reserve(&file->problems, pzl_buffer_length(problem)) || !reserve(&file->comment, strlen(notes)))
        return PZL_NO_MEMORY;
    pzl_append_text(file->shapes, pzl_buffer_text(shapes));
    pzl_append_text(file->problems, pzl_buffer_text(problem));
    pzl_append_text(file->comment, notes);
    file->shape_count += 1 + fitting->piece_count;
    extend_palette(file, puzzle, highest_colour(fitting));
    return PZL_DONE;
}

pzl_result xmpuzzle_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)out;
    struct fitting fitting;
    struct file *file = pzl_file_state(job, sizeof *file, release_file);
    pzl_result result = file ? fitting_read(job, puzzle, &fitting) : PZL_NO_MEMORY;
    if (result != PZL_DONE)
        return result;
    if (fitting.rule != FITTING_RULE_PACK)
        return pzl_error(job, pzl_get(puzzle, "rule"), "malformed", "xmpuzzle holds only the rule `pack`");
    if (file->lattice && file->lattice != fitting.lattice)
        return pzl_error(job, pzl_get(puzzle, "lattice"), "malformed",
                         "an xmpuzzle file has one lattice, and this one's is %s; use --out-dir", file->lattice->name);
    file->lattice = fitting.lattice;
    warn_of_losses(job, puzzle, &fitting);
    struct fitting_solution solution;
    result = fitting_solution_read(job, puzzle, &fitting, &solution);
    if (result == PZL_DONE)
        result = join_twins(job, puzzle, &fitting, &solution);
    if (result != PZL_DONE)
        return result;
    bound_counts(&fitting);
    return add_to_file(job, file, puzzle, &fitting, write_solution(job, puzzle, &fitting, &solution));
}

pzl_result xmpuzzle_finish(pzl_job *job, pzl_buffer *out)
{
    const struct file *file = pzl_file_state(job, sizeof *file, release_file);
    if (!file)
        return PZL_NO_MEMORY;
    pzl_print(out, "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n <gridType type=\"%d\"/>\n <colors>\n",
              file->lattice ? (int)(file->lattice - FITTING_LATTICES) : 0);
    for (int colour = 1; colour <= file->palette_size; colour++) {
        const uint8_t *levels = file->palette[colour];
        pzl_print(out, "  <color red=\"%d\" green=\"%d\" blue=\"%d\"/>\n", levels[0], levels[1], levels[2]);
    }
    pzl_append_text(out, " </colors>\n <shapes>\n");
    pzl_append_text(out, pzl_buffer_text(file->shapes));
    pzl_append_text(out, " </shapes>\n <problems>\n");
    pzl_append_text(out, pzl_buffer_text(file->problems));
    pzl_append_text(out, " </problems>\n <comment>");
    pzl_append_escaped(out, pzl_buffer_text(file->comment));
    pzl_append_text(out, "</comment>\n</puzzle>\n");
    return PZL_DONE;
}

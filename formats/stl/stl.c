/* The pieces of a packing as binary STL, for a 3D printer. */
#include "bed.h"

#include <math.h>
#include <pzl/parts.h>
#include <string.h>

enum { HEADER_SIZE = 80, ATTRIBUTE_SIZE = 2, MOST_PRINTED_CELLS = 1 << 14, USUAL_UNIT = 10, USUAL_BED = 200 };

/* In millimetres. LEAST is always taken off, so that points which must differ do so in single precision too. */
#define USUAL_CLEARANCE 0.1
#define LEAST 0.002

/* As shares of the unit: the usual bevel, and the most that both may take of a cube and of the smallest tetrahedron. */
#define USUAL_BEVEL 0.03
#define ROOM_IN_CUBE 0.25
#define ROOM_IN_TETRAHEDRON 0.1

static void append_word(pzl_buffer *out, uint32_t word)
{
    const uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16), (uint8_t)(word >> 24)};
    pzl_append(out, bytes, sizeof bytes);
}

static void append_point(pzl_buffer *out, struct point point)
{
    const float numbers[] = {(float)point.x, (float)point.y, (float)point.z};
    uint32_t words[3];
    memcpy(words, numbers, sizeof words);
    for (size_t i = 0; i < 3; i++)
        append_word(out, words[i]);
}

static void append_mesh(pzl_buffer *out, const struct mesh *mesh, struct point place)
{
    for (const struct triangle *triangle = mesh->triangles; triangle < mesh->triangles + mesh->count; triangle++) {
        append_point(out, unit_length(normal_of(triangle)));
        for (size_t i = 0; i < 3; i++)
            append_point(out, along(place, triangle->corners[i], 1));
        pzl_append(out, (char[ATTRIBUTE_SIZE]){0}, ATTRIBUTE_SIZE);
    }
}

/* As many as the puzzle must or does use; and where neither says, one. */
static size_t copies_of(const struct fitting *fitting, const struct fitting_solution *solution, size_t index)
{
    const struct fitting_piece *piece = &fitting->pieces[index];
    size_t used = 0;
    for (size_t i = 0; i < solution->count; i++)
        used += solution->placements[i].piece == index;
    used = used > piece->min ? used : piece->min;
    return used > 0 || piece->max == 0 ? used : 1;
}

/* Sets how many of each piece are printed. `only` is NULL, or the name of one. */
static pzl_result choose_pieces(pzl_job *job, const pzl_node *puzzle, const struct fitting *fitting, const char *only,
                                size_t *copies)
{
    struct fitting_solution solution;
    pzl_result result = fitting_solution_read(job, puzzle, fitting, &solution);
    size_t cells = 0;
    for (size_t i = 0; i < fitting->piece_count && result == PZL_DONE && cells <= MOST_PRINTED_CELLS; i++) {
        copies[i] = only ? strcmp(only, fitting->pieces[i].name) == 0 : copies_of(fitting, &solution, i);
        cells += copies[i] * fitting->pieces[i].shape.size;
    }
    if (result == PZL_DONE && cells > MOST_PRINTED_CELLS)
        return pzl_error(job, puzzle, "limit", "the pieces to print have more than %d cells", MOST_PRINTED_CELLS);
    if (result == PZL_DONE && cells == 0)
        return pzl_error(job, puzzle, "malformed", "there is no piece %s", only ? only : "to print");
    return result;
}

static pzl_result read_sizes(pzl_job *job, struct blank *blank)
{
    blank->unit = pzl_option_real(job, "unit", USUAL_UNIT);
    blank->clearance = fmax(LEAST, pzl_option_real(job, "clearance", USUAL_CLEARANCE));
    blank->bevel = fmax(LEAST, pzl_option_real(job, "bevel", USUAL_BEVEL * blank->unit));
    double room = blank->unit * (blank->lattice->step > 1 ? ROOM_IN_TETRAHEDRON : ROOM_IN_CUBE);
    if (blank->clearance + blank->bevel <= room)
        return PZL_DONE;
    return pzl_usage(job, "--clearance and --bevel together can be at most %g with this --unit", room);
}

static pzl_result write_pieces(pzl_job *job, const pzl_node *puzzle, const char *only, pzl_buffer *out)
{
    struct fitting fitting;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    if (result != PZL_DONE)
        return result;
    struct blank blank = {.lattice = fitting.lattice};
    struct bed bed = {.width = pzl_option_real(job, "bed", USUAL_BED)};
    size_t *copies = pzl_alloc(job, fitting.piece_count + 1, sizeof *copies);
    result = copies ? read_sizes(job, &blank) : PZL_NO_MEMORY;
    if (result == PZL_DONE)
        result = choose_pieces(job, puzzle, &fitting, only, copies);
    pzl_buffer *triangles = pzl_buffer_new(job);
    struct mesh mesh = {.job = job};
    size_t count = 0;
    for (size_t i = 0; i < fitting.piece_count && result == PZL_DONE; i++) {
        if (copies[i] == 0)
            continue;
        if (!fitting_grid_from_shape(job, &fitting.pieces[i].shape, &blank.grid))
            return PZL_NO_MEMORY;
        mesh.count = 0;
        (fitting.lattice->round ? mesh_add_balls : mesh_add_bevelled)(&mesh, &blank);
        struct point box = bed_lay_flat(&mesh);
        for (size_t copy = 0; copy < copies[i]; copy++, count += mesh.count)
            append_mesh(triangles, &mesh, bed_place(&bed, box));
        result = pzl_checked(job, pzl_tick(job));
    }
    if (result == PZL_DONE && bed.y + bed.row_depth > bed.width)
        pzl_note(job, "the pieces need a bed %.0f mm deep; --split writes a file for each",
                 ceil(bed.y + bed.row_depth));
    pzl_append(out, (char[HEADER_SIZE]){"Puzzle pieces from pzl, in millimetres"}, HEADER_SIZE);
    append_word(out, (uint32_t)count);
    pzl_append(out, pzl_buffer_text(triangles), pzl_buffer_length(triangles));
    return result;
}

static pzl_result write_stl(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    if (pzl_option_given(job, "split"))
        return pzl_usage(job, "--split writes a file for each piece, so it needs --out-dir DIR");
    return write_pieces(job, puzzle, pzl_option_text(job, "piece", NULL), out);
}

static pzl_result list_pieces(pzl_job *job, const pzl_node *puzzle, pzl_node *names)
{
    struct fitting fitting;
    if (!pzl_option_given(job, "split"))
        return PZL_DONE;
    pzl_result result = fitting_read(job, puzzle, &fitting);
    size_t *copies = result == PZL_DONE ? pzl_alloc(job, fitting.piece_count + 1, sizeof *copies) : NULL;
    if (!copies)
        return pzl_checked(job, result);
    result = choose_pieces(job, puzzle, &fitting, pzl_option_text(job, "piece", NULL), copies);
    for (size_t i = 0; i < fitting.piece_count && result == PZL_DONE; i++) {
        if (copies[i] > 0)
            pzl_put_text(names, NULL, fitting.pieces[i].name);
        if (copies[i] > 1)
            pzl_note(job, "print piece %s %zu times", fitting.pieces[i].name, copies[i]);
    }
    return result;
}

static const pzl_option options[] = {
    PZL_OPTION(.name = "unit", .kind = PZL_OPTION_REAL, .commands = PZL_FOR_WRITING, .value = "MM",
               .help = "a cube's edge, a triangle's side or a sphere's diameter (default: 10)", .min = 1, .max = 200),
    PZL_OPTION(.name = "clearance", .kind = PZL_OPTION_REAL, .commands = PZL_FOR_WRITING, .value = "MM",
               .help = "what is taken off every face (default: 0.1)", .min = 0, .max = 50),
    PZL_OPTION(.name = "bevel", .kind = PZL_OPTION_REAL, .commands = PZL_FOR_WRITING, .value = "MM",
               .help = "what is taken off every edge (default: 3% of the unit)", .min = 0, .max = 50),
    PZL_OPTION(.name = "bed", .kind = PZL_OPTION_REAL, .commands = PZL_FOR_WRITING, .value = "MM",
               .help = "the side of the printer's bed (default: 200)", .min = 1, .max = 2000),
    PZL_OPTION(.name = "piece", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_WRITING, .value = "NAME",
               .help = "write only this piece, once (default: all)"),
    PZL_OPTION(.name = "split", .commands = PZL_FOR_WRITING, .help = "with --out-dir, write a file for each piece"),
    {0},
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "stl",
                                    .type = "piece-fitting",
                                    .flags = PZL_CODEC_BINARY,
                                    .write = write_stl};
    static const pzl_parts parts = {sizeof parts, list_pieces, write_pieces};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "stl", .summary = "the pieces of a packing, for a 3D printer",
                   .options = options, .table = &codec),
        PZL_EXPORT(.interface = PZL_PARTS, .name = "stl", .table = &parts),
        {0},
    };
    return exports;
}

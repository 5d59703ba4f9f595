/* The state is the puzzle, with the pieces laid so far as its solution, and under `held` the initials of the motions
 * that each piece has been turned by. */
#include "play.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "draw.h"
#include "holes.h"
#include "packing.h"
#include <pzl/kits/fitting.h>

enum { HINT_SECONDS = 5, MOST_MOTIONS = 6 };

static const char *const MOTION_NAMES[FITTING_MOTIONS] = {"turn", "flip", "roll", "spin"};

struct game {
    pzl_job *job;
    struct fitting fitting; /* with each piece as it is held */
    struct fitting_solution laid;
    struct fitting_layout layout;
};

static bool allows(const struct fitting *fitting, enum fitting_motion motion)
{
    if (motion == FITTING_MOTION_FLIP)
        return fitting->rule == FITTING_RULE_PACK && fitting->flip;
    return motion == FITTING_MOTION_TURN || (fitting->lattice->motions[motion] && !fitting_is_flat(fitting));
}

/* It has no voxels if memory runs out, and is unchanged if the motion would take it off the lattice. */
static struct fitting_shape turned(const struct game *game, const struct fitting_shape *shape,
                                   enum fitting_motion motion)
{
    const struct fitting_lattice *lattice = game->fitting.lattice;
    struct fitting_turn turn = lattice->turn(lattice->motions[motion]);
    struct fitting_shape result = {.voxels = pzl_alloc(game->job, shape->size, sizeof *shape->voxels)};
    return result.voxels && shape->voxels && !fitting_shape_turn(lattice, shape, &turn, &result) ? *shape : result;
}

static pzl_result read_game(pzl_job *job, const pzl_node *state, struct game *game)
{
    *game = (struct game){.job = job};
    struct fitting *fitting = &game->fitting;
    pzl_result result = fitting_read(job, state, fitting);
    if (result == PZL_DONE)
        result = fitting_solution_read(job, state, fitting, &game->laid);
    if (result != PZL_DONE)
        return result;
    for (struct fitting_piece *piece = fitting->pieces; piece < fitting->pieces + fitting->piece_count; piece++)
        for (const char *held = pzl_text(pzl_get(pzl_get(state, "held"), piece->name)); held && *held; held++)
            for (enum fitting_motion motion = 0; motion < FITTING_MOTIONS; motion++)
                if (*MOTION_NAMES[motion] == *held)
                    piece->shape = turned(game, &piece->shape, motion);
    if (!fitting_layout_create(job, fitting, &game->layout) || pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    size_t culprit;
    for (size_t i = 0; i < game->laid.count; i++)
        fitting_layout_place(&game->layout, &game->laid.placements[i], (uint32_t)i + 1, &culprit);
    return PZL_DONE;
}

static pzl_result start(pzl_job *job, pzl_node *state)
{
    (void)job;
    pzl_remove(state, "solution");
    pzl_put_map(state, "held");
    return PZL_DONE;
}

static pzl_result split(pzl_job *job, const pzl_node *state, const char *line, pzl_node *moves)
{
    (void)job;
    (void)state;
    if (strncasecmp(line, "save ", strlen("save ")) == 0)
        return PZL_MALFORMED;
    while (*(line += strspn(line, "; "))) {
        size_t length = strcspn(line, ";");
        pzl_put_span(moves, NULL, line, length);
        line += length;
    }
    return PZL_DONE;
}

/* The piece whose name the text starts with, as a whole word. The text is moved past it. */
static size_t read_piece(const struct fitting *fitting, const char **text)
{
    size_t found = FITTING_NO_PIECE;
    size_t best = 0;
    *text += strspn(*text, " ");
    for (size_t i = 0; i < fitting->piece_count; i++) {
        const char *name = fitting->pieces[i].name;
        size_t length = strlen(name);
        if (strncasecmp(*text, name, length) != 0 || !strchr(" ,", (*text)[length]))
            continue;
        size_t likeness = 2 * length + (strncmp(*text, name, length) == 0);
        if (likeness > best) {
            best = likeness;
            found = i;
        }
    }
    *text += best / 2;
    return found;
}

/* Reads a row and a column, and a layer or not, counted from 1. */
static bool read_place(const char *text, int32_t at[PZL_AXES])
{
    int axis = 0;
    at[PZL_LAYER] = 0;
    for (char *end; axis < PZL_AXES && *(text += strspn(text, " ,")); text = end) {
        long number = strtol(text, &end, 10);
        if (end == text || number < 0 || number > FITTING_MOST_CELLS)
            return false;
        at[axis++] = (int32_t)number - 1;
    }
    return axis > PZL_COLUMN && !text[strspn(text, " ")];
}

static pzl_result keep(struct game *game, pzl_node *state, pzl_turn *turn)
{
    fitting_solution_write(&game->fitting, &game->laid, state);
    if (game->fitting.rule == FITTING_RULE_PACK) {
        turn->won = fitting_layout_is_solved(&game->layout);
        return PZL_DONE;
    }
    struct fitting_solution best;
    pzl_result result = holes_solve(game->job, &game->fitting, &best);
    turn->won = result == PZL_DONE && fitting_solution_volume(&game->laid) == fitting_solution_volume(&best);
    return result;
}

static pzl_result lay(struct game *game, size_t index, const int32_t at[PZL_AXES])
{
    pzl_job *job = game->job;
    const struct fitting_piece *piece = &game->fitting.pieces[index];
    if (game->layout.used[index] >= piece->max)
        return pzl_error(job, NULL, "malformed", "There is no %s left; `take %s` takes one back.", piece->name,
                         piece->name);
    struct fitting_solution *laid = &game->laid;
    struct fitting_placement *placements =
        pzl_grow(job, laid->placements, laid->count, &(size_t){0}, sizeof *placements);
    struct fitting_placement placement = {index, pzl_alloc(job, piece->shape.size, sizeof(struct fitting_voxel)),
                                          piece->shape.size};
    if (!placements || !placement.cells)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < placement.size; i++)
        for (int axis = 0; axis < PZL_AXES; axis++)
            placement.cells[i].at[axis] = at[axis] + piece->shape.voxels[i].at[axis] - piece->shape.voxels[0].at[axis];
    size_t culprit;
    enum fitting_misfit misfit = fitting_layout_place(&game->layout, &placement, (uint32_t)laid->count + 1, &culprit);
    if (misfit != FITTING_MISFIT_NONE)
        return pzl_error(job, NULL, "malformed", "There, piece %s %s.", piece->name, fitting_misfit_text(misfit));
    placements[laid->count++] = placement;
    laid->placements = placements;
    return PZL_DONE;
}

/* Takes back the piece that covers a place, or the latest with a name. */
static pzl_result take_back(struct game *game, const char *text)
{
    const struct fitting_board *board = &game->fitting.board;
    struct fitting_solution *laid = &game->laid;
    int32_t at[PZL_AXES];
    size_t mark = 0;
    if (read_place(text, at)) {
        mark = fitting_board_cell(board, at) == FITTING_CELL_BLOCKED
                   ? 0
                   : game->layout.owner[fitting_board_index(board, at)];
    } else {
        size_t piece = read_piece(&game->fitting, &text);
        for (size_t i = 0; i < laid->count; i++)
            mark = laid->placements[i].piece == piece ? i + 1 : mark;
    }
    if (mark == 0)
        return pzl_error(game->job, NULL, "malformed", "There is no such piece on the board.");
    fitting_layout_lift(&game->layout, &laid->placements[mark - 1]);
    memmove(&laid->placements[mark - 1], &laid->placements[mark], (laid->count-- - mark) * sizeof *laid->placements);
    return PZL_DONE;
}

static pzl_result hold(const struct game *game, pzl_node *state, enum fitting_motion motion, const char *text)
{
    size_t piece = read_piece(&game->fitting, &text);
    if (piece == FITTING_NO_PIECE || text[strspn(text, " ")])
        return PZL_MALFORMED;
    if (!allows(&game->fitting, motion))
        return pzl_error(game->job, NULL, "malformed", "In this puzzle you cannot %s a piece.", MOTION_NAMES[motion]);
    pzl_node *held = pzl_get(state, "held");
    const char *name = game->fitting.pieces[piece].name;
    const char *before = pzl_text(pzl_get(held, name));
    pzl_put_format(held, name, "%s%c", before ? before : "", *MOTION_NAMES[motion]);
    return PZL_DONE;
}

/* What follows a word at the start of a text, or NULL. */
static const char *after_word(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 && text[strlen(word)] == ' ' ? text + strlen(word) : NULL;
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *text, pzl_turn *turn)
{
    struct game game;
    pzl_result result = read_game(job, state, &game);
    if (result != PZL_DONE)
        return result;
    for (enum fitting_motion motion = 0; motion < FITTING_MOTIONS; motion++)
        if (after_word(text, MOTION_NAMES[motion])) {
            turn->count = 0;
            return hold(&game, state, motion, after_word(text, MOTION_NAMES[motion]));
        }
    if (after_word(text, "take")) {
        result = take_back(&game, after_word(text, "take"));
    } else {
        text = after_word(text, "place") ? after_word(text, "place") : text;
        size_t piece = read_piece(&game.fitting, &text);
        int32_t at[PZL_AXES];
        result = piece != FITTING_NO_PIECE && read_place(text, at) ? lay(&game, piece, at) : PZL_MALFORMED;
    }
    return result == PZL_DONE ? keep(&game, state, turn) : result;
}

/* Whether the shape, with its first voxel on the first cell, covers just these cells in colours that they take. */
static bool covers(const struct fitting *fitting, const struct fitting_shape *shape,
                   const struct fitting_placement *placement)
{
    bool same = shape->size == placement->size &&
                fitting_lattice_allows_shift(fitting->lattice, shape->voxels[0].at, placement->cells[0].at);
    for (size_t i = 0; same && i < shape->size; i++) {
        for (int axis = 0; axis < PZL_AXES; axis++)
            same &= shape->voxels[i].at[axis] - shape->voxels[0].at[axis] ==
                    placement->cells[i].at[axis] - placement->cells[0].at[axis];
        same &= fitting_colour_fits(fitting, shape->voxels[i].colour,
                                    fitting_board_index(&fitting->board, placement->cells[i].at));
    }
    return same;
}

/* Appends at most `left` motions that turn a piece to cover a placement, if there are such. */
static bool find_motions(const struct game *game, const struct fitting_shape *shape,
                         const struct fitting_placement *placement, int left, pzl_buffer *moves)
{
    size_t length = pzl_buffer_length(moves);
    for (int i = 0; left > 0 && i < FITTING_MOTIONS; i++) {
        if (!allows(&game->fitting, i))
            continue;
        struct fitting_shape next = turned(game, shape, i);
        pzl_print(moves, "%s %s; ", MOTION_NAMES[i], game->fitting.pieces[placement->piece].name);
        if (find_motions(game, &next, placement, left - 1, moves))
            return true;
        pzl_truncate(moves, length);
    }
    return left == 0 && covers(&game->fitting, shape, placement);
}

static bool describe(const struct game *game, struct fitting_placement placement, pzl_buffer *moves)
{
    const struct fitting_piece *piece = &game->fitting.pieces[placement.piece];
    if (game->layout.used[placement.piece] >= piece->max || piece->shape.size != placement.size)
        return false;
    qsort(placement.cells, placement.size, sizeof *placement.cells, fitting_voxel_compare);
    const int32_t *at = placement.cells[0].at;
    for (int motions = 0; motions <= MOST_MOTIONS; motions++)
        if (find_motions(game, &piece->shape, &placement, motions, moves)) {
            pzl_print(moves, game->fitting.board.extent[PZL_LAYER] > 1 ? "%s %d %d %d" : "%s %d %d", piece->name,
                      at[PZL_ROW] + 1, at[PZL_COLUMN] + 1, at[PZL_LAYER] + 1);
            return true;
        }
    return false;
}

/* A hint is the moves that lay one more piece of a solution. */
static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    struct game game;
    struct packing packing = {0};
    pzl_result result = read_game(job, state, &game);
    const struct fitting *fitting = &game.fitting;
    if (result == PZL_DONE)
        result = fitting->rule == FITTING_RULE_HOLES
                     ? holes_solve(job, fitting, &packing.solution)
                     : packing_complete(job, fitting, &game.laid, (uint64_t)HINT_SECONDS * PZL_COVER_STEPS_PER_SECOND,
                                        &packing);
    for (size_t i = 0; result == PZL_DONE && i < packing.solution.count; i++) {
        struct fitting_placement next = packing.solution.placements[i];
        if (game.layout.owner[fitting_board_index(&fitting->board, next.cells[0].at)])
            continue;
        if (describe(&game, next, turn->reply))
            return PZL_DONE;
        /* The player may have put this piece into another hole of its shape, and so has its twin left. */
        for (next.piece = 0; fitting->rule == FITTING_RULE_HOLES && next.piece < fitting->piece_count; next.piece++)
            if (describe(&game, next, turn->reply))
                return PZL_DONE;
    }
    pzl_append_text(turn->reply,
                    game.laid.count > 0 ? "no way on was found from here; take a piece back" : "no solution was found");
    return result;
}

static pzl_result view(pzl_job *job, const pzl_node *state, pzl_node *scene)
{
    struct game game;
    pzl_result result = read_game(job, state, &game);
    return result == PZL_DONE ? fitting_draw_state(job, &game.fitting, &game.laid, true, scene) : result;
}

const pzl_play fitting_play = {
    .size = sizeof fitting_play,
    .help = "`L 2 3` lays piece L with its first cell on row 2, column 3 (add a layer in a solid). Also `turn L`, "
            "`flip L`, `roll L`, `take L`, and for flat pieces of spheres `spin L`.",
    .start = start,
    .split = split,
    .move = move,
    .hint = hint,
    .view = view,
};

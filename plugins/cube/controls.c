/* How a page plays a cube, on its net. */
#include "draw.h"
#include "model/notation.h"

enum { LARGEST_PLAYED = 11 };

struct net {
    pzl_job *job;
    int size;
    size_t area;
    size_t *cells; /* for each sticker */
    size_t *destinations;
};

/* Each face is a region of the net, and has its stickers in reading order there too. */
static bool net_read(const pzl_node *cells, struct net *net)
{
    net->area = pzl_count(cells);
    net->cells = pzl_alloc(net->job, stickers_count(net->size), sizeof *net->cells);
    net->destinations = pzl_alloc(net->job, net->area + 1, sizeof *net->destinations);
    if (pzl_out_of_memory(net->job))
        return false;
    int seen[FACES] = {0};
    for (size_t i = 0; i < net->area; i++) {
        int64_t face = pzl_int(pzl_get(pzl_item(cells, i), "region"), 0) - 1;
        if (face >= 0)
            net->cells[face * net->size * net->size + seen[face]++] = i;
        net->destinations[i] = i;
    }
    return true;
}

static void put_turn(const struct net *net, pzl_perm_step turn, bool with_back, pzl_node *list)
{
    uint16_t sources[MOST_STICKERS];
    pzl_perm_step back = {turn.move, 3};
    stickers_sources(net->size, (pzl_perm_word){&turn, 1}, sources);
    for (int i = 0; i < stickers_count(net->size); i++)
        net->destinations[net->cells[sources[i]]] = net->cells[i];
    pzl_perm_put_move(list, turns_text(net->job, net->size, (pzl_perm_word){&turn, 1}),
                      with_back ? turns_text(net->job, net->size, (pzl_perm_word){&back, 1}) : NULL, net->destinations,
                      net->area);
}

void cube_put_controls(pzl_job *job, const pzl_node *puzzle, bool solution, int size, const pzl_node *grids,
                       pzl_node *scene)
{
    struct net net = {.job = job, .size = size};
    if (size > LARGEST_PLAYED || !net_read(pzl_get(pzl_item(grids, 0), "cells"), &net))
        return;
    const pzl_node *target = pzl_item(grids, 1);
    pzl_node *play = pzl_perm_put_play(
        scene, pzl_format(job,
                          "Turn the faces until %s. Unfolded, U is on top, L F R B are in the row, and D is below. A "
                          "letter turns its face clockwise, and x, y and z turn the whole cube.",
                          target ? "the cube looks like the target" : "each has one colour"));
    for (int depth = 0; depth < size / 2; depth++)
        for (int face = 0; face < FACES; face++)
            put_turn(&net, turn_of(face, 0, depth, 1), true, pzl_get(play, "moves"));
    static const int axes[] = {FACE_R, FACE_U, FACE_F};
    for (int axis = 0; axis < AXES; axis++)
        put_turn(&net, turn_of(axes[axis], 0, size - 1, 1), true, pzl_get(play, "moves"));

    if (target) {
        pzl_perm_put_goal(play, pzl_get(target, "cells"), 0, "?");
    } else {
        struct stickers solved = stickers_solved(size);
        pzl_node *goal = cube_draw_net(pzl_put_list(pzl_document(job), "grids"), &solved, FACE_LETTERS);
        pzl_perm_put_faces(job, play, pzl_get(goal, "cells"));
    }

    const char *moves = solution ? pzl_text(pzl_find(puzzle, "solution.moves")) : NULL;
    pzl_perm_word turns;
    if (!moves || notation_read(job, moves, size, NULL, NULL, &turns) != PZL_DONE)
        return;
    pzl_node *steps = pzl_put_list(play, "steps");
    for (size_t i = 0; i < turns.count; i++)
        put_turn(&net, turns.steps[i], false, steps);
}

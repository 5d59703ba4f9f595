/* The word as a row of squares, and the question about it. */
#include "rotate.h"

/* A longer word is shown as text. */
enum { MOST_SQUARES = 40 };

static void draw_word(pzl_node *blocks, const char *heading, const char *word)
{
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", heading);
    if (pzl_letter_count(word) > MOST_SQUARES) {
        pzl_put_text(block, "text", word);
        return;
    }
    pzl_node *grid = pzl_put_map(pzl_put_list(block, "grids"), NULL);
    pzl_put_int(grid, "columns", (int64_t)pzl_letter_count(word));
    pzl_put_bool(grid, "ruled", true);
    pzl_node *cells = pzl_put_list(grid, "cells");
    for (; *word; word += pzl_letter_size(word))
        pzl_put_span(pzl_put_map(cells, NULL), "text", word, pzl_letter_size(word));
}

static void draw_turn(pzl_node *blocks, const char *heading, const pzl_node *turn)
{
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", heading);
    pzl_put_format(block, "text", "Rotate it by %s to the %s.", pzl_text(pzl_get(turn, "shift")),
                   *pzl_text(pzl_get(turn, "direction")) == 'L' ? "left" : "right");
}

static pzl_result draw(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene)
{
    const char *target = pzl_text(pzl_get(puzzle, "target"));
    bool answered = solution && pzl_has(puzzle, "solution");
    pzl_node *blocks = pzl_put_list(scene, "blocks");
    draw_word(blocks, NULL, pzl_text(pzl_get(puzzle, "word")));
    if (target)
        draw_word(blocks, "Which is the shortest rotation that gives this?", target);
    else
        draw_turn(blocks, NULL, puzzle);
    if (answered && target)
        draw_turn(blocks, "Solution", pzl_get(puzzle, "solution"));
    else if (answered)
        draw_word(blocks, "Solution", pzl_text(pzl_find(puzzle, "solution.result")));
    if (pzl_letter_count(pzl_text(pzl_get(puzzle, "word"))) <= MOST_SQUARES)
        rotation_put_controls(job, puzzle, scene);
    return PZL_DONE;
}

const pzl_draw rotation_draw = {sizeof rotation_draw, draw};

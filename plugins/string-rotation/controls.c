/* How a page plays: the result is written letter by letter, and a target is reached step by step. */
#include <inttypes.h>
#include <pzl/hash.h>
#include <string.h>

#include "rotate.h"

static pzl_node *put_positions(pzl_node *parent, const char *key, size_t count)
{
    pzl_node *list = pzl_put_list(parent, key);
    for (size_t i = 0; i < count; i++)
        pzl_put_int(list, NULL, (int64_t)i);
    return list;
}

static void put_letters(const char *word, pzl_node *list)
{
    for (; *word; word += pzl_letter_size(word))
        pzl_put_span(list, NULL, word, pzl_letter_size(word));
}

/* After this many steps the word looks as it did. */
static int64_t period_of(pzl_job *job, const char *word)
{
    int64_t period = 1;
    while (period < (int64_t)pzl_letter_count(word) && strcmp(rotate(job, word, period, 'L'), word) != 0)
        period++;
    return period;
}

/* The scene's first two blocks are the word and the target, which must be seen together. */
static void play_to_target(pzl_job *job, const pzl_node *puzzle, const pzl_node *blocks, pzl_node *check,
                           pzl_node *play)
{
    const char *target = pzl_text(pzl_get(puzzle, "target"));
    pzl_node *grids = pzl_put_list(pzl_put_map(pzl_put_list(play, "blocks"), NULL), "grids");
    pzl_put_text(pzl_put_copy(grids, NULL, pzl_find(blocks, "0.grids.0")), "caption", "Word");
    pzl_put_text(pzl_put_copy(grids, NULL, pzl_find(blocks, "1.grids.0")), "caption", "Target");
    pzl_put_text(play, "rules", "Rotate the word to the left (L) or right (R) until it is the target, the short way.");
    pzl_put_int(play, "longest", period_of(job, pzl_text(pzl_get(puzzle, "word"))) / 2);
    pzl_put_text(play, "saves", "solution");
    pzl_node *move = pzl_put_map(pzl_put_list(play, "moves"), NULL);
    pzl_put_text(move, "name", "L");
    pzl_put_text(move, "back", "R");
    pzl_node *cycle = pzl_put_list(pzl_put_list(move, "cycles"), NULL);
    for (size_t i = pzl_count(pzl_get(check, "spots")); i-- > 0;)
        pzl_put_int(cycle, NULL, (int64_t)i);
    put_letters(target, pzl_put_list(check, "texts"));
}

/* The empty squares come first, which makes them the board. */
static void play_to_result(pzl_job *job, const pzl_node *puzzle, pzl_node *check, pzl_node *play)
{
    const char *word = pzl_text(pzl_get(puzzle, "word"));
    size_t letters = pzl_letter_count(word);
    pzl_put_format(play, "rules", "Write the word \"%s\" rotated by %s to the %s.", word,
                   pzl_text(pzl_get(puzzle, "shift")),
                   *pzl_text(pzl_get(puzzle, "direction")) == 'L' ? "left" : "right");
    pzl_put_text(play, "saves", "solution.result");
    pzl_node *grid = pzl_put_map(pzl_put_list(pzl_put_map(pzl_put_list(play, "blocks"), NULL), "grids"), NULL);
    pzl_put_bool(grid, "ruled", true);
    pzl_node *cells = pzl_put_list(grid, "cells");
    pzl_node *choices = pzl_put_list(play, "choices");
    pzl_node *seen = pzl_document(job);
    for (const char *at = word; *at; at += pzl_letter_size(at)) {
        const char *letter = pzl_format(job, "%.*s", (int)pzl_letter_size(at), at);
        pzl_put_map(cells, NULL);
        pzl_put_text(choices, NULL, pzl_has(seen, letter) ? NULL : letter);
        pzl_put_bool(seen, letter, true);
    }
    put_positions(play, "spots", letters);
    const char *result = rotate_by(job, puzzle, puzzle);
    pzl_put_format(check, "digest", "%016" PRIx64, pzl_hash_bytes(result, strlen(result)));
}

void rotation_put_controls(pzl_job *job, const pzl_node *puzzle, pzl_node *scene)
{
    const char *target = pzl_text(pzl_get(puzzle, "target"));
    if (target && pzl_letter_count(target) != pzl_letter_count(pzl_text(pzl_get(puzzle, "word"))))
        return;
    pzl_node *play = pzl_put_map(scene, "play");
    pzl_node *check = pzl_put_map(pzl_put_list(play, "checks"), NULL);
    put_positions(check, "spots", pzl_letter_count(pzl_text(pzl_get(puzzle, "word"))));
    if (target)
        play_to_target(job, puzzle, pzl_get(scene, "blocks"), check, play);
    else
        play_to_result(job, puzzle, check, play);
}

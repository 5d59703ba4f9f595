#include "game.h"

#include <inttypes.h>
#include <pzl/hash.h>

#include "board.h"
#include "controls.h"
#include "stage.h"

static enum control control_of(const pzl_node *play)
{
    if (pzl_count(pzl_get(play, "spots")) > 0 && pzl_count(pzl_get(play, "choices")) > 0)
        return CONTROL_CHOICES;
    if (pzl_count(pzl_get(play, "spots")) > 0 && pzl_count(pzl_get(play, "cycle")) > 0)
        return CONTROL_CYCLE;
    if (pzl_count(pzl_get(play, "moves")) > 0)
        return CONTROL_MOVES;
    return pzl_count(pzl_get(play, "holes")) > 0 && pzl_has(play, "pieces") ? CONTROL_PIECES : CONTROL_NONE;
}

static const struct block *first_with_grids(const struct scene *scene)
{
    for (size_t i = 0; i < scene->block_count; i++)
        if (scene->blocks[i].grid_count > 0)
            return &scene->blocks[i];
    return NULL;
}

static pzl_node *make_attempt(pzl_job *job, const pzl_node *puzzle, const pzl_node *scene, enum control control)
{
    const pzl_node *own = pzl_get(scene, "attempt");
    bool has_own = pzl_kind_of(own) == PZL_MAP;
    if (control == CONTROL_WORDS ? !has_own : !pzl_text(pzl_find(scene, "play.saves")))
        return NULL;
    pzl_node *attempt = pzl_clone(job, has_own ? own : puzzle);
    /* A seed would give the solution back. */
    pzl_remove(attempt, "generated");
    pzl_remove(attempt, "solution");
    pzl_remove(attempt, "player");
    pzl_put_text(attempt, "id", pzl_text(pzl_get(puzzle, "id")));
    pzl_put_text(attempt, "pupil", pzl_text(pzl_get(puzzle, "pupil")));
    return attempt;
}

/* The answers count where the page has them, so that practice and homework are kept apart. */
static uint64_t fingerprint(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing)
{
    pzl_buffer *facts = pzl_buffer_new(job);
    const pzl_node *const trees[] = {drawing->plain, drawing->key, pzl_get(puzzle, "id")};
    for (size_t i = 0; i < sizeof trees / sizeof(pzl_node *); i++)
        if (trees[i])
            pzl_append_json(facts, trees[i]);
    pzl_append_text(facts, pzl_option_given(job, "no-solution") ? "homework" : "practice");
    return pzl_hash_bytes(pzl_buffer_text(facts), pzl_buffer_length(facts));
}

pzl_result game_prepare(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing, struct game *game)
{
    const pzl_node *play = pzl_get(drawing->plain, "play");
    *game = (struct game){.control = control_of(play)};
    if (game->control != CONTROL_NONE) {
        if (pzl_has(play, "blocks"))
            pzl_put_copy(drawing->plain, "blocks", pzl_get(play, "blocks"));
        game->play = pzl_clone(job, play);
        pzl_remove(game->play, "blocks");
        pzl_put_copy(game->play, "steps", pzl_find(drawing->solved, "play.steps"));
    }
    if (!(game->scene = scene_read(job, drawing->plain)))
        return pzl_failure(job);
    if (game->control == CONTROL_NONE && game->scene->board) {
        const struct scene *solved = scene_read(job, drawing->solved);
        if (!solved)
            return pzl_failure(job);
        game->control = CONTROL_WORDS;
        game->answers = scene_first_grid(solved);
        game->play = pzl_document(job);
        pzl_put_copy(game->play, "rules", pzl_get(play, "rules"));
    }
    game->board = game->control == CONTROL_NONE ? NULL : first_with_grids(game->scene);
    if (!game->board) {
        game->control = CONTROL_NONE;
        return PZL_DONE;
    }
    game->attempt = make_attempt(job, puzzle, drawing->plain, game->control);
    game->fingerprint = fingerprint(job, puzzle, drawing);
    return PZL_DONE;
}

void append_game(const struct page *page, const struct game *game)
{
    pzl_print(page->out, "<div id=\"game\" data-fingerprint=\"%016" PRIx64 "\"", game->fingerprint);
    if (game->attempt)
        append_json_attribute(page, "data-attempt", game->attempt);
    if (game->control != CONTROL_WORDS)
        append_json_attribute(page, "data-play", game->play);
    pzl_append_text(page->out, ">\n");
    append_between(page->out, "<p id=\"rules\" dir=\"auto\">", pzl_text(pzl_get(game->play, "rules")), "</p>\n");
    if (game->control == CONTROL_WORDS)
        append_board(page, game->answers);
    else
        append_stage(page, game);
    append_controls(page, game);
    pzl_append_text(page->out, "</div>\n");
}

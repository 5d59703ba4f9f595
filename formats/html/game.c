#include "game.h"

#include <inttypes.h>
#include <pzl/hash.h>

#include "board.h"
#include "controls.h"
#include "soundness.h"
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
    pzl_remove(attempt, "revealed");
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

/* Leaves the game as it is if the scene has no controls, or none that are sound. */
static pzl_result prepare_controls(pzl_job *job, const struct drawing *drawing, struct game *game)
{
    const pzl_node *play = pzl_get(drawing->plain, "play");
    struct game played = {.control = control_of(play)};
    if (played.control == CONTROL_NONE)
        return PZL_DONE;
    pzl_node *scene = drawing->plain;
    if (pzl_has(play, "blocks")) {
        scene = pzl_clone(job, scene);
        pzl_put_copy(scene, "blocks", pzl_get(play, "blocks"));
    }
    if (!(played.scene = scene_read(job, scene)))
        return pzl_failure(job);
    played.board = first_with_grids(played.scene);
    played.play = pzl_clone(job, play);
    pzl_remove(played.play, "blocks");
    pzl_remove(played.play, "steps");
    pzl_put_copy(played.play, "steps", pzl_find(drawing->solved, "play.steps"));
    const char *key = played.board ? unsound_key(&played) : "blocks";
    if (key)
        pzl_warn(job, NULL, "lossy", "the page cannot be played: the scene's `play.%s` is not as pzl/scene.h says",
                 key);
    else
        *game = played;
    return PZL_DONE;
}

static pzl_result prepare_words(pzl_job *job, const struct drawing *drawing, struct game *game)
{
    if (!(game->scene = scene_read(job, drawing->plain)))
        return pzl_failure(job);
    if (!game->scene->board)
        return PZL_DONE;
    const struct scene *solved = scene_read(job, drawing->solved);
    if (!solved)
        return pzl_failure(job);
    game->control = CONTROL_WORDS;
    game->board = first_with_grids(game->scene);
    game->answers = scene_first_grid(solved);
    game->play = pzl_document(job);
    pzl_put_copy(game->play, "rules", pzl_find(drawing->plain, "play.rules"));
    return PZL_DONE;
}

pzl_result game_prepare(pzl_job *job, const pzl_node *puzzle, const struct drawing *drawing, struct game *game)
{
    *game = (struct game){0};
    pzl_result result = prepare_controls(job, drawing, game);
    if (result == PZL_DONE && game->control == CONTROL_NONE)
        result = prepare_words(job, drawing, game);
    if (result != PZL_DONE)
        return result;
    if (game->control == CONTROL_NONE) {
        pzl_note(job, "the page is only a picture: this puzzle has no controls, or is too large to play");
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

/* Saving a game. A puzzle that is filled in is saved as it stands, with its `timer`. Any other is saved as it began,
 * with its moves under `game`. */
#include <string.h>
#include <unistd.h>

#include "context/context.h"
#include "game/game.h"
#include "io/paths.h"
#include "tree/node.h"

#define SAVED_SUFFIX ".saved." DEFAULT_FORMAT

const char *game_file_beside(pzl_job *job, const char *path)
{
    return has_suffix(path, SAVED_SUFFIX) ? path : pzl_format(job, "%.*s" SAVED_SUFFIX, (int)stem_length(path), path);
}

static pzl_node *document_to_save(pzl_game *game, struct step *step)
{
    if (game->rules->enter) {
        pzl_node *timer = pzl_put_map(step->state, "timer");
        pzl_put_int(timer, "seconds", game_seconds(game));
        pzl_put_bool(timer, "running", false);
        return step->state;
    }
    /* A bare start is no puzzle, but the first state of it is. */
    const char *first = game->history.moments[0].state;
    pzl_node *document = pzl_count(game->puzzle) == 1 && first
                             ? pzl_put_json(pzl_document(&step->job), NULL, first, strlen(first), 0, 0)
                             : pzl_clone(&step->job, game->puzzle);
    pzl_node *saved = pzl_put_map(document, "game");
    pzl_put_int(saved, "seconds", game_seconds(game));
    pzl_node *moves = pzl_put_list(saved, "moves");
    for (size_t i = 1; i <= game->history.now; i++)
        pzl_put_text(moves, NULL, game->history.moments[i].move);
    return document;
}

/* Nothing may be lost, since the file may be the puzzle's own. Returns NULL, or why it was not saved. The writing has a
 * job of its own, which an interruption of the game does not stop. */
static const char *write_file(pzl_job *job, const pzl_node *document, const char *path, const char *format)
{
    const char *const *options = PZL_OPTIONS(pzl_format(job, "output=%s", path), "strict", "ignore=unknown-key",
                                             format ? pzl_format(job, "to=%s", format) : NULL);
    pzl_job *writer = pzl_out_of_memory(job) ? NULL : pzl_job_new(context_of(job), NULL);
    const pzl_node *result = pzl_job_write(writer, document, NULL, options);
    const char *reason = pzl_text(pzl_find(result, "findings.0.message"));
    reason = pzl_bool(pzl_get(result, "ok"), false) ? NULL : pzl_format(job, "%s", reason ? reason : "out of memory");
    pzl_job_free(writer);
    return reason;
}

static const char *own_file(pzl_game *game)
{
    pzl_job *job = &game->request->job;
    if (!game->own_file && game->file)
        game->own_file = game_file_beside(job, game->file);
    for (int number = 1; !game->own_file; number++) {
        const char *path = pzl_format(job, number > 1 ? "%s-%d" : "%s", game->type, number);
        path = game_file_beside(job, path);
        game->own_file = access(path, F_OK) == 0 ? NULL : path;
    }
    return game->own_file;
}

/* A format for many puzzles may have others in the file, or comments, which a rewriting would lose. */
static bool may_save_in_place(const pzl_game *game)
{
    const pzl_codec *codec = game->format.codec;
    return game->file && !game->own_file && game->rules->enter && codec && codec->write &&
           !(codec->flags & PZL_CODEC_MANY);
}

void game_save(pzl_game *game, const char *path)
{
    struct step step;
    pzl_job *job = &step.job;
    if (!step_begin(&step, game)) {
        step_end(&step, game, pzl_failure(job));
        return;
    }
    const pzl_node *document = document_to_save(game, &step);
    const char *failure = NULL;
    if (!path)
        path = pzl_option_text(job, "output", NULL);
    if (!path && may_save_in_place(game) && !write_file(job, document, game->file, game->format.name)) {
        path = game->file;
    } else {
        path = path ? path : own_file(game);
        failure = write_file(job, document, path, NULL);
    }
    if (failure)
        game_say(game, "Not saved to %s: %s", path, failure);
    else
        game_say(game, "Saved to %s.", path);
    game->save_failed = failure;
    game->unsaved = failure;
    step_end(&step, game, PZL_DONE);
}

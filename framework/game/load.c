/* The puzzle that a game starts from. */
#include <unistd.h>

#include "game/game.h"
#include "modules/options.h"
#include "modules/types.h"
#include "stream/sources.h"

static pzl_result take_rules(pzl_game *game, const char *type)
{
    game->type = type;
    game->rules = pzl_interface(&game->request->job, type, PZL_PLAY);
    return game->rules ? PZL_DONE : pzl_usage(&game->request->job, "the type %s cannot be played", type);
}

static pzl_result refuse_several(pzl_job *job, pzl_node *document, void *context)
{
    (void)context;
    pzl_discard(document);
    return pzl_usage(job,
                     "these options make a set of puzzles; write it with `pzl generate`, and play one of its files");
}

static pzl_result load_new(pzl_game *game, struct registration *registered)
{
    pzl_job *job = &game->request->job;
    const pzl_type *type = registered->export->table;
    pzl_result result = take_rules(game, registered->export->name);
    if (result == PZL_DONE)
        result = options_check_for(job, registered);
    game->puzzle = pzl_document(job);
    pzl_put_text(game->puzzle, "type", game->type);
    if (pzl_checked(job, result) != PZL_DONE)
        return pzl_checked(job, result);
    if ((game->rules->flags & PZL_PLAY_BARE_START) && !options_ask_to_generate(game->request, registered->export))
        return PZL_DONE;
    if (!type->generate)
        return pzl_usage(job, "the type %s cannot generate puzzles; give a file to play", game->type);
    job->emit = refuse_several;
    result = pzl_checked(job, type->generate(job, game->puzzle));
    job->emit = NULL;
    return result == PZL_DONE ? pzl_normalise(job, game->puzzle) : result;
}

pzl_result game_load(pzl_game *game)
{
    struct request *request = game->request;
    pzl_job *job = &request->job;
    struct registration *registered =
        request->argument_count == 1 ? type_named_by(job, request->arguments[0].word) : NULL;
    if (registered)
        return load_new(game, registered);
    if (request->argument_count == 0)
        return pzl_usage(job, "play needs a file or a puzzle type%s", type_hint(job, ""));
    struct sources sources = {0};
    pzl_result result = sources_gather(request, request->argument_count, &sources);
    if (result != PZL_DONE)
        return result;
    if (sources.count != 1 || sources.has_folder || sources.items->kind == SOURCE_STANDARD_INPUT)
        return pzl_usage(job, "play takes one file, or a type with or without a puzzle on one line");

    struct source source = sources.items[0];
    game->format = sources.format;
    game->file = source.kind == SOURCE_FILE ? source.name : NULL;
    const char *beside = game->file ? game_file_beside(job, game->file) : NULL;
    if (beside && request->reporter.listener.terminal && !pzl_option_given(job, "output") &&
        access(beside, F_OK) == 0) {
        reporter_say(&request->reporter, "note", "going on from %s; remove it to start again", beside);
        source.name = game->own_file = beside;
        game->format = (struct format){0};
    }
    job->file = source.name;
    game->puzzle = format_read_first(job, source_open(job, &source), &game->format);
    return game->puzzle ? take_rules(game, puzzle_type_name(game->puzzle)) : pzl_failure(job);
}

/* A game's life: its start, its moves, its picture and its end. */
#include "game/game.h"

#include <inttypes.h>
#include <string.h>

#include "modules/options.h"
#include "modules/types.h"
#include "text/buffer.h"
#include "text/c_locale.h"
#include "tree/node.h"

enum { MINUTE = 60 };

void game_say(pzl_game *game, const char *format, ...)
{
    pzl_job job;
    job_begin(&job, game->request, NULL);
    pzl_buffer *text = pzl_buffer_new(&job);
    va_list values;
    va_start(values, format);
    buffer_print(text, format, values);
    va_end(values);
    const char *safe = pzl_recast(&job, pzl_buffer_text(text), pzl_buffer_length(text), PZL_PRINTABLE);
    const char *line = pzl_format(&job, "%s\n", safe ? safe : "");
    reporter_output(&game->request->reporter, line, strlen(line));
    job_end(&job);
}

int64_t game_seconds(const pzl_game *game)
{
    return (int64_t)((game->stopped > 0 ? game->stopped : clock_now()) - game->started);
}

bool step_begin(struct step *step, pzl_game *game)
{
    pzl_job *job = &step->job;
    job_begin(job, game->request, game->file);
    job_start_puzzle(job, 0);
    job_seed(job, pzl_random(&game->request->job, 0), 0);
    step->turn = (pzl_turn){.size = sizeof step->turn, .reply = pzl_buffer_new(job), .count = 1};
    const char *state = history_now(&game->history)->state;
    step->state = pzl_put_json(pzl_document(job), NULL, state, strlen(state), 0, 0);
    return step->state && !pzl_out_of_memory(job);
}

bool step_end(struct step *step, pzl_game *game, pzl_result result)
{
    pzl_job *job = &step->job;
    result = pzl_checked(job, result);
    const struct finding *error = findings_first_error(&job->findings);
    if (result == PZL_NO_MEMORY)
        request_abort(game->request, "out of memory");
    else if (result == PZL_GAVE_UP)
        game_say(game, "That took too long.");
    else if (result != PZL_DONE && result != PZL_STOP)
        game_say(game, "%s", error ? error->message : game->rules->help ? game->rules->help : "That is not a move.");
    job_end(job);
    return result == PZL_DONE;
}

/* Keeps the state that a move has led to. */
static pzl_result record(pzl_game *game, struct step *step, const char *move)
{
    const char *state = json_text(&step->job, step->state);
    if (pzl_out_of_memory(&step->job) ||
        !history_add(&game->history, move, state, history_now(&game->history)->count + step->turn.count))
        return PZL_NO_MEMORY;
    game->unsaved = true;
    if (step->turn.won) {
        game->over = true;
        game->stopped = clock_now();
    }
    return PZL_DONE;
}

bool game_move(pzl_game *game, const char *move, pzl_buffer *reply)
{
    struct step step;
    pzl_result result =
        step_begin(&step, game) ? game->rules->move(&step.job, step.state, move, &step.turn) : pzl_failure(&step.job);
    if (result == PZL_DONE)
        result = record(game, &step, move);
    pzl_append_text(reply, pzl_buffer_text(step.turn.reply));
    return step_end(&step, game, result);
}

bool pzl_game_enter(pzl_game *game, size_t cell, const char *text, bool revealed)
{
    USE_C_LOCALE;
    if (!game->rules->enter || game->over)
        return !game->over;
    struct step step;
    pzl_result result = step_begin(&step, game)
                            ? game->rules->enter(&step.job, step.state, cell, text, revealed, &step.turn)
                            : pzl_failure(&step.job);
    step_end(&step, game, result == PZL_DONE ? record(game, &step, NULL) : result);
    return !game->over && !request_is_stopping(game->request);
}

pzl_node *pzl_game_scene(pzl_game *game, bool solution)
{
    USE_C_LOCALE;
    const pzl_draw *picture = pzl_interface(&game->request->job, game->type, PZL_DRAW);
    struct step step;
    pzl_result result = step_begin(&step, game) ? PZL_DONE : pzl_failure(&step.job);
    pzl_node *scene = pzl_document(&step.job);
    if (result == PZL_DONE && game->rules->view && !solution)
        result = game->rules->view(&step.job, step.state, scene);
    else if (result == PZL_DONE && picture)
        result = picture->draw(&step.job, solution ? game->puzzle : step.state, solution, scene);
    if (!pzl_has(scene, "title"))
        pzl_put_copy(scene, "title", pzl_get(game->puzzle, "title"));
    document_move(scene, &game->request->job);
    if (step_end(&step, game, result))
        return scene;
    pzl_discard(scene);
    return NULL;
}

void game_show(pzl_game *game, bool whole)
{
    pzl_node *scene = pzl_game_scene(game, false);
    pzl_job job;
    job_begin(&job, game->request, game->file);
    pzl_node *grids = pzl_document(&job);
    pzl_node *blocks = pzl_put_list(grids, "blocks");
    for (size_t i = 0; i < pzl_count(pzl_get(scene, "blocks")); i++)
        if (pzl_get(pzl_item(pzl_get(scene, "blocks"), i), "grids"))
            pzl_put_copy(blocks, NULL, pzl_item(pzl_get(scene, "blocks"), i));
    const pzl_view *view = pzl_interface(&job, TERMINAL_FORMAT, PZL_VIEW);
    pzl_buffer *out = pzl_buffer_new(&job);
    if (scene && view && !pzl_out_of_memory(&job) && view->show(&job, whole ? scene : grids, out) == PZL_DONE)
        reporter_output(&game->request->reporter, pzl_buffer_text(out), pzl_buffer_length(out));
    if (pzl_out_of_memory(&job))
        request_abort(game->request, "out of memory");
    job_end(&job);
    pzl_discard(scene);
}

pzl_node *pzl_game_status(pzl_game *game)
{
    USE_C_LOCALE;
    pzl_node *status = pzl_document(&game->request->job);
    pzl_put_text(status, "prompt", game->rules->prompt ? game->rules->prompt : "> ");
    pzl_put_int(status, "moves", history_now(&game->history)->count);
    pzl_put_int(status, "seconds", game_seconds(game));
    pzl_put_bool(status, "fill-in", game->rules->enter);
    pzl_put_bool(status, "over", game->over || request_is_stopping(game->request));
    return status;
}

/* Makes the first state. The moves of a saved game are taken out of its puzzle and played again. */
static pzl_result start(pzl_game *game, pzl_job *job)
{
    const pzl_node *saved = pzl_get(game->puzzle, game->rules->enter ? "timer" : "game");
    if (!game->rules->enter)
        pzl_remove(game->puzzle, "game");
    pzl_node *state = pzl_clone(job, game->puzzle);
    pzl_result result = pzl_checked(job, PZL_DONE);
    if (result == PZL_DONE && game->rules->start)
        result = game->rules->start(job, state);
    const char *json = result == PZL_DONE ? json_text(job, state) : NULL;
    if (!json || pzl_out_of_memory(job) || !history_add(&game->history, NULL, json, 0))
        return result == PZL_DONE ? PZL_NO_MEMORY : result;

    const pzl_node *moves = pzl_get(saved, "moves");
    for (size_t i = 0; i < pzl_count(moves); i++) {
        const pzl_node *move = pzl_item(moves, i);
        if (!pzl_text(move) || !game_move(game, pzl_text(move), NULL))
            return pzl_error(job, move, "malformed", "move %zu of the saved game cannot be made", i + 1);
    }
    int64_t seconds = pzl_int(pzl_get(saved, "seconds"), 0);
    game->started = clock_now() - (double)(seconds > 0 && seconds < INT32_MAX ? seconds : 0);
    game->stopped = 0;
    game->over = game->unsaved = false;
    return PZL_DONE;
}

static void release(void *game)
{
    history_free(&((pzl_game *)game)->history);
}

pzl_game *pzl_game_begin(pzl_run *run)
{
    USE_C_LOCALE;
    struct request *request = run ? &run->request : NULL;
    if (!request || request->aborted || pzl_out_of_memory(&request->job) || options_take(request) != PZL_DONE)
        return NULL;
    pzl_job *job = &request->job;
    pzl_game *game = pzl_alloc(job, 1, sizeof *game);
    if (!game || !pzl_defer(job, release, game))
        return NULL;
    game->request = request;
    job_start_puzzle(job, 0);
    pzl_result result = game_load(game);
    if (result == PZL_DONE)
        result = start(game, job);
    findings_conclude(job, result);
    if (job->findings.first) {
        pzl_node *report = pzl_document(job);
        pzl_put_text(report, "file", job->file);
        findings_describe(&job->findings, job->file, report);
        if (!pzl_out_of_memory(job))
            reporter_report(&request->reporter, report);
    }
    request->reporter.listener.progress = NULL; /* it would write over the prompt */
    return result == PZL_DONE && !job->findings.withholds && !pzl_out_of_memory(job) ? game : NULL;
}

pzl_status pzl_game_end(pzl_run *run, pzl_game *game)
{
    USE_C_LOCALE;
    if (!run)
        return PZL_STATUS_FAILED;
    struct request *request = &run->request;
    if (!game)
        return request_conclude(request,
                                request->job.findings.status ? request->job.findings.status : PZL_STATUS_FAILED);
    const char *farewell = game->stopped > 0 ? NULL : game->rules->farewell;
    int64_t seconds = game_seconds(game);
    if (game->stopped > 0)
        game_say(game, "Congratulations! You solved it.");
    if (!farewell) {
        game_say(game, "Time: %02" PRId64 ":%02" PRId64, seconds / MINUTE, seconds % MINUTE);
        game_say(game, "Moves: %" PRId64, history_now(&game->history)->count);
    } else if (*farewell) {
        game_say(game, "%s", farewell);
    }
    bool worth_keeping = game->unsaved && request->reporter.listener.terminal && (game->file || game->rules->enter);
    if (pzl_option_given(&request->job, "output") ||
        (worth_keeping && (!game->over || game->rules->enter || game->own_file)))
        game_save(game, NULL);
    return request_conclude(request, game->save_failed && game->unsaved ? PZL_STATUS_FAILED : PZL_STATUS_DONE);
}

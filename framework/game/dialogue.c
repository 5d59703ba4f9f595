/* What a player types: the host's own words, or moves. */
#include <string.h>
#include <strings.h>

#include "game/game.h"
#include "text/c_locale.h"
#include "text/words.h"
#include "tree/node.h"

static void go_through_history(pzl_game *game, bool back)
{
    struct history *history = &game->history;
    if (back ? history->now == history->oldest : history->now + 1 == history->length) {
        game_say(game, "There is nothing to %s.", back ? "undo" : "redo");
        return;
    }
    history->now = back ? history->now - 1 : history->now + 1;
    game->unsaved = true;
    game_show(game, false);
}

static void give_hint(pzl_game *game)
{
    if (!game->rules->hint) {
        game_say(game, "This game has no hints.");
        return;
    }
    struct step step;
    pzl_result result =
        step_begin(&step, game) ? game->rules->hint(&step.job, step.state, &step.turn) : pzl_failure(&step.job);
    const char *state = json_text(&step.job, step.state);
    if (pzl_checked(&step.job, result) == PZL_DONE) {
        game_say(game, "Hint: %s", pzl_buffer_text(step.turn.reply));
        result = history_amend(&game->history, state) ? PZL_DONE : PZL_NO_MEMORY;
    }
    step_end(&step, game, result);
}

static void give_help(pzl_game *game)
{
    if (game->rules->help)
        game_say(game, "%s", game->rules->help);
    game_say(game, "Also: %sshow, undo, redo, save [FILE], help, and Q to quit.", game->rules->hint ? "hint, " : "");
}

/* False if the line is not one of the host's words. */
static bool obey(pzl_game *game, const char *line)
{
    if (words_find("q quit", ' ', line))
        game->over = true;
    else if (words_find("help ?", ' ', line))
        give_help(game);
    else if (words_find("undo redo", ' ', line))
        go_through_history(game, strcasecmp(line, "undo") == 0);
    else if (strcasecmp(line, "hint") == 0)
        give_hint(game);
    else if (strcasecmp(line, "show") == 0)
        game_show(game, true);
    else if (strcasecmp(line, "save") == 0)
        game_save(game, NULL);
    else
        return false;
    return true;
}

static bool last_move_changed_something(const struct history *history)
{
    return strcmp(history_now(history)->state, history->moments[history->now - 1].state) != 0;
}

static void make_moves(pzl_game *game, pzl_job *job, const pzl_node *moves)
{
    bool each = game->rules->flags & PZL_PLAY_EACH_MOVE;
    bool changed = false;
    pzl_buffer *reply = pzl_buffer_new(job);
    bool whole_line = game->rules->flags & PZL_PLAY_WHOLE_LINE;
    for (size_t i = 0; i < pzl_count(moves) && (whole_line || !game->over) && !request_is_stopping(game->request);
         i++) {
        const char *move = pzl_text(pzl_item(moves, i));
        game->over = move && strcmp(move, "Q") == 0;
        if (game->over)
            break;
        game->stopped = 0;
        pzl_truncate(reply, 0);
        if (!move || !game_move(game, move, reply))
            break;
        changed |= last_move_changed_something(&game->history);
        if (each) {
            game_say(game, "%s", "");
            game_say(game, "%s", move);
        }
        if (pzl_buffer_length(reply) > 0)
            game_say(game, "%s", pzl_buffer_text(reply));
        if (each)
            game_show(game, false);
    }
    if (changed && !each)
        game_show(game, false);
}

/* `save FILE` is the host's only if it is no move, since "save 3 L" is one in a word game. */
static void play_line(pzl_game *game, const char *line)
{
    struct step step;
    pzl_result result = step_begin(&step, game) ? PZL_DONE : pzl_failure(&step.job);
    pzl_node *moves = pzl_put_list(pzl_document(&step.job), "moves");
    if (result == PZL_DONE && game->rules->split)
        result = game->rules->split(&step.job, step.state, line, moves);
    else
        pzl_put_text(moves, NULL, line);
    if (strncasecmp(line, "save ", strlen("save ")) == 0 && (!game->rules->split || result != PZL_DONE)) {
        line += strlen("save ");
        game_save(game, line + strspn(line, " "));
        result = PZL_DONE;
    } else if (pzl_checked(&step.job, result) == PZL_DONE) {
        make_moves(game, &step.job, moves);
    }
    step_end(&step, game, result);
}

bool pzl_game_type(pzl_game *game, const char *line)
{
    USE_C_LOCALE;
    pzl_job job;
    job_begin(&job, game->request, NULL);
    line += strspn(line, " \t\r\n");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t\r\n", line[length - 1]))
        length--;
    line = pzl_recast(&job, line, length, 0);
    if (!line)
        request_abort(game->request, "out of memory");
    else if (*line && !game->over && !obey(game, line))
        play_line(game, line);
    job_end(&job);
    return !game->over && !request_is_stopping(game->request);
}

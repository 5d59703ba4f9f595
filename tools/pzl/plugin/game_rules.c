/* A type's game must survive whatever a player types. */
#include <string.h>
#include <strings.h>

#include "plugin/rules.h"

enum { MOST_WORDS = 12, CELLS_TO_ENTER = 3 };

static bool keep_output(void *said, const void *bytes, size_t length)
{
    pzl_append(said, bytes, length);
    return true;
}

/* The checker does not know the moves, but a solution, a hint and the help are likely to have some. */
static void add_lines(pzl_node *lines, const char *text)
{
    pzl_put_text(lines, NULL, text);
    for (size_t count = 0; text && *(text += strspn(text, " \n")) && count < MOST_WORDS; count++) {
        size_t length = strcspn(text, " \n");
        pzl_put_span(lines, NULL, text, length);
        text += length;
    }
}

static void add_solution(pzl_node *lines, const pzl_node *solution)
{
    add_lines(lines, pzl_text(solution));
    for (size_t i = 0; i < pzl_count(solution) && i < MOST_WORDS; i++)
        add_solution(lines, pzl_item(solution, i));
}

/* Types one line into a new game, and gives the reply. */
static const char *play_line(pzl_job *job, const pzl_buffer *puzzle, const char *line, pzl_status *status)
{
    pzl_buffer *said = pzl_buffer_new(job);
    pzl_run *run = trial_new_run("play", &(pzl_listener){sizeof(pzl_listener), said, .output = keep_output});
    pzl_run_parse(run, 2, (char *const *)WORDS("--timeout", "1"));
    pzl_run_bytes(run, "sample", pzl_buffer_text(puzzle), pzl_buffer_length(puzzle));
    pzl_game *game = pzl_game_begin(run);
    const char *reply = "";
    if (game) {
        pzl_game_type(game, line);
        reply = pzl_format(job, "%.*s", (int)strcspn(pzl_buffer_text(said), "\n"), pzl_buffer_text(said));
        for (size_t cell = 0; cell < CELLS_TO_ENTER && !*line; cell++)
            pzl_game_enter(game, cell, "1", false);
        pzl_game_type(game, *line ? "undo" : "show");
    }
    pzl_status ended = pzl_game_end(run, game);
    *status = ended > *status ? ended : *status;
    pzl_run_free(run);
    return reply;
}

const char *it_can_be_played(pzl_job *job, const struct subject *type)
{
    static const char *const odd_lines[] = {"", "1", "a", "1 1 1", "-1 99999999999999999999", "%s%n", "\xEA\xB0\x80"};
    static const char hint_start[] = "Hint: ";
    const pzl_node *puzzle = pzl_item(solved_samples(job, type), 0);
    const pzl_buffer *file = as_json(job, puzzle);
    pzl_status status = PZL_STATUS_DONE;
    pzl_node *lines = pzl_put_list(pzl_document(job), "lines");
    const char *hint = play_line(job, file, "hint", &status);
    add_lines(lines, strncmp(hint, hint_start, strlen(hint_start)) == 0 ? hint + strlen(hint_start) : NULL);
    add_lines(lines, play_line(job, file, "help", &status));
    add_solution(lines, pzl_get(puzzle, "solution"));
    for (size_t i = 0; i < sizeof odd_lines / sizeof *odd_lines; i++)
        pzl_put_text(lines, NULL, odd_lines[i]);
    for (size_t i = 0; i < pzl_count(lines) && status == PZL_STATUS_DONE; i++)
        if (strncasecmp(pzl_text(pzl_item(lines, i)), "save", strlen("save")) != 0)
            play_line(job, file, pzl_text(pzl_item(lines, i)), &status);
    return status == PZL_STATUS_DONE ? NULL : pzl_format(job, "a game ended with status %d", (int)status);
}

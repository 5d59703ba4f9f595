#include "play/play.h"

#include <stdlib.h>
#include <unistd.h>

#include "prefix.h"

static bool play_with(const char *module, struct console *console, pzl_game *game)
{
    typedef bool front(pzl_run *, pzl_game *, pzl_buffer *);
    front *function = (front *)find_function(pzl_run_job(console->run), module, "pzl_front");
    return function && function(console->run, game, console->diverted);
}

static bool play_on_full_screen(struct console *console, pzl_game *game)
{
    console->diverted = pzl_buffer_new(pzl_run_job(console->run));
    bool played = console->diverted && play_with("terminal/full-screen", console, game);
    console->diverted = NULL;
    return played;
}

/* A terminal echoes the end of each line. Without one, the game has to end the prompt's line itself. */
static void play_plain_lines(pzl_game *game, const char *prompt, bool echoed)
{
    char *line = NULL;
    size_t capacity = 0;
    for (bool going_on = true; going_on;) {
        going_on = fputs(prompt, stdout) >= 0 && fflush(stdout) == 0 && getline(&line, &capacity, stdin) >= 0;
        if (!echoed || !going_on)
            (void)putchar('\n');
        going_on = going_on && pzl_game_type(game, line);
    }
    free(line);
}

pzl_status play(struct console *console)
{
    pzl_game *game = pzl_game_begin(console->run);
    if (!game)
        return pzl_game_end(console->run, game);
    const pzl_node *status = pzl_game_status(game);
    const char *prompt = pzl_text(pzl_get(status, "prompt"));
    bool terminal = console->terminal && isatty(STDIN_FILENO);
    bool full_screen = terminal && pzl_bool(pzl_get(status, "fill-in"), false) && !pzl_run_has(console->run, "lines");
    if (!(full_screen && play_on_full_screen(console, game)) && pzl_game_type(game, "show")) {
        if (terminal)
            pzl_game_type(game, "help");
        if (!terminal || !play_with("terminal/line-editor", console, game))
            play_plain_lines(game, prompt ? prompt : "", terminal);
    }
    return pzl_game_end(console->run, game);
}

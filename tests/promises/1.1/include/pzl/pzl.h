/* Embedding pzl: all that the `pzl` program does, for another program to call.
 *
 * To work on trees, see pzl/context.h. A run is one command. Make it, give it options and inputs as on the command
 * line, execute it once, and free it. The library prints nothing: all that it has to say goes to the run's listener.
 * Each thread may have a run of its own. */
#ifndef PZL_PZL_H
#define PZL_PZL_H

#include <pzl/context.h>

typedef struct pzl_run pzl_run;

/* The program's exit statuses. */
typedef enum pzl_status {
    PZL_STATUS_DONE = 0,
    PZL_STATUS_NO = 1,
    PZL_STATUS_FAILED = 2,
    PZL_STATUS_TIMEOUT = 3,
    PZL_STATUS_INTERRUPTED = 130
} pzl_status;

/* Any function may be NULL. They are called one at a time, though from any thread; reports, puzzles and output come in
 * the order of the input. Their arguments are valid only during the call. */
typedef struct pzl_listener {
    size_t size;
    void *context;
    bool terminal; /* a person reads the output, so a format that is not text is refused */
    /* Bytes for standard output; none at all means that it is time to flush. Returning false ends the run as failed. */
    bool (*output)(void *context, const void *bytes, size_t length);
    /* Each finished puzzle as a tree. With this set, nothing is written unless a format or a file is asked for. */
    void (*puzzle)(void *context, const pzl_node *puzzle);
    /* What `verify --json` prints. `verify` reports every puzzle, and other commands those with findings or notes. The
     * report of a file that was passed over in a folder has `skipped: true`. */
    void (*report)(void *context, const pzl_node *report);
    /* A line about the run as a whole. `severity` is "error", "warning", "note", or NULL for the tally. */
    void (*message)(void *context, const char *severity, const char *text);
    /* What is going on, a few times a second once the run has taken a second. */
    void (*progress)(void *context, const char *text);
} pzl_listener;

/* Such as "1.0.0". */
PZL_API const char *pzl_version(void);

/* `command` is generate, solve, verify, convert, show, play, edit, diff, or one that a plugin adds. The listener is
 * copied, and may be NULL. Returns NULL if memory runs out; the functions below accept that, and pzl_run_execute then
 * fails. */
PZL_API pzl_run *pzl_run_new(const char *command, const pzl_listener *listener);
PZL_API void pzl_run_free(pzl_run *run);

/* The same in a context, whose modules and caches it shares. pzl_run_new makes a context for the one run. */
PZL_API pzl_run *pzl_run_new_in(pzl_context *context, const char *command, const pzl_listener *listener);

/* Sets an option by its long name without the dashes (-n is "puzzles" and -o "output"). A flag has the value NULL. */
PZL_API void pzl_run_option(pzl_run *run, const char *name, const char *value);

/* Adds a word that is not an option: a type, a one-line puzzle, a file, a folder, or "-". */
PZL_API void pzl_run_argument(pzl_run *run, const char *word);

/* Adds a file that is in memory. The bytes must last until the run is freed. */
PZL_API void pzl_run_bytes(pzl_run *run, const char *name, const void *bytes, size_t length);

/* Takes options and arguments from the words that follow the command on a command line. */
PZL_API void pzl_run_parse(pzl_run *run, int count, char *const *words);

/* Whether an option has been set. */
PZL_API bool pzl_run_has(const pzl_run *run, const char *name);

/* Does the work. Any mistake in the calls above is reported now at the latest. */
PZL_API pzl_status pzl_run_execute(pzl_run *run);

/* Makes the run end soon, with its output files untouched. Safe in a signal handler and from any thread. */
PZL_API void pzl_run_interrupt(pzl_run *run);

/* A job that lasts as long as the run, to make trees and buffers with. NULL only if the run is. */
PZL_API pzl_job *pzl_run_job(pzl_run *run);

/* ---- Games ----
 *
 * A run of the command `play` is not executed, but played. What the game says goes to the listener's `output`. With a
 * listener that is a `terminal`, progress is saved at the end and taken up again at the start. */

typedef struct pzl_game pzl_game;

/* The run owns the game. NULL after reporting why there is none. */
PZL_API pzl_game *pzl_game_begin(pzl_run *run);

/* Takes a line from the player: moves, or a word such as show, hint, undo or save. False once the game is over. */
PZL_API bool pzl_game_type(pzl_game *game, const char *line);

/* Writes in a cell of a `fill-in` game, as pzl/play.h describes. False once the game is over. */
PZL_API bool pzl_game_enter(pzl_game *game, size_t cell, const char *text, bool revealed);

/* New documents, for the caller to discard: the picture as in pzl/scene.h, and a map of `prompt`, `moves`, `seconds`,
 * `fill-in` and `over`. */
PZL_API pzl_node *pzl_game_scene(pzl_game *game, bool solution);
PZL_API pzl_node *pzl_game_status(pzl_game *game);

/* Says the last words, saves, and gives the run's status. The game may be NULL. */
PZL_API pzl_status pzl_game_end(pzl_run *run, pzl_game *game);

#endif

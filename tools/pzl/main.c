/* The pzl program: a command line, a terminal and Ctrl-C around one run of the library. */
#include <string.h>
#include <unistd.h>

#include <pzl/plugin.h>

#include "console.h"
#include "play/play.h"
#include "plugin/command.h"
#include "prefix.h"
#include "signals.h"

static void describe_terminal(pzl_run *run)
{
    if (console_has_colour(stdout))
        pzl_run_option(run, "colour", NULL);
    if (console_columns(stdout) > 0 && !pzl_run_has(run, "columns"))
        pzl_run_option(run, "columns", pzl_format(pzl_run_job(run), "%d", console_columns(stdout)));
}

static pzl_status execute(const char *command, int count, char *const *words, bool explain)
{
    struct console console = {.verifying = strcmp(command, "verify") == 0};
    pzl_listener listener = console_listener(&console);
    if (strcmp(command, "play") == 0)
        listener.terminal &= isatty(STDIN_FILENO) == 1;
    pzl_context *context = pzl_context_new();
    pzl_run *run = console.run = pzl_run_new_in(context, command, &listener);
    if (!run)
        listener.message(&console, "error", "out of memory");
    console.json = pzl_buffer_new(pzl_run_job(run));
    signals_interrupt(run, strcmp(command, "play") == 0);
    pzl_run_parse(run, count, words);
    if (pzl_run_has(run, "to") && !pzl_run_has(run, "output"))
        console.verifying = false; /* standard output has the table */
    if (explain)
        pzl_run_option(run, "help", NULL);
    bool playing = strcmp(command, "play") == 0 && !pzl_run_has(run, "help");
    if (playing || (strcmp(command, "show") == 0 && !pzl_run_has(run, "output"))) {
        console.drawing = !pzl_run_has(run, "to");
        describe_terminal(run);
    }
    pzl_status status = playing ? play(&console) : pzl_run_execute(run);
    if (!console_close(&console) && status < PZL_STATUS_FAILED)
        status = PZL_STATUS_FAILED;
    signals_interrupt(NULL, false);
    pzl_run_free(run);
    pzl_context_free(context);
    return status;
}

/* The workbench is a module, so that no other command pays for its libraries. It yields to a plugin's `serve`. */
static pzl_status serve(int count, char *const *words, bool explain)
{
    typedef pzl_status server(const char *prefix, int count, char *const *words);
    pzl_run *owner = pzl_run_new("serve", NULL);
    pzl_job *job = pzl_run_job(owner);
    pzl_status status = PZL_STATUS_FAILED;
    server *function = job ? (server *)find_function(job, "fronts/workbench", "pzl_serve") : NULL;
    if (job && pzl_interface(job, "serve", PZL_COMMAND))
        status = execute("serve", count, words, explain);
    else if (function)
        status = function(find_prefix(job), explain ? 1 : count, explain ? (char *[]){"--help"} : words);
    else
        (void)fputs("pzl: error: this pzl has no workbench; it needs libmicrohttpd when it is built\n", stderr);
    pzl_run_free(owner);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        execute("help", 0, NULL, false);
        return PZL_STATUS_FAILED;
    }
    if (strcmp(argv[1], "--version") == 0)
        return printf("pzl %s\n", pzl_version()) < 0 || fflush(stdout) != 0 ? PZL_STATUS_FAILED : PZL_STATUS_DONE;
    bool explain = strcmp(argv[1], "help") == 0 || strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0;
    if (explain && argc == 2)
        return (int)execute("help", 0, NULL, false);
    int first = explain ? 2 : 1;
    if (strcmp(argv[first], "plugin") == 0)
        return (int)plugin_command(explain ? 0 : argc - 2, argv + 2, explain);
    if (strcmp(argv[first], "serve") == 0)
        return (int)serve(argc - first - 1, argv + first + 1, explain);
    return (int)execute(argv[first], argc - first - 1, argv + first + 1, explain);
}

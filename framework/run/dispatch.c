#include <string.h>

#include "commands/commands.h"
#include "context/sink.h"
#include "modules/options.h"
#include "run/run.h"
#include "stream/stream.h"
#include "text/words.h"

static const char *const other_names[] = {"generate", "solve", "verify", "convert", "show",   "play", "edit",
                                          "diff",     "serve", "list",   "cache",   "plugin", "help"};

bool command_exists(struct request *request)
{
    pzl_job *job = &request->job;
    /* These two are younger than 1.0, so a plugin may have taken their names first. */
    if ((request->verb == VERB_EDIT || request->verb == VERB_DIFF) &&
        registration_search(registry_load(job, 0), request->command, PZL_COMMAND))
        request->verb = VERB_OTHER;
    if (request->verb != VERB_OTHER || command_named(job, request->command))
        return true;
    struct suggestion suggestion = {.typed = request->command};
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; i++)
        suggestion_consider(&suggestion, other_names[i]);
    for (struct registration *registered = registry_first(job);
         (registered = registration_search(registered, NULL, PZL_COMMAND)); registered = registered->next)
        suggestion_consider(&suggestion, registered->export->name);
    registry_warn(job);
    pzl_usage(job, "there is no command \"%s\"%s", request->command,
              suggestion_text(job, &suggestion, "", "; see `pzl --help`"));
    return false;
}

static bool write_output(struct request *request, const pzl_buffer *bytes, const char *path)
{
    struct sink sink;
    const struct target plain = {0};
    bool written = sink_open(&sink, request, &plain, path) && sink_append(&sink, pzl_buffer_text(bytes), bytes->length);
    return sink_close(&sink, written) && written;
}

/* A file is written whole or not at all, so only standard output gets a command's lines as they come. */
static pzl_result pass_output_on(pzl_job *job, pzl_node *document, void *bytes)
{
    pzl_discard(document);
    if (pzl_option_given(job, "output") || pzl_buffer_length(bytes) == 0)
        return PZL_DONE;
    bool written = write_output(job->request, bytes, NULL);
    pzl_truncate(bytes, 0);
    return written ? PZL_DONE : PZL_STOP;
}

static pzl_status run_plain_command(struct request *request,
                                    pzl_result (*function)(pzl_job *, const pzl_node *, pzl_buffer *), const char *path)
{
    struct item *item = pzl_out_of_memory(&request->job) ? NULL : item_new(request, NULL, 0);
    if (!item)
        return PZL_STATUS_FAILED;
    pzl_job *job = &item->job;
    job_start_puzzle(job, 0);
    job->emit = pass_output_on;
    job->emit_context = &item->bytes;
    pzl_node *arguments = pzl_put_list(pzl_document(job), "arguments");
    for (size_t i = 0; i < request->argument_count; i++)
        pzl_put_text(arguments, NULL, request->arguments[i].word);
    pzl_result result = pzl_out_of_memory(job) ? PZL_NO_MEMORY : function(job, arguments, &item->bytes);
    findings_conclude(job, result);
    pzl_status status = job->findings.status;
    item->kind = ITEM_REMARK;
    item_report(item);
    if (status < PZL_STATUS_FAILED && !request_is_stopping(request) && !write_output(request, &item->bytes, path))
        status = PZL_STATUS_FAILED;
    item_free(item);
    return status;
}

pzl_status command_execute(struct request *request)
{
    pzl_job *job = &request->job;
    if (!command_exists(request))
        return PZL_STATUS_FAILED;
    if (pzl_option_given(job, "help"))
        return run_plain_command(request, help_for_command, NULL);
    if (options_take(request) != PZL_DONE)
        return PZL_STATUS_FAILED;
    if (request->verb == VERB_PLAY) {
        request_abort(request, "a game is played with pzl_game_begin, not executed");
        return PZL_STATUS_FAILED;
    }
    if (request->verb == VERB_DIFF)
        return run_plain_command(request, diff_files, pzl_option_text(job, "output", NULL));
    if (request->verb != VERB_OTHER)
        return stream_execute(request);
    const pzl_export *export = command_named(job, request->command);
    struct registration *registered = registration_search(registry_first(job), request->command, PZL_COMMAND);
    if (!export || (registered && options_check_for(job, registered) != PZL_DONE))
        return PZL_STATUS_FAILED;
    return run_plain_command(request, ((const pzl_command *)export->table)->run, pzl_option_text(job, "output", NULL));
}

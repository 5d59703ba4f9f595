#include "modules/options.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "io/decode.h"
#include "modules/audit.h"
#include "modules/module_file.h"
#include "text/words.h"
#include "tree/node.h"

/* `pzl play TYPE` may generate its puzzle, and an edit may solve a part of one. */
bool option_applies(const struct request *request, const pzl_export *export, const pzl_option *option)
{
    enum { BOTH_WAYS = PZL_FOR_READING | PZL_FOR_WRITING };
    static const unsigned flags[VERB_OTHER + 1] = {
        [VERB_GENERATE] = PZL_FOR_GENERATE | PZL_FOR_WRITING,
        [VERB_SOLVE] = PZL_FOR_SOLVE | BOTH_WAYS,
        [VERB_VERIFY] = PZL_FOR_VERIFY | PZL_FOR_READING,
        [VERB_CONVERT] = PZL_FOR_CONVERT | BOTH_WAYS,
        [VERB_SHOW] = PZL_FOR_SHOW | BOTH_WAYS,
        [VERB_PLAY] = PZL_FOR_PLAY | BOTH_WAYS,
        [VERB_EDIT] = PZL_FOR_SOLVE | BOTH_WAYS,
        [VERB_DIFF] = PZL_FOR_READING,
    };
    unsigned command = flags[request->verb];
    if (request->verb == VERB_PLAY && export->interface)
        command |= PZL_FOR_GENERATE;
    return option->commands == 0 || (option->commands & command);
}

bool options_ask_to_generate(const struct request *request, const pzl_export *type)
{
    const pzl_option *option = first_option(type);
    while (option && !((option->commands & PZL_FOR_GENERATE) && pzl_option_given(&request->job, option->name)))
        option = option_after(option);
    return option;
}

const char *option_spelling(pzl_job *job, const char *name)
{
    if (strcmp(name, "puzzles") == 0 || strcmp(name, "output") == 0)
        return *name == 'p' ? "-n" : "-o";
    return pzl_format(job, "--%s", name);
}

/* A command's options are its own, and those of types and formats are for the commands that deal in puzzles. */
static bool export_applies(const struct request *request, const pzl_export *export)
{
    if (!export->interface) /* the host's */
        return true;
    bool command = strcmp(export->interface, PZL_COMMAND) == 0;
    return request->verb == VERB_OTHER ? command && strcmp(export->name, request->command) == 0 : !command;
}

static const pzl_option *search_export(const struct request *request, const pzl_export *export, const char *name)
{
    bool own_command = request->verb == VERB_OTHER && export->interface;
    const pzl_option *option = export_applies(request, export) ? first_option(export) : NULL;
    while (option && !(strcmp(option->name, name) == 0 && (own_command || option_applies(request, export, option))))
        option = option_after(option);
    return option;
}

static const pzl_option *search_registrations(const struct request *request, const struct registration *registered,
                                              const char *name)
{
    const pzl_option *option = NULL;
    for (; registered && !option; registered = registered->next)
        option = search_export(request, registered->export, name);
    return option;
}

static void consider_options(const struct request *request, const pzl_export *export, struct suggestion *suggestion)
{
    for (const pzl_option *option = first_option(export); option; option = option_after(option))
        if (search_export(request, export, option->name))
            suggestion_consider(suggestion, option->name);
}

static const pzl_option *search_outside(struct request *request, const char *name)
{
    const pzl_option *option = NULL;
    for (const struct registration *one = registry_load(&request->job, 0); one && !option; one = one->next)
        option = one->outside ? search_export(request, one->export, name) : NULL;
    return option;
}

/* Modules are opened only until one has the option. */
static const pzl_option *search_role(struct request *request, unsigned role, const char *name)
{
    pzl_job *job = &request->job;
    const pzl_option *option = search_registrations(request, registry_first(job), name);
    for (const char **file = option ? NULL : registry_file_names(job, role); file && *file && !option; file++) {
        const char *module = pzl_format(job, "%.*s", (int)strcspn(*file, "."), *file);
        option = search_registrations(request, registry_load_named(job, module, role), name);
    }
    return option ? option : search_registrations(request, registry_load(job, role), name);
}

const pzl_option *option_declared(struct request *request, const char *name)
{
    pzl_job *job = &request->job;
    const pzl_option *option = search_export(request, &host_options, name);
    if (!option)
        option = search_outside(request, name);
    if (!option)
        option = search_export(request, &later_host_options, name);
    if (!option && request->argument_count > 0)
        option = search_registrations(request, registry_load_named(job, request->arguments[0].word, ROLE_TYPES), name);
    for (unsigned role = ROLE_TYPES; !option && role <= ROLE_WRITERS; role <<= 1)
        option = search_role(request, role, name);
    if (option)
        return option;

    struct suggestion suggestion = {.typed = name};
    consider_options(request, &host_options, &suggestion);
    consider_options(request, &later_host_options, &suggestion);
    for (const struct registration *registered = registry_load(job, ROLE_ANY); registered;
         registered = registered->next)
        consider_options(request, registered->export, &suggestion);
    registry_warn(job);
    pzl_usage(job, "%s has no option %s%s", request->command, option_spelling(job, name),
              suggestion_text(job, &suggestion, "--", pzl_format(job, "; see `pzl %s --help`", request->command)));
    return NULL;
}

static pzl_result check_choice(pzl_job *job, const pzl_option *option, const char *value)
{
    if (!option->value || !strchr(option->value, '|') || words_contain(option->value, '|', value))
        return PZL_DONE;
    /* Upper case marks a placeholder, as in NAME|FILE. */
    if (strpbrk(option->value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return PZL_DONE;
    struct suggestion suggestion = {.typed = value};
    for (const char *choice = option->value; *choice; choice += *choice == '|') {
        size_t length = strcspn(choice, "|");
        suggestion_consider(&suggestion, pzl_format(job, "%.*s", (int)length, choice));
        choice += length;
    }
    return pzl_usage(job, "--%s must be %s, not \"%s\"%s", option->name, words_in_prose(job, option->value, '|'), value,
                     suggestion_text(job, &suggestion, "", ""));
}

static pzl_result check_value(pzl_job *job, const pzl_option *option, const char *value)
{
    const char *name = option_spelling(job, option->name);
    if (option->kind == PZL_OPTION_FLAG)
        return value ? pzl_usage(job, "%s takes no value", name) : PZL_DONE;
    if (!value)
        return pzl_usage(job, "%s needs a value: %s %s", name, name, option->value ? option->value : "VALUE");
    if (option->kind == PZL_OPTION_TEXT)
        return check_choice(job, option, value);
    bool whole = option->kind == PZL_OPTION_INT;
    bool bounded = option->min != 0 || option->max != 0;
    int64_t integer;
    double number;
    if (parse_real(value, &number) && (!whole || parse_int(value, &integer)) &&
        (!bounded || (number >= option->min && number <= option->max)))
        return PZL_DONE;
    return pzl_usage(job, "%s must be a %snumber%s, not \"%s\"", name, whole ? "whole " : "",
                     bounded ? pzl_format(job, " from %.16g to %.16g", option->min, option->max) : "", value);
}

static pzl_result check_settings(pzl_job *job, const pzl_export *export)
{
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < job->request->setting_count && result == PZL_DONE; i++) {
        struct setting *setting = &job->request->settings[i];
        const pzl_option *option = search_export(job->request, export, setting->name);
        if (option && !(setting->yielded && export == &later_host_options)) {
            setting->heeded = true;
            result = check_value(job, option, setting->value);
        }
    }
    return result;
}

pzl_result options_check_for(pzl_job *job, struct registration *registered)
{
    if (registry_in_use(job, registered))
        return PZL_DONE;
    pzl_result result = PZL_DONE;
    struct registration *part = registry_first(job);
    for (; result == PZL_DONE && (part = registration_search(part, registered->export->name, NULL)); part = part->next)
        result = check_settings(job, part->export);
    if (result == PZL_DONE)
        registry_note_use(job, registered);
    return result;
}

/* A drawn seed is short enough to type again. */
static uint64_t draw_seed(void)
{
    uint32_t seed;
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) != sizeof seed)
        seed = (uint32_t)time(NULL) ^ (uint32_t)getpid() << 16;
    return seed;
}

static pzl_result take_seed(struct request *request)
{
    const char *text = pzl_option_text(&request->job, "seed", NULL);
    if (!text) {
        request->seed = request->verb == VERB_GENERATE || request->verb == VERB_PLAY ? draw_seed() : 0;
        return PZL_DONE;
    }
    char *end;
    errno = 0;
    request->seed = strtoull(text, &end, 10);
    if (errno || end == text || *end)
        return pzl_usage(&request->job, "--seed must be a whole number of at most 64 bits, not \"%s\"", text);
    return PZL_DONE;
}

pzl_result options_take(struct request *request)
{
    pzl_job *job = &request->job;
    for (size_t i = 0; i < request->setting_count; i++) {
        struct setting *setting = &request->settings[i];
        if (!option_declared(request, setting->name))
            return PZL_BAD_USAGE;
        setting->yielded = search_outside(request, setting->name);
    }
    pzl_result result = check_settings(job, &host_options);
    if (result == PZL_DONE)
        result = check_settings(job, &later_host_options);
    if (result == PZL_DONE && host_setting(job, "audit"))
        result = audit_begin(request);
    if (result != PZL_DONE)
        return result;
    if (is_confined(job) && (pzl_option_given(job, "output") || pzl_option_given(job, "out-dir")))
        return pzl_usage(job, "no file can be written from here");
    const char *encoding = pzl_option_text(job, "encoding", NULL);
    if (encoding && !encoding_is_known(job, encoding))
        return pzl_usage(job, "there is no encoding \"%s\"; try cp949, windows-1252 or utf-16le", encoding);
    if (pzl_option_given(job, "solution") && pzl_option_given(job, "no-solution"))
        return pzl_usage(job, "give --solution or --no-solution, not both");
    request->strict = pzl_option_given(job, "strict");
    request->threads = (size_t)pzl_option_int(job, "threads", (int64_t)request->threads);
    request->timeout = pzl_option_real(job, "timeout", INFINITY);
    return take_seed(request);
}

pzl_status options_conclude(struct request *request)
{
    if (request->asked)
        audit_end(request);
    for (size_t i = 0; i < request->setting_count; i++) {
        if (atomic_exchange(&request->settings[i].heeded, true))
            continue;
        reporter_say(&request->reporter, request->strict ? "error" : "warning",
                     "--%s had no effect: it is for another type or format", request->settings[i].name);
        request->has_unheeded = true;
    }
    return request->strict && request->has_unheeded ? PZL_STATUS_NO : PZL_STATUS_DONE;
}

#include "run/options.h"

#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "io/decode.h"
#include "modules/module_file.h"
#include "run/run.h"
#include "text/words.h"
#include "tree/node.h"

void pzl_run_option(pzl_run *run, const char *name, const char *value)
{
    if (!run)
        return;
    pzl_job *job = &run->job;
    struct setting *settings =
        pzl_grow(job, run->settings, run->setting_count, &run->setting_capacity, sizeof *settings);
    if (!settings)
        return;
    run->settings = settings;
    settings[run->setting_count++] =
        (struct setting){.name = pzl_format(job, "%s", name), .value = value ? pzl_format(job, "%s", value) : NULL};
}

static const struct setting *last_setting(const pzl_job *job, const char *name)
{
    for (size_t i = job ? job->run->setting_count : 0; i-- > 0;)
        if (strcmp(job->run->settings[i].name, name) == 0)
            return &job->run->settings[i];
    return NULL;
}

bool pzl_option_given(const pzl_job *job, const char *name)
{
    return last_setting(job, name);
}

bool pzl_run_has(const pzl_run *run, const char *name)
{
    return run && last_setting(&run->job, name);
}

const char *pzl_option_text(const pzl_job *job, const char *name, const char *fallback)
{
    const struct setting *setting = last_setting(job, name);
    return setting && setting->value ? setting->value : fallback;
}

int64_t pzl_option_int(const pzl_job *job, const char *name, int64_t fallback)
{
    int64_t value;
    return parse_int(pzl_option_text(job, name, NULL), &value) ? value : fallback;
}

/* With a decimal point, whatever locale an embedding program has set. */
static bool parse_real(const char *text, double *value)
{
    locale_t plain = text ? newlocale(LC_ALL_MASK, "C", NULL) : NULL;
    if (!plain)
        return false;
    char *end;
    *value = strtod_l(text, &end, plain);
    freelocale(plain);
    return end > text && !*end && isfinite(*value);
}

double pzl_option_real(const pzl_job *job, const char *name, double fallback)
{
    double value;
    return parse_real(pzl_option_text(job, name, NULL), &value) ? value : fallback;
}

const char *pzl_option_nth(const pzl_job *job, const char *name, size_t index)
{
    for (size_t i = 0; i < job->run->setting_count; i++)
        if (strcmp(job->run->settings[i].name, name) == 0 && index-- == 0)
            return job->run->settings[i].value;
    return NULL;
}

bool option_applies(const pzl_run *run, const pzl_export *export, const pzl_option *option)
{
    unsigned command = run->verb == VERB_OTHER ? 0 : 1U << run->verb;
    if (command & ~(unsigned)PZL_FOR_GENERATE)
        command |= PZL_FOR_READING;
    if (command & ~(unsigned)PZL_FOR_VERIFY)
        command |= PZL_FOR_WRITING;
    if (run->verb == VERB_PLAY && export != &host_options) /* `pzl play TYPE` may generate its puzzle */
        command |= PZL_FOR_GENERATE;
    return option->commands == 0 || (option->commands & command);
}

bool options_ask_to_generate(const pzl_run *run, const pzl_export *type)
{
    const pzl_option *option = first_option(type);
    while (option && !((option->commands & PZL_FOR_GENERATE) && pzl_run_has(run, option->name)))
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
static bool export_applies(const pzl_run *run, const pzl_export *export)
{
    if (export == &host_options)
        return true;
    bool command = strcmp(export->interface, PZL_COMMAND) == 0;
    return run->verb == VERB_OTHER ? command && strcmp(export->name, run->command) == 0 : !command;
}

static const pzl_option *search_export(const pzl_run *run, const pzl_export *export, const char *name)
{
    bool own_command = run->verb == VERB_OTHER && export != &host_options;
    const pzl_option *option = export_applies(run, export) ? first_option(export) : NULL;
    while (option && !(strcmp(option->name, name) == 0 && (own_command || option_applies(run, export, option))))
        option = option_after(option);
    return option;
}

static const pzl_option *search_offers(const pzl_run *run, const struct offer *offer, const char *name)
{
    const pzl_option *option = NULL;
    for (; offer && !option; offer = offer->next)
        option = search_export(run, offer->export, name);
    return option;
}

static void consider_options(const pzl_run *run, const pzl_export *export, struct suggestion *suggestion)
{
    for (const pzl_option *option = first_option(export); option; option = option_after(option))
        if (search_export(run, export, option->name))
            suggestion_consider(suggestion, option->name);
}

const pzl_option *option_declared(pzl_run *run, const char *name)
{
    pzl_job *job = &run->job;
    const pzl_option *option = search_export(run, &host_options, name);
    if (!option && run->argument_count > 0)
        option = search_offers(run, loader_offers_named(job, run->arguments[0].word, ROLE_TYPES), name);
    for (unsigned role = ROLE_TYPES; !option && role <= ROLE_WRITERS; role <<= 1)
        option = search_offers(run, loader_offers(job, role), name);
    if (option)
        return option;

    struct suggestion suggestion = {.typed = name};
    consider_options(run, &host_options, &suggestion);
    for (const struct offer *offer = loader_offers(job, ROLE_ANY); offer; offer = offer->next)
        consider_options(run, offer->export, &suggestion);
    loader_warn(job);
    pzl_usage(job, "%s has no option %s%s", run->command, option_spelling(job, name),
              suggestion_text(job, &suggestion, "--", pzl_format(job, "; see `pzl %s --help`", run->command)));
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
    for (size_t i = 0; i < job->run->setting_count && result == PZL_DONE; i++) {
        struct setting *setting = &job->run->settings[i];
        const pzl_option *option = search_export(job->run, export, setting->name);
        if (option) {
            setting->heeded = true;
            result = check_value(job, option, setting->value);
        }
    }
    return result;
}

pzl_result options_check_for(pzl_job *job, struct offer *offer)
{
    if (offer->options_checked)
        return PZL_DONE;
    pzl_result result = PZL_DONE;
    struct offer *part = job->run->loader.offers;
    for (; result == PZL_DONE && (part = offer_search(part, offer->export->name, NULL)); part = part->next)
        result = check_settings(job, part->export);
    offer->options_checked = result == PZL_DONE;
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

static pzl_result take_seed(pzl_run *run)
{
    const char *text = pzl_option_text(&run->job, "seed", NULL);
    if (!text) {
        run->seed = run->verb == VERB_GENERATE || run->verb == VERB_PLAY ? draw_seed() : 0;
        return PZL_DONE;
    }
    char *end;
    errno = 0;
    run->seed = strtoull(text, &end, 10);
    if (errno || end == text || *end)
        return pzl_usage(&run->job, "--seed must be a whole number of at most 64 bits, not \"%s\"", text);
    return PZL_DONE;
}

pzl_result options_take(pzl_run *run)
{
    pzl_job *job = &run->job;
    for (size_t i = 0; i < run->setting_count; i++)
        if (!option_declared(run, run->settings[i].name))
            return PZL_BAD_USAGE;
    pzl_result result = check_settings(job, &host_options);
    if (result != PZL_DONE)
        return result;
    const char *encoding = pzl_option_text(job, "encoding", NULL);
    if (encoding && !encoding_is_known(job, encoding))
        return pzl_usage(job, "there is no encoding \"%s\"; try cp949, windows-1252 or utf-16le", encoding);
    if (pzl_option_given(job, "solution") && pzl_option_given(job, "no-solution"))
        return pzl_usage(job, "give --solution or --no-solution, not both");
    run->strict = pzl_option_given(job, "strict");
    run->threads = (size_t)pzl_option_int(job, "threads", (int64_t)run->threads);
    run->timeout = pzl_option_real(job, "timeout", INFINITY);
    return take_seed(run);
}

void options_warn_unheeded(pzl_run *run)
{
    for (size_t i = 0; i < run->setting_count; i++)
        if (!run->settings[i].heeded)
            voice_say(&run->voice, "warning", "--%s had no effect: it is for another type or format",
                      run->settings[i].name);
}

#include "codecs/formats.h"

#include <string.h>

#include "io/input.h"
#include "io/paths.h"
#include "modules/options.h"
#include "modules/types.h"
#include "sheet/sheet.h"
#include "text/c_locale.h"
#include "text/words.h"
#include "tree/node.h"

struct format format_of(struct registration *registered)
{
    if (registered && strcmp(registered->export->interface, PZL_CODEC) == 0) {
        const pzl_codec *codec = registered->export->table;
        return (struct format){registered, registered->export->name, codec->suffixes ? codec->suffixes : "", codec,
                               NULL};
    }
    if (registered && strcmp(registered->export->interface, PZL_SHEET) == 0) {
        const pzl_sheet *sheet = registered->export->table;
        return (struct format){registered, registered->export->name, sheet->suffixes ? sheet->suffixes : "", NULL,
                               sheet};
    }
    return (struct format){0};
}

bool format_reads(const struct format *format)
{
    return format->sheet || (format->codec && format->codec->read);
}

bool format_writes(const struct format *format)
{
    return (format->sheet && format->sheet->write) || (format->codec && format->codec->write);
}

static struct format search_by_name(struct registration *registered, const char *name)
{
    while ((registered = registration_search(registered, name, NULL)) && !format_of(registered).registered)
        registered = registered->next;
    return format_of(registered);
}

/* A format's usual suffix counts before one that it merely accepts. */
static struct format search_by_suffix(struct registration *registered, const char *suffix)
{
    struct format found = {0};
    for (; registered; registered = registered->next) {
        struct format format = format_of(registered);
        const char *at = format_writes(&format) ? words_find(format.suffixes, ' ', suffix) : NULL;
        if (at && at == format.suffixes)
            return format;
        if (at && !found.registered)
            found = format;
    }
    return found;
}

struct format format_named(pzl_job *job, const char *name)
{
    struct format format = search_by_name(registry_load_named(job, name, ROLE_FORMATS | ROLE_WRITERS), name);
    if (!format.registered)
        format = search_by_name(registry_load(job, ROLE_FORMATS), name);
    if (!format.registered)
        format = search_by_suffix(registry_load(job, ROLE_FORMATS), name);
    return format.registered ? format : search_by_suffix(registry_load(job, ROLE_WRITERS), name);
}

const char *format_hint(pzl_job *job, const char *name)
{
    struct suggestion suggestion = {.typed = name};
    for (struct registration *registered = registry_load(job, ROLE_FORMATS | ROLE_WRITERS); registered;
         registered = registered->next)
        if (format_of(registered).registered)
            suggestion_consider(&suggestion, registered->export->name);
    registry_warn(job);
    return suggestion_text(job, &suggestion, "", "; `pzl list` shows the formats");
}

pzl_result format_forced(pzl_job *job, struct format *format)
{
    const char *type = pzl_option_text(job, "type", NULL);
    const char *from = pzl_option_text(job, "from", NULL);
    *format = from ? format_named(job, from) : (struct format){0};
    if (type && !type_named_by(job, type))
        return type_unknown(job, type);
    if (from && !format->registered)
        return pzl_usage(job, "there is no format \"%s\"%s", from, format_hint(job, from));
    if (from && !format_reads(format))
        return pzl_usage(job, "the format %s can be written but not read", format->name);
    return PZL_DONE;
}

struct contest {
    pzl_input *input;
    const char *suffix;
    enum search search;
    struct format best, rival, by_suffix;
    int best_rank, suffix_score;
};

/* The score, doubled, and one more if the suffix fits. */
static int rank_of(struct contest *contest, const struct format *format)
{
    if (!format_reads(format) || (contest->search == SEARCH_SHEETS && !format->sheet))
        return 0;
    int (*probe)(pzl_input *) = format->sheet ? format->sheet->probe : format->codec->probe;
    int score = probe ? probe(contest->input) : PZL_PROBE_NO;
    if (!*contest->suffix || !words_find(format->suffixes, ' ', contest->suffix))
        return 2 * score;
    /* A suffix such as txt belongs to many files, and says nothing without some sign in the content. */
    bool own_suffix = strcmp(format->name, contest->suffix) == 0 || !probe;
    int claim = 2 * score + own_suffix;
    if (claim > contest->suffix_score) {
        contest->by_suffix = *format;
        contest->suffix_score = claim;
    }
    return 2 * score + 1;
}

static void hold_contest(struct contest *contest, struct registration *registered)
{
    for (; registered; registered = registered->next) {
        struct format format = format_of(registered);
        int rank = rank_of(contest, &format);
        if (rank == contest->best_rank) {
            contest->rival = format;
        } else if (rank > contest->best_rank) {
            contest->best = format;
            contest->best_rank = rank;
            contest->rival = (struct format){0};
        }
    }
}

pzl_result format_detect(pzl_job *job, pzl_input *input, enum search search, struct format *format)
{
    struct contest contest = {.input = input, .suffix = suffix_of(job, input->name), .search = search};
    *format = search_by_name(registry_load_named(job, contest.suffix, ROLE_FORMATS), contest.suffix);
    if (rank_of(&contest, format) >= 2 * PZL_PROBE_CERTAIN)
        return pzl_checked(job, PZL_DONE);
    hold_contest(&contest, registry_load(job, ROLE_FORMATS));

    int score = contest.best_rank / 2;
    *format = (struct format){0};
    if (score < PZL_PROBE_LIKELY && (contest.by_suffix.registered || score == 0 || search != SEARCH_NAMED_FILE))
        *format = contest.by_suffix;
    else if (!contest.rival.registered)
        *format = contest.best;
    else if (input_is_sound(input))
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = input->name),
                          "this could be %s or %s; say which with --from", contest.best.name, contest.rival.name);
    return input_is_sound(input) ? PZL_DONE : pzl_input_result(input);
}

static pzl_result format_unknown(pzl_job *job, pzl_input *input)
{
    size_t length;
    const char *text = pzl_peek_text(input, &length);
    bool empty = input->raw.length == 0 || (length > 0 && !text[strspn(text, " \t\n")]);
    registry_warn(job);
    return pzl_report(job, PZL_FINDING(.code = "malformed", .file = input->name), "%s",
                      empty ? "it is empty" : "this is not a puzzle in any format that pzl knows; --from can name one");
}

struct typed_reading {
    const char *type;
    emit_handler *emit;
    void *context;
    size_t count;
};

static pzl_result emit_typed(pzl_job *job, pzl_node *document, void *context)
{
    struct typed_reading *reading = context;
    reading->count++;
    /* A format of one type may also read a file as the type that the user has named. */
    const char *named = pzl_option_text(job, "type", NULL);
    const char *given = named ? pzl_text(pzl_get(document, "type")) : NULL;
    if (!given || strcmp(given, named) != 0)
        pzl_put_text(document, "type", reading->type);
    return reading->emit(job, document, reading->context);
}

pzl_result format_read_all(pzl_job *job, pzl_input *input, struct format *format)
{
    pzl_result result = format->registered ? PZL_DONE : format_detect(job, input, SEARCH_NAMED_FILE, format);
    if (result == PZL_DONE)
        result = format->registered ? options_check_for(job, format->registered) : format_unknown(job, input);
    if (result != PZL_DONE || !format->registered)
        return result;
    struct typed_reading reading = {format->codec ? format->codec->type : NULL, job->emit, job->emit_context, 0};
    job->emit = emit_typed;
    job->emit_context = &reading;
    result = format->codec ? format->codec->read(job, input) : sheet_read_puzzles(job, format->sheet, input);
    job->emit = reading.emit;
    job->emit_context = reading.context;
    result = pzl_checked(job, result == PZL_DONE ? input->result : result);
    return result == PZL_DONE && reading.count == 0 ? pzl_error(job, NULL, "malformed", "there is no puzzle in it")
                                                    : result;
}

static pzl_result keep_first(pzl_job *job, pzl_node *document, void *context)
{
    (void)job;
    *(pzl_node **)context = document;
    return PZL_STOP;
}

pzl_node *format_read_first(pzl_job *job, pzl_input *input, struct format *format)
{
    if (!input)
        return NULL;
    const char *file = job->file;
    emit_handler *emit = job->emit;
    void *emit_context = job->emit_context;
    pzl_node *puzzle = NULL;
    job->file = input->name;
    job->emit = keep_first;
    job->emit_context = &puzzle;

    format_read_all(job, input, format);
    if (puzzle && pzl_normalise(job, puzzle) != PZL_DONE)
        puzzle = NULL;

    job->file = file;
    job->emit = emit;
    job->emit_context = emit_context;
    return puzzle;
}

pzl_node *pzl_read_puzzle(pzl_job *job, pzl_input *input)
{
    USE_C_LOCALE;
    return format_read_first(job, input, &(struct format){0});
}

static pzl_result keep_puzzle(pzl_job *job, pzl_node *document, void *puzzles)
{
    pzl_result result = document ? pzl_normalise(job, document) : PZL_MALFORMED;
    pzl_put_copy(puzzles, NULL, document);
    pzl_discard(document);
    return pzl_checked(job, result);
}

pzl_result format_read_list(pzl_job *job, pzl_input *input, struct format format, pzl_node *list)
{
    if (!input)
        return pzl_failure(job);
    const pzl_job before = *job;
    job->file = input->name;
    job->emit = keep_puzzle;
    job->emit_context = list;
    pzl_result result = format_read_all(job, input, &format);
    job->file = before.file;
    job->emit = before.emit;
    job->emit_context = before.emit_context;
    return pzl_checked(node_job(list), result);
}

pzl_result pzl_read_puzzles(pzl_job *job, pzl_input *input, pzl_node *list)
{
    USE_C_LOCALE;
    return list ? format_read_list(job, input, (struct format){0}, list) : pzl_failure(job);
}

pzl_result pzl_skim_puzzles(pzl_job *job, const char *path, pzl_node *list)
{
    USE_C_LOCALE;
    pzl_job look;
    job_begin_within(&look, job);
    struct format format = {0};
    pzl_node *found = pzl_put_list(pzl_document(&look), "puzzles");
    pzl_input *input = found ? pzl_open(&look, PZL_PATH, path) : NULL;
    pzl_result result = input ? format_detect(&look, input, SEARCH_FOLDER, &format) : pzl_failure(&look);
    if (result == PZL_DONE && format.registered)
        result = format_read_list(&look, input, format, found);
    for (size_t i = 0; i < pzl_count(found) && result == PZL_DONE; i++)
        pzl_put_copy(list, NULL, pzl_item(found, i));
    result = pzl_checked(&look, result);
    const struct finding *error = findings_first_error(&look.findings);
    if (error && (result == PZL_MALFORMED || result == PZL_WRONG))
        result = pzl_report(job, PZL_FINDING(.severity = PZL_WARNING, .code = "skipped", .file = path), "%s",
                            error->message);
    else if (result != PZL_DONE)
        findings_move(&look.findings, &job->findings);
    job_end(&look);
    return pzl_checked(job, result);
}

pzl_result pzl_read_rows(pzl_job *job, pzl_input *input, pzl_row_reader *reader, void *context)
{
    USE_C_LOCALE;
    struct format format;
    pzl_result result = input ? format_detect(job, input, SEARCH_SHEETS, &format) : pzl_failure(job);
    if (!input || result != PZL_DONE)
        return result;
    if (!format.sheet)
        format = format_named(job, DEFAULT_SHEET);
    const char *file = job->file;
    job->file = input->name;
    result = format.sheet ? sheet_read_rows(job, format.sheet, input, reader, context) : format_unknown(job, input);
    job->file = file;
    return result;
}

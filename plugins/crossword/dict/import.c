/* `pzl dict import`: the large dictionaries, and the user's own lists. */
#include "dict/actions.h"
#include "dict/compiling.h"
#include "dict/history.h"
#include "dict/scowl.h"
#include "dict/walk.h"
#include "dict/wordnet.h"
#include "words/reader.h"

#include <string.h>

#define ENGLISH "english-large"
#define KOREAN "korean-large"

enum { LONGEST_NAME = 100 };

void compilation_add(struct compilation *compilation, const char *spelling, int score, const char *clue)
{
    pzl_print(compilation->table, "%s\t%d", spelling, score);
    if (clue) {
        pzl_append_text(compilation->table, "\t");
        if (strpbrk(clue, "\t\n\r"))
            clue = pzl_recast(compilation->job, clue, strlen(clue), PZL_PRINTABLE);
        pzl_append_text(compilation->table, clue ? clue : "");
    }
    pzl_append_text(compilation->table, "\n");
    compilation->words++;
    compilation->clued += clue != NULL;
}

static struct compilation begin(pzl_job *job)
{
    struct compilation compilation = {.job = job, .table = pzl_buffer_new(job), .notices = pzl_buffer_new(job)};
    pzl_append_text(compilation.table, "word\tscore\tclue\n");
    return compilation;
}

static pzl_result save_buffer(pzl_job *job, const char *name, const char *suffix, const pzl_buffer *contents)
{
    const char *path = pzl_format(job, "dicts/%s.%s", name, suffix);
    /* A buffer that could not grow has only marked the job, and half a list must not be kept. */
    if (pzl_out_of_memory(job))
        return PZL_NO_MEMORY;
    return pzl_save(job, path, pzl_buffer_text(contents), pzl_buffer_length(contents));
}

/* The notices go first, so that the list is never there without them. */
static pzl_result save(const struct compilation *compilation, const char *name, pzl_buffer *out)
{
    pzl_job *job = compilation->job;
    pzl_result result = PZL_DONE;
    if (pzl_buffer_length(compilation->notices) > 0)
        result = save_buffer(job, name, "notice", compilation->notices);
    if (result == PZL_DONE)
        result = save_buffer(job, name, "tsv", compilation->table);
    if (result != PZL_DONE)
        return result;
    if (!pzl_option_given(job, "json")) {
        pzl_print(out, "%s: %zu words, %zu with clues\n", name, compilation->words, compilation->clued);
        return PZL_DONE;
    }
    pzl_node *report = pzl_document(job);
    pzl_put_text(report, "name", name);
    pzl_put_int(report, "words", (int64_t)compilation->words);
    pzl_put_int(report, "clued", (int64_t)compilation->clued);
    pzl_append_json(out, report);
    pzl_append_text(out, "\n");
    return PZL_DONE;
}

/* A missing source is an error if the list was asked for by name, and otherwise worth a note. */
static pzl_result report_missing(pzl_job *job, bool needed, const char *message)
{
    if (needed)
        return pzl_usage(job, "%s", message);
    pzl_note(job, "%s", message);
    return PZL_DONE;
}

static pzl_result import_english(pzl_job *job, bool needed, pzl_buffer *out)
{
    const char *scowl = pzl_option_text(job, "scowl", "/usr/share/dict/scowl");
    const char *wordnet = pzl_option_text(job, "wordnet", "/usr/share/wordnet");
    if (!scowl_is_in(job, scowl))
        return report_missing(
            job, needed,
            pzl_format(
                job, "no " ENGLISH ": SCOWL is not in %s; install the packages scowl and wordnet-base, or give --scowl",
                scowl));
    if (!wordnet_is_in(job, wordnet)) {
        pzl_note(job,
                 ENGLISH " will have few clues: WordNet is not in %s; install the package wordnet-base, or give "
                         "--wordnet, and import again",
                 wordnet);
        wordnet = NULL;
    }
    struct compilation compilation = begin(job);
    pzl_append_text(compilation.notices, ENGLISH " was compiled by pzl from its own model-written lists and from:\n");
    pzl_progress(job, -1, "compiling " ENGLISH);
    pzl_result result = compile_english(&compilation, scowl, wordnet);
    return result == PZL_DONE ? save(&compilation, ENGLISH, out) : result;
}

static pzl_result import_korean(pzl_job *job, bool needed, pzl_buffer *out)
{
    const char *hunspell = pzl_option_text(job, "hunspell", "/usr/share/hunspell/ko.dic");
    if (!pzl_exists(job, PZL_PATH, hunspell))
        return report_missing(
            job, needed,
            pzl_format(job, "no " KOREAN ": there is no %s; install the package hunspell-ko, or give --hunspell",
                       hunspell));
    struct compilation compilation = begin(job);
    pzl_append_text(compilation.notices, KOREAN " was compiled by pzl from its own model-written list and from:\n");
    pzl_result result = compile_korean(&compilation, hunspell);
    return result == PZL_DONE ? save(&compilation, KOREAN, out) : result;
}

static pzl_result import_whatever_there_is(pzl_job *job, pzl_buffer *out)
{
    size_t before = pzl_buffer_length(out);
    pzl_result result = import_english(job, false, out);
    if (result == PZL_DONE)
        result = import_korean(job, false, out);
    if (result == PZL_DONE && pzl_buffer_length(out) == before)
        return pzl_usage(job, "nothing to import: install the packages scowl, wordnet-base and hunspell-ko");
    return result;
}

static const char *stem_of(pzl_job *job, const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (at[0] == '/' && at[1] && at[1] != '/')
            name = at + 1;
    return pzl_format(job, "%.*s", (int)strcspn(name, "./"), name);
}

static pzl_result check_name(pzl_job *job, const char *name)
{
    bool plain = *name && *name != '-' && strlen(name) <= LONGEST_NAME;
    uint32_t code_point = 0;
    for (const char *at = name; plain && *at;) {
        at += pzl_code_point(at, &code_point);
        plain = pzl_is_alphanumeric(code_point) || code_point == '-' || code_point == '_';
    }
    if (!plain)
        return pzl_usage(job, "\"%s\" will not do as a list's name; give --name with letters, digits and hyphens",
                         name);
    if (strcmp(name, ENGLISH) == 0 || strcmp(name, KOREAN) == 0 ||
        pzl_exists(job, PZL_SHIPPED, pzl_format(job, "dicts/%s.csv", name)))
        return pzl_usage(job, "\"%s\" is the name of one of pzl's own lists; give another with --name", name);
    return PZL_DONE;
}

static void free_words(void *words)
{
    word_list_free(words);
}

static pzl_result read_source(pzl_job *job, const char *path, struct word_list *words, struct archive *archive)
{
    if (pzl_exists(job, PZL_PATH, path) && holds_puzzles(job, path))
        return archive_read(job, path, archive);
    pzl_input *input = pzl_open(job, PZL_PATH, path);
    return input ? words_read(job, input, words) : pzl_failure(job);
}

/* A list that replaces one from puzzles must not keep their history. */
static pzl_result save_history(pzl_job *job, const char *name, const struct archive *archive)
{
    if (archive->puzzles > 0)
        pzl_note(job, "%zu puzzle%s read, and %zu other file%s skipped", archive->puzzles,
                 archive->puzzles == 1 ? "" : "s", archive->skipped, archive->skipped == 1 ? "" : "s");
    else if (!pzl_exists(job, PZL_USER_DATA, pzl_format(job, "dicts/%s.history", name)))
        return PZL_DONE;
    return save_buffer(job, name, "history", archive->uses);
}

static pzl_result import_files(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    const char *name = pzl_option_text(job, "name", stem_of(job, pzl_text(pzl_item(arguments, 1))));
    pzl_result result = check_name(job, name);
    struct word_list *words = word_list_create(pzl_option_given(job, "fold-accents"));
    if (!words || !pzl_defer(job, free_words, words))
        return PZL_NO_MEMORY;
    struct archive archive = {.uses = pzl_buffer_new(job)};
    for (size_t i = 1; i < pzl_count(arguments) && result == PZL_DONE; i++)
        result = read_source(job, pzl_text(pzl_item(arguments, i)), words, &archive);
    if (result == PZL_DONE)
        result = archive_add_words(job, &archive, words);
    if (result != PZL_DONE || !word_list_finish(words))
        return result != PZL_DONE ? result : PZL_NO_MEMORY;
    if (word_list_size(words) == 0)
        return pzl_error(job, NULL, "malformed", "%s has no words", pzl_text(pzl_item(arguments, 1)));
    struct compilation compilation = begin(job);
    for (struct word word = {0}; word_list_next(words, &word);) {
        char spelling[WORD_TEXT_SIZE];
        compilation_add(&compilation, word_spelling(words, word, spelling), word_score(words, word),
                        word_clue(words, word));
    }
    if (pzl_exists(job, PZL_USER_DATA, pzl_format(job, "dicts/%s.tsv", name)))
        pzl_note(job, "this replaces the list that was imported as %s", name);
    result = save_history(job, name, &archive);
    return result == PZL_DONE ? save(&compilation, name, out) : result;
}

static bool names_a_large_list(const pzl_node *argument)
{
    return strcmp(pzl_text(argument), ENGLISH) == 0 || strcmp(pzl_text(argument), KOREAN) == 0;
}

pzl_result dict_import(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    size_t large = 0;
    for (size_t i = 1; i < pzl_count(arguments); i++)
        large += names_a_large_list(pzl_item(arguments, i));
    if (large == 0 && pzl_count(arguments) > 1)
        return import_files(job, arguments, out);
    if (large + 1 < pzl_count(arguments) || pzl_option_given(job, "name"))
        return pzl_usage(job, "import files, with --name if you wish, apart from " ENGLISH " and " KOREAN);
    pzl_result result = large == 0 ? import_whatever_there_is(job, out) : PZL_DONE;
    for (size_t i = 1; i < pzl_count(arguments) && result == PZL_DONE; i++) {
        bool english = strcmp(pzl_text(pzl_item(arguments, i)), ENGLISH) == 0;
        result = english ? import_english(job, true, out) : import_korean(job, true, out);
    }
    return result;
}

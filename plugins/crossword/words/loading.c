#include "loading.h"

#include "../dict/offensive.h"
#include "reader.h"

#include <string.h>

static const char default_list[] = "english-large";
static const char fallback_list[] = "english";

struct selection {
    const char *name; /* NULL for the lists of --dict */
    bool drop_offensive;
};

/* Where the list of this name is kept, or NULL. A shipped list cannot be hidden by an imported one. */
static const char *find_installed(pzl_job *job, const char *name, pzl_origin *origin)
{
    if (name[0] == '\0' || strpbrk(name, "/."))
        return NULL;
    *origin = PZL_SHIPPED;
    const char *file = pzl_format(job, "dicts/%s.csv", name);
    if (pzl_exists(job, *origin, file))
        return file;
    *origin = PZL_USER_DATA;
    file = pzl_format(job, "dicts/%s.tsv", name);
    return pzl_exists(job, *origin, file) ? file : NULL;
}

bool words_installed(pzl_job *job, const char *name)
{
    pzl_origin origin;
    return find_installed(job, name, &origin) != NULL;
}

static const char *nth_name(pzl_job *job, const char *only_name, size_t index)
{
    if (only_name)
        return index == 0 ? only_name : NULL;
    if (index > 0 || pzl_option_given(job, "dict"))
        return pzl_option_nth(job, "dict", index);
    return words_installed(job, default_list) ? default_list : fallback_list;
}

static const char *joined_names(pzl_job *job, const char *only_name)
{
    pzl_buffer *names = pzl_buffer_new(job);
    const char *name;
    for (size_t i = 0; (name = nth_name(job, only_name, i)); i++)
        pzl_print(names, "%s%s", i ? " + " : "", name);
    return pzl_buffer_text(names);
}

const char *words_name(pzl_job *job)
{
    return joined_names(job, NULL);
}

static pzl_result open_list(pzl_job *job, const char *name, pzl_input **input)
{
    pzl_origin origin;
    const char *file = find_installed(job, name, &origin);
    if (!file && !pzl_exists(job, PZL_PATH, name)) {
        if (strcmp(name, "english-large") == 0 || strcmp(name, "korean-large") == 0)
            return pzl_usage(job, "the word list %s has not been imported yet: run `pzl dict import`", name);
        return pzl_usage(job, "%s: there is no such file, and `pzl list` has no word list of that name", name);
    }
    *input = file ? pzl_open(job, origin, file) : pzl_open(job, PZL_PATH, name);
    return *input ? PZL_DONE : pzl_failure(job);
}

static enum word_verdict exclude_entry(void *list, const struct word_entry *entry, size_t line)
{
    (void)line;
    return word_list_exclude(list, entry->spelling, entry->spelling_size);
}

static pzl_result exclude_each(struct word_list *list, const char *words, const char *separators)
{
    while (*words) {
        size_t size = strcspn(words, separators);
        if (word_list_exclude(list, words, size) == WORD_NO_MEMORY)
            return PZL_NO_MEMORY;
        words += size + (words[size] != '\0');
    }
    return PZL_DONE;
}

/* A mistyped path must not pass for a word, or its words would be let in without a sign. A list's name alone is a word,
 * since FLOWERS and PLACES are. */
static pzl_result exclude(pzl_job *job, struct word_list *list, const char *value)
{
    if (!strpbrk(value, "/.") && (!pzl_exists(job, PZL_PATH, value) || words_installed(job, value))) {
        const char *words = pzl_recast(job, value, strlen(value), 0);
        return words ? exclude_each(list, words, ",") : PZL_NO_MEMORY;
    }
    pzl_input *input = NULL;
    pzl_result result = open_list(job, value, &input);
    return result == PZL_DONE
               ? words_read_as(job, input, &(struct word_reading){.visit = exclude_entry, .context = list})
               : result;
}

static void release_list(void *list)
{
    word_list_free(list);
}

static struct word_list *new_list(pzl_job *job)
{
    struct word_list *list = word_list_create(pzl_option_given(job, "fold-accents"));
    return list && pzl_defer(job, release_list, list) ? list : NULL;
}

static const struct word_list *offensive_list(pzl_job *job)
{
    struct word_list *list = new_list(job);
    for (const char *word = offensive_words(); list && *word; word = strchr(word, '\n') + 1) {
        struct word_entry entry = {.spelling = word, .spelling_size = strcspn(word, "\n"), .score = WORD_NO_SCORE};
        if (word_list_add(list, &entry) == WORD_NO_MEMORY)
            return NULL;
    }
    return list && word_list_finish(list) ? list : NULL;
}

static bool is_own(pzl_job *job, const char *name)
{
    pzl_origin origin;
    bool compiled = strcmp(name, "english-large") == 0 || strcmp(name, "korean-large") == 0;
    return !compiled && !(find_installed(job, name, &origin) && origin == PZL_SHIPPED);
}

/* `unnamed` is set if the user's own words may be dropped as offensive without a warning for each. */
static pzl_result add_list(pzl_job *job, const struct selection *selection, struct word_list *list, const char *name,
                           bool *unnamed)
{
    size_t size_before = word_list_size(list);
    struct word_reading reading = {.list = list, .installed = words_installed(job, name)};
    reading.chosen_columns = !reading.installed && (selection->name || !pzl_option_given(job, "words"));
    pzl_input *input = NULL;
    pzl_result result = open_list(job, name, &input);
    if (result == PZL_DONE && selection->drop_offensive && is_own(job, name)) {
        if (reading.installed || !words_are_few(input))
            *unnamed = true;
        else if (!(reading.offensive = offensive_list(job)))
            return PZL_NO_MEMORY;
    }
    if (result == PZL_DONE)
        result = words_read_as(job, input, &reading);
    if (result == PZL_DONE && word_list_size(list) == size_before)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = name), "the word list has no words");
    return result;
}

static void note_kept_out(pzl_job *job, const struct selection *selection, const struct word_list *list)
{
    size_t count = 0;
    for (size_t length = 1; length <= WORD_MAX_LENGTH; length++)
        count += word_list_kept_out(list, length);
    if (count > 0)
        pzl_note(job, "%zu of the words of %s %s left out as offensive%s; --allow-offensive keeps such words", count,
                 joined_names(job, selection->name), count == 1 ? "is" : "are",
                 pzl_option_given(job, "exclude") ? " or by --exclude" : "");
}

static pzl_result build_list(pzl_job *job, const void *context, const void **built)
{
    const struct selection *selection = context;
    struct word_list *list = new_list(job);
    if (!list)
        return PZL_NO_MEMORY;
    pzl_result result = selection->drop_offensive ? exclude_each(list, offensive_words(), "\n") : PZL_DONE;
    bool unnamed = false;
    const char *value;
    for (size_t i = 0; result == PZL_DONE && (value = nth_name(job, selection->name, i)); i++)
        result = add_list(job, selection, list, value, &unnamed);
    for (size_t i = 0; result == PZL_DONE && (value = pzl_option_nth(job, "exclude", i)); i++)
        result = exclude(job, list, value);
    if (result == PZL_DONE && !word_list_finish(list))
        result = PZL_NO_MEMORY;
    if (result == PZL_DONE && unnamed)
        note_kept_out(job, selection, list);
    *built = list;
    return result;
}

pzl_result words_load_named(pzl_job *job, const char *name, enum word_use use, const struct word_list **list)
{
    struct selection selection = {name, use == WORDS_TO_PLACE && !pzl_option_given(job, "allow-offensive")};
    const char *key = pzl_format(job, "crossword words %d %s", selection.drop_offensive, joined_names(job, name));
    const void *built = NULL;
    pzl_result result = key[0] ? pzl_cached(job, key, build_list, &selection, &built) : PZL_NO_MEMORY;
    *list = built;
    return result;
}

pzl_result words_load(pzl_job *job, enum word_use use, const struct word_list **list)
{
    return words_load_named(job, NULL, use, list);
}

#include "dict/history.h"

#include "dict/actions.h"
#include "dict/source.h"
#include "edit/places.h"
#include "fill/clues.h"
#include "verify/checks.h"

#include <stdlib.h>
#include <string.h>

enum field { ANSWER, CLUE, DATE, FILE_NAME, ENTRY, TITLE, FIELDS };
static const char *const field_names[FIELDS] = {"word", "clue", "date", "file", "entry", "title"};

/* Deeper than this, a folder is likely to hold a link to itself. */
enum { DEEPEST_FOLDER = 16, BEST_SCORE = 100 };

struct use {
    const char *fields[FIELDS];
};

struct uses {
    struct use *items;
    size_t count, capacity;
};

/* ---- Importing ---- */

static void append_uses(const struct crossword *puzzle, const char *path, pzl_buffer *out)
{
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        if (!entry->number || !entry_is_full(puzzle, entry) || is_variety(puzzle))
            continue;
        bool has_own_clue = entry->clue && entry->clue->part_count == 1 && !is_pointer(puzzle, entry->clue, NULL);
        const char *clue =
            has_own_clue && entry->clue->text.plain ? crossword_unstyled(puzzle->job, entry->clue->text) : "";
        size_t wording = 0;
        const char *enumeration = crossword_trailing_enumeration(puzzle->job, clue, &wording);
        if (enumeration && crossword_enumeration_total(enumeration) == entry->length)
            clue = pzl_format(puzzle->job, "%.*s", (int)wording, clue);
        struct use use = {{crossword_bare_letters(puzzle->job, crossword_entry_answer(puzzle, entry)), clue,
                           puzzle->fields[CROSSWORD_DATE].plain, path, short_entry_name(puzzle, entry),
                           puzzle->fields[CROSSWORD_TITLE].plain}};
        for (enum field field = ANSWER; field < FIELDS; field++) {
            const char *text = use.fields[field] ? use.fields[field] : "";
            pzl_append_text(out, pzl_recast(puzzle->job, text, strlen(text), PZL_PRINTABLE));
            pzl_append_text(out, field + 1 < FIELDS ? "\t" : "\n");
        }
    }
}

struct file_reading {
    const char *path;
    struct archive *archive;
};

static pzl_result read_file(pzl_job *job, size_t task, void *context)
{
    (void)task;
    const struct file_reading *reading = context;
    pzl_node *documents = pzl_put_list(pzl_document(job), "puzzles");
    pzl_result result = pzl_skim_puzzles(job, reading->path, documents);
    size_t before = reading->archive->puzzles;
    for (size_t i = 0; i < pzl_count(documents) && result == PZL_DONE; i++) {
        if (!crossword_same_text(pzl_text(pzl_get(pzl_item(documents, i), "type")), "crossword"))
            continue;
        const struct crossword *puzzle = crossword_read(job, pzl_item(documents, i));
        if (!puzzle)
            return pzl_failure(job);
        append_uses(puzzle, reading->path, reading->archive->uses);
        reading->archive->puzzles++;
    }
    reading->archive->skipped += reading->archive->puzzles == before;
    return result;
}

/* Each file is read in a task, whose memory ends with it. */
static pzl_result read_path(pzl_job *job, const char *path, size_t depth, struct archive *archive)
{
    const char *const *names = pzl_folder(job, PZL_PATH, path);
    if (!names)
        return pzl_parallel(job, 1, read_file, &(struct file_reading){path, archive}, NULL);
    pzl_result result = PZL_DONE;
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (; *names && result == PZL_DONE && depth < DEEPEST_FOLDER; names++) {
        pzl_progress(job, -1, "%zu puzzles read", archive->puzzles);
        if ((*names)[strlen(*names) - 1] != '~')
            result = read_path(job, pzl_format(job, "%s%s%s", path, slash, *names), depth + 1, archive);
    }
    return pzl_checked(job, result);
}

pzl_result archive_read(pzl_job *job, const char *path, struct archive *archive)
{
    return read_path(job, path, 0, archive);
}

bool holds_puzzles(pzl_job *job, const char *path)
{
    static const char suffixes[] = " .puz .ipuz .jpz .xd .exolve .cfp .xpf .yaml .yml .json ";
    const char *dot = strrchr(path, '.');
    return pzl_folder(job, PZL_PATH, path) || (dot && strstr(suffixes, pzl_format(job, " %s ", dot)));
}

/* Cuts the text up in place. */
static bool read_uses(pzl_job *job, char *text, struct uses *uses)
{
    for (char *line = source_line(&text); line; line = source_line(&text)) {
        uses->items = pzl_grow(job, uses->items, uses->count, &uses->capacity, sizeof *uses->items);
        if (!uses->items)
            return false;
        for (enum field field = ANSWER; field < FIELDS; field++) {
            uses->items[uses->count].fields[field] = line;
            line += strcspn(line, "\t");
            if (*line)
                *line++ = '\0';
        }
        uses->count++;
    }
    return true;
}

/* The latest use of an answer comes first: by date, and then by its place in the folder. */
static int by_answer_and_age(const void *one, const void *other)
{
    const struct use *left = one;
    const struct use *right = other;
    int order = strcmp(left->fields[ANSWER], right->fields[ANSWER]);
    order = order ? order : strcmp(right->fields[DATE], left->fields[DATE]);
    return order ? order
                 : (left->fields[ANSWER] < right->fields[ANSWER]) - (left->fields[ANSWER] > right->fields[ANSWER]);
}

pzl_result archive_add_words(pzl_job *job, const struct archive *archive, struct word_list *words)
{
    struct uses uses = {0};
    char *text = pzl_recast(job, pzl_buffer_text(archive->uses), pzl_buffer_length(archive->uses), 0);
    if (!text || !read_uses(job, text, &uses))
        return PZL_NO_MEMORY;
    if (uses.count > 0)
        qsort(uses.items, uses.count, sizeof *uses.items, by_answer_and_age);
    for (size_t first = 0, end = 0; first < uses.count; first = end) {
        const char *answer = uses.items[first].fields[ANSWER];
        const char *clue = "";
        for (; end < uses.count && strcmp(uses.items[end].fields[ANSWER], answer) == 0; end++)
            clue = *clue ? clue : uses.items[end].fields[CLUE];
        size_t score = WORD_DEFAULT_SCORE + end - first - 1;
        struct word_entry entry = {answer, strlen(answer), clue, strlen(clue),
                                   score < BEST_SCORE ? (int)score : BEST_SCORE};
        if (word_list_add(words, &entry) == WORD_NO_MEMORY)
            return PZL_NO_MEMORY;
    }
    return PZL_DONE;
}

/* ---- Asking ---- */

static pzl_result load_history(pzl_job *job, const char *file, struct uses *uses)
{
    pzl_input *input = pzl_open(job, PZL_USER_DATA, pzl_format(job, "dicts/%s", file));
    char *text = input ? pzl_read_text(input, NULL) : NULL;
    return text && read_uses(job, text, uses) ? PZL_DONE : pzl_failure(job);
}

/* Those of --dict, or else all that there are. */
static pzl_result load_histories(pzl_job *job, struct uses *uses)
{
    pzl_result result = PZL_DONE;
    const char *name;
    for (size_t i = 0; result == PZL_DONE && (name = pzl_option_nth(job, "dict", i)); i++) {
        if (strchr(name, '/') || !pzl_exists(job, PZL_USER_DATA, pzl_format(job, "dicts/%s.history", name)))
            return pzl_usage(job, "no puzzles were imported as %s; run `pzl dict import FOLDER`", name);
        result = load_history(job, pzl_format(job, "%s.history", name), uses);
    }
    const char *const *files = pzl_option_given(job, "dict") ? NULL : pzl_folder(job, PZL_USER_DATA, "dicts");
    for (; files && *files && result == PZL_DONE; files++)
        if (strrchr(*files, '.') && strcmp(strrchr(*files, '.'), ".history") == 0)
            result = load_history(job, *files, uses);
    if (result == PZL_DONE && uses->count == 0)
        return pzl_usage(job, "no puzzles have been imported; run `pzl dict import FOLDER`");
    return result;
}

static void print_use(pzl_job *job, const struct use *use, pzl_buffer *out)
{
    pzl_node *line = pzl_option_given(job, "json") ? pzl_document(job) : NULL;
    for (enum field field = ANSWER; field < FIELDS; field++) {
        const char *text = use->fields[field];
        if (line)
            pzl_put_text(line, field_names[field], *text ? text : NULL);
        else
            pzl_print(out, "%s%s", field == ANSWER ? "" : "\t", text);
    }
    if (line)
        pzl_append_json(out, line);
    pzl_discard(line);
    pzl_append_text(out, "\n");
}

static size_t skip_to_letter(const char **text, uint32_t *code_point)
{
    size_t size = 0;
    while ((size = pzl_code_point(*text, code_point)) && !pzl_is_alphanumeric(*code_point))
        *text += size;
    return size;
}

/* Nearly all of a million clues differ at their first letter, and so need no copy. */
static bool has_letters(pzl_job *job, const char *clue, const char *letters)
{
    enum { LAST_ASCII = 0x7F, CASE_BIT = 0x20 };
    const char *own = clue;
    const char *wanted = letters;
    uint32_t left = 0;
    uint32_t right = 0;
    for (size_t size; (size = skip_to_letter(&own, &left)) && left <= LAST_ASCII; own += size, wanted++)
        if (!pzl_code_point(wanted, &right) || (left | CASE_BIT) != (right | CASE_BIT))
            return false;
    if (*own && *wanted && strcmp(crossword_bare_letters(job, clue), letters) == 0)
        return true;
    return !*own && !*wanted;
}

pzl_result dict_history(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    pzl_buffer *query = pzl_buffer_new(job);
    for (size_t i = 1; i < pzl_count(arguments); i++)
        pzl_append_text(query, pzl_text(pzl_item(arguments, i)));
    const char *letters = crossword_bare_letters(job, pzl_buffer_text(query));
    if (!*letters)
        return pzl_checked(job, pzl_usage(job, "give an answer or a clue, as in: pzl dict history OREO"));
    struct uses uses = {0};
    pzl_result result = load_histories(job, &uses);
    if (result != PZL_DONE)
        return result;
    size_t found = 0;
    for (size_t i = 0; i < uses.count; i++)
        if (strcmp(uses.items[i].fields[ANSWER], letters) == 0 || has_letters(job, uses.items[i].fields[CLUE], letters))
            uses.items[found++] = uses.items[i];
    if (found == 0)
        return pzl_error(job, NULL, "no-solution", "that has not run before, as an answer or as a clue");
    qsort(uses.items, found, sizeof *uses.items, by_answer_and_age);
    for (size_t i = 0; i < found; i++)
        print_use(job, &uses.items[i], out);
    return PZL_DONE;
}

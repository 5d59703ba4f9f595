/* The kind of puzzle, its title and other fields, and the keys at the top that the model does not know. */
#include "file.h"

#include <string.h>

#define VERSION "http://ipuz.org/v2"
#define CROSSWORD_KIND "ipuz.org/crossword"
#define DIAGRAMLESS_KIND CROSSWORD_KIND "/diagramless"

/* ipuz itself has no key for a language, so it is the one that libipuz added. */
#define LOCALE "org.libipuz:locale"

#define GRID_AND_CLUE_KEYS "dimensions puzzle solution saved clues"
#define SPELLING_KEYS "origin styles block empty showenumerations"
#define SECRET_KEYS "answer answers checksum"

enum { MONTHS = 12 };

static const char *key_of(enum crossword_field field)
{
    return field == CROSSWORD_LANGUAGE ? LOCALE : crossword_field_name(field);
}

static bool is_html(enum crossword_field field)
{
    return field != CROSSWORD_LANGUAGE && field != CROSSWORD_DATE && field != CROSSWORD_URL;
}

/* ---- Kinds ---- */

/* Some writers give one kind as a string. */
static const char *kind_at(const pzl_node *kinds, size_t index)
{
    if (pzl_kind_of(kinds) != PZL_LIST)
        return index == 0 ? ipuz_scalar(kinds) : NULL;
    const char *kind = ipuz_scalar(pzl_item(kinds, index));
    return kind || index >= pzl_count(kinds) ? kind : "";
}

static const char *find_kind(const pzl_node *kinds, const char *part)
{
    for (size_t i = 0; kind_at(kinds, i); i++) {
        if (strcasestr(kind_at(kinds, i), part))
            return kind_at(kinds, i);
    }
    return NULL;
}

static bool is_kind(const char *kind, const char *name)
{
    const char *found = strstr(kind, name);
    return found && (found[strlen(name)] == '#' || !found[strlen(name)]);
}

pzl_result ipuz_check_kind(const struct ipuz_file *file)
{
    const pzl_node *kinds = pzl_get(file->root, "kind");
    if (find_kind(kinds, "/coded") || find_kind(kinds, "/codeword"))
        return pzl_error(file->job, kinds, "malformed", "this is a codeword puzzle, not a crossword with clues");
    const char *first = kind_at(kinds, 0);
    if (!first || find_kind(kinds, CROSSWORD_KIND))
        return PZL_DONE;
    const char *slash = strrchr(first, '/');
    const char *name = slash ? slash + 1 : first;
    return pzl_error(file->job, kinds, "malformed", "this ipuz file is of the kind '%.*s', not a crossword",
                     (int)strcspn(name, "#"), name);
}

static void read_kinds(struct crossword *puzzle, const pzl_node *kinds)
{
    pzl_node *others = NULL;
    for (size_t i = 0; kind_at(kinds, i); i++) {
        const char *kind = kind_at(kinds, i);
        if (is_kind(kind, DIAGRAMLESS_KIND)) {
            puzzle->diagramless = true;
        } else if (!is_kind(kind, CROSSWORD_KIND)) {
            if (!others)
                others =
                    pzl_put_list(crossword_kept_store(puzzle, &puzzle->node, IPUZ, CROSSWORD_KEPT_CONTENT), "kind");
            pzl_put_text(others, NULL, kind);
        }
    }
}

static void write_kinds(const struct ipuz_file *file, const pzl_node *others)
{
    pzl_node *kinds = pzl_put_list(file->root, "kind");
    pzl_put_format(kinds, NULL, "http://%s#1", file->puzzle->diagramless ? DIAGRAMLESS_KIND : CROSSWORD_KIND);
    for (size_t i = 0; kind_at(others, i); i++)
        pzl_put_text(kinds, NULL, kind_at(others, i));
}

/* ---- Dates and languages ---- */

/* Whether a text follows a pattern in which 9 stands for any digit. */
static bool follows(const char *text, const char *pattern)
{
    for (; *pattern; text++, pattern++) {
        if (*pattern == '9' ? *text < '0' || *text > '9' : *text != *pattern)
            return false;
    }
    return !*text;
}

static const char *iso_date(pzl_job *job, const char *date)
{
    if (follows(date, "9/99/9999") || follows(date, "9/9/9999"))
        date = pzl_format(job, "0%s", date);
    if (follows(date, "99/9/9999"))
        date = pzl_format(job, "%.3s0%s", date, date + strlen("mm/"));
    if (!follows(date, "99/99/9999") || (date[0] - '0') * 10 + (date[1] - '0') > MONTHS)
        return date;
    return pzl_format(job, "%s-%.2s-%.2s", date + strlen("mm/dd/"), date, date + strlen("mm/"));
}

static const char *american_date(pzl_job *job, const char *date)
{
    if (!follows(date, "9999-09-99") && !follows(date, "9999-19-99"))
        return date;
    return pzl_format(job, "%.2s/%s/%.4s", date + strlen("yyyy-"), date + strlen("yyyy-mm-"), date);
}

/* The language en-GB is the locale en_GB. */
static const char *with_joiner(pzl_job *job, const char *name, char joiner)
{
    size_t length = strcspn(name, "-_");
    return name[length] ? pzl_format(job, "%.*s%c%s", (int)length, name, joiner, name + length + 1) : name;
}

/* ---- Fields ---- */

static bool read_field(const struct ipuz_file *file, const char *key, const pzl_node *value)
{
    enum crossword_field field = 0;
    while (field < CROSSWORD_FIELDS && strcmp(key, key_of(field)) != 0)
        field++;
    const char *text = ipuz_scalar(value);
    if (field == CROSSWORD_FIELDS || !text)
        return field < CROSSWORD_FIELDS && pzl_kind_of(value) == PZL_NULL;
    if (field == CROSSWORD_LANGUAGE && strcmp(text, "C") == 0)
        return true;
    if (field == CROSSWORD_LANGUAGE)
        text = with_joiner(file->job, text, '-');
    if (field == CROSSWORD_DATE)
        text = iso_date(file->job, text);
    file->puzzle->fields[field] = is_html(field) ? ipuz_read_html(file, value) : (struct crossword_text){.plain = text};
    return true;
}

static bool has_enumerations(const struct crossword *puzzle)
{
    for (size_t list = 0; list < puzzle->list_count; list++) {
        for (size_t i = 0; i < puzzle->lists[list].count; i++) {
            if (puzzle->lists[list].clues[i].enumeration)
                return true;
        }
    }
    return false;
}

/* Whether the writer would say the same without being told. */
static bool is_usual(const struct crossword *puzzle, const char *key, const pzl_node *value)
{
    const char *text = ipuz_scalar(value);
    if (strcmp(key, "showenumerations") == 0)
        return pzl_bool(value, false) == has_enumerations(puzzle);
    if (strcmp(key, "block") == 0)
        return !text || strcmp(text, "#") == 0;
    if (strcmp(key, "empty") == 0)
        return !text || strcmp(text, "0") == 0;
    return crossword_is_key("version kind " GRID_AND_CLUE_KEYS, key);
}

void ipuz_read_fields(struct ipuz_file *file)
{
    struct crossword *puzzle = file->puzzle;
    read_kinds(puzzle, pzl_get(file->root, "kind"));
    for (size_t i = 0; i < pzl_count(file->root); i++) {
        const char *key = pzl_key(file->root, i);
        const pzl_node *value = pzl_item(file->root, i);
        if (is_usual(puzzle, key, value) || read_field(file, key, value))
            continue;
        enum crossword_kept_kind kind =
            crossword_is_key(SECRET_KEYS, key) ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT;
        if (crossword_is_key(SPELLING_KEYS, key))
            kind = CROSSWORD_KEPT_SPELLING;
        pzl_put_copy(crossword_kept_store(puzzle, &puzzle->node, IPUZ, kind), key, value);
    }
}

static void write_field(const struct ipuz_file *file, enum crossword_field field)
{
    struct crossword_text text = file->puzzle->fields[field];
    if (!text.plain || !*text.plain)
        return;
    if (field == CROSSWORD_LANGUAGE)
        text.plain = with_joiner(file->job, text.plain, '_');
    if (field == CROSSWORD_DATE)
        text.plain = american_date(file->job, text.plain);
    if (is_html(field))
        ipuz_put_html(file, file->root, key_of(field), text);
    else
        pzl_put_text(file->root, key_of(field), text.plain);
}

void ipuz_write_fields(struct ipuz_file *file)
{
    const struct crossword *puzzle = file->puzzle;
    const pzl_node *spelling = crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING);
    const pzl_node *content = crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_CONTENT);
    pzl_put_text(file->root, "version", VERSION);
    write_kinds(file, pzl_get(content, "kind"));
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++)
        write_field(file, field);
    if (has_enumerations(puzzle) || pzl_has(spelling, "showenumerations"))
        pzl_put_bool(file->root, "showenumerations", pzl_bool(pzl_get(spelling, "showenumerations"), true));
    if (pzl_has(spelling, "origin"))
        pzl_put_copy(file->root, "origin", pzl_get(spelling, "origin"));
    ipuz_put_kept(file->root, content, "block empty " GRID_AND_CLUE_KEYS);
    ipuz_put_kept(file->root, crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_SECRET),
                  "block empty " GRID_AND_CLUE_KEYS);
    if (file->styles)
        pzl_put_copy(file->root, "styles", file->styles);
}

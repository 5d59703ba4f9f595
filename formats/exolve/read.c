/* Reading Exolve: the metadata, the options, and what is only kept to be written back. */
#include "reader.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static pzl_node *kept(const struct exolve_reader *reader, enum crossword_kept_kind kind)
{
    return crossword_kept_store(reader->puzzle, &reader->puzzle->node, EXOLVE, kind);
}

static bool refuse_other_kinds(const struct exolve_reader *reader)
{
    const struct exolve_section *section = exolve_section(reader, "3d");
    return !section ||
           crossword_lines_reject(&reader->lines, section->line,
                                  "this is a three-dimensional crossword (exolve-3d), which pzl does not read");
}

/* What must be known before the grid can be read. */
static void read_alphabet(struct exolve_reader *reader)
{
    for (size_t i = 0; i < reader->count; i++) {
        const struct exolve_section *section = &reader->sections[i];
        const char *value = section->value;
        if (strcmp(section->name, "language") == 0) {
            const char *last = strrchr(value, ' ');
            long codes = last ? strtol(last, NULL, 10) : 0;
            reader->spaced_cells |= codes > 1 || (codes == 0 && strcasestr(value, " devanagari"));
        } else if (strcmp(section->name, "option") == 0) {
            reader->spaced_cells |= strstr(value, "rebus-cells") != NULL;
            reader->zero_allowed |= strstr(value, "allow-digits") != NULL;
            for (const char *at = value; (at = strstr(at, "allow-chars:")); at += strcspn(at, " "))
                reader->zero_allowed |= memchr(at, '0', strcspn(at, " ")) != NULL;
        }
    }
}

/* A line's end is a space in HTML, which after <br> would only indent the next line. */
static const char *flow(const struct exolve_reader *reader, const struct exolve_section *section, bool with_body)
{
    pzl_buffer *html = pzl_buffer_new(reader->lines.job);
    pzl_append_text(html, section->value);
    for (size_t i = section->body.first; with_body && i < section->body.end; i++) {
        size_t length = pzl_buffer_length(html);
        bool broken =
            length >= strlen("<br>") && crossword_line_starts(pzl_buffer_text(html) + length - strlen("<br>"), "<br>");
        if (*reader->lines.items[i])
            pzl_print(html, "%s%s", length && !broken ? " " : "", reader->lines.items[i]);
    }
    return pzl_buffer_text(html);
}

static void read_fields(const struct exolve_reader *reader)
{
    static const struct {
        const char *section;
        enum crossword_field field;
        bool long_text;
    } fields[] = {{"title", CROSSWORD_TITLE, false},         {"setter", CROSSWORD_AUTHOR, false},
                  {"copyright", CROSSWORD_COPYRIGHT, false}, {"preamble", CROSSWORD_NOTES, true},
                  {"prelude", CROSSWORD_NOTES, true},        {"explanations", CROSSWORD_EXPLANATION, true}};
    struct crossword *puzzle = reader->puzzle;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const struct exolve_section *section = exolve_section(reader, fields[i].section);
        enum crossword_field field = fields[i].field;
        if (!section || puzzle->fields[field].plain)
            continue;
        const char *html = flow(reader, section, fields[i].long_text);
        if (field == CROSSWORD_COPYRIGHT && reader->signed_copyright)
            html = pzl_format(puzzle->job, EXOLVE_SIGN " %s", html);
        puzzle->fields[field] = exolve_read_html(puzzle, &puzzle->node, crossword_field_name(field), html,
                                                 field == CROSSWORD_EXPLANATION ? EXOLVE_SECRET : 0, section->line + 1);
    }
}

static void read_language(const struct exolve_reader *reader, char *value)
{
    char *script = value + strcspn(value, CROSSWORD_BLANKS);
    if (*script)
        pzl_put_text(kept(reader, CROSSWORD_KEPT_SPELLING), "language", value);
    *script = '\0';
    reader->puzzle->fields[CROSSWORD_LANGUAGE].plain = value;
}

/* The options that say what a cell may hold follow from the answers, so other formats lose nothing with them. */
static void read_options(const struct exolve_reader *reader, char *value)
{
    char *rest;
    for (const char *option = strtok_r(value, CROSSWORD_BLANKS, &rest); option;
         option = strtok_r(NULL, CROSSWORD_BLANKS, &rest)) {
        bool alphabet = crossword_line_starts(option, "allow-") || strcmp(option, "rebus-cells") == 0;
        if (alphabet || strcmp(option, "ignore-unclued") == 0)
            crossword_kept_add(kept(reader, CROSSWORD_KEPT_SPELLING), "option", option);
        else
            crossword_kept_add(kept(reader, CROSSWORD_KEPT_CONTENT), "option", option);
    }
}

/* Says whether a line of exolve-relabel was the heading of a list. */
static bool read_heading(const struct exolve_reader *reader, const char *line)
{
    static const char *const keys[CROSSWORD_DIRECTIONS] = {"across-label:", "down-label:"};
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        if (crossword_line_starts(line, keys[direction])) {
            const char *heading = crossword_from_html(reader->lines.job, line + strlen(keys[direction]), NULL).plain;
            reader->puzzle->lists[direction].heading = heading;
            return true;
        }
    }
    return false;
}

static void keep_section(const struct exolve_reader *reader, const struct exolve_section *section)
{
    bool relabel = strcmp(section->name, "relabel") == 0;
    pzl_buffer *text = pzl_buffer_new(reader->lines.job);
    pzl_append_text(text, section->value);
    for (size_t i = section->body.first; i < section->body.end; i++)
        if (*reader->lines.items[i] && !(relabel && read_heading(reader, reader->lines.items[i])))
            pzl_print(text, "\n%s", reader->lines.items[i]);
    if (relabel && pzl_buffer_length(text) == 0)
        return;
    bool secret = crossword_is_key("nina question submit solution", section->name);
    crossword_kept_add(kept(reader, secret ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT),
                       pzl_format(reader->lines.job, EXOLVE_PREFIX "%s", section->name), pzl_buffer_text(text));
}

static bool read_section(struct exolve_reader *reader, const struct exolve_section *section)
{
    const char *name = section->name;
    if (crossword_is_key("across down nodir", name))
        return exolve_read_clues(reader, section);
    if (crossword_is_key("colour color", name))
        return exolve_read_colour(reader, section);
    if (strcmp(name, "alternatives") == 0)
        return exolve_read_alternatives(reader, section);
    if (strcmp(name, "id") == 0)
        pzl_put_text(kept(reader, CROSSWORD_KEPT_SPELLING), "id", section->value);
    else if (strcmp(name, "language") == 0)
        read_language(reader, section->value);
    else if (strcmp(name, "option") == 0)
        read_options(reader, section->value);
    else if (!crossword_is_key(EXOLVE_READ_SECTIONS, name))
        keep_section(reader, section);
    return true;
}

static bool read_puzzle(struct exolve_reader *reader)
{
    read_alphabet(reader);
    if (!refuse_other_kinds(reader) || !exolve_read_grid(reader))
        return false;
    read_fields(reader);
    for (size_t i = 0; i < reader->count; i++)
        if (!read_section(reader, &reader->sections[i]))
            return false;
    const struct exolve_section *across = exolve_section(reader, "across");
    const struct exolve_section *down = exolve_section(reader, "down");
    if (across && down && down < across)
        pzl_put_bool(kept(reader, CROSSWORD_KEPT_SPELLING), "down-first", true);
    return exolve_settle_clues(reader);
}

pzl_result exolve_read(pzl_job *job, pzl_input *input)
{
    struct crossword_lines lines;
    pzl_result result = crossword_lines_read(job, input, &lines);
    if (result != PZL_DONE)
        return result;
    size_t next = exolve_find_begin(&lines, 0);
    if (next == lines.count)
        return pzl_error(job, NULL, "malformed", "there is no line exolve-begin");
    /* A page may hold several puzzles. */
    for (; next < lines.count && result == PZL_DONE; next = exolve_find_begin(&lines, next)) {
        struct exolve_reader reader = {.lines = lines, .begin = next};
        if (!exolve_find_sections(&reader, &next))
            return pzl_failure(job);
        if (read_puzzle(&reader))
            result = crossword_emit(reader.puzzle);
        else
            result = pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_emit(job, NULL);
    }
    return result;
}

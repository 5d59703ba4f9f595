/* Finding a puzzle in a file or a page, and cutting it into sections. */
#include "reader.h"

#include <ctype.h>
#include <string.h>

#define BEGIN EXOLVE_PREFIX "begin"
#define NO_BREAK_SPACE "\u00A0" /* text that was copied from a page is often indented with these */

/* Another format that holds a whole puzzle in its notes is certain of itself, and so wins over a page. */
enum { PROBE_IN_PAGE = 90 };

/* A line begins a puzzle if it has nothing else, or has before it only the opening of a script's string or a tag. */
static bool is_begin(const char *line, const char *word)
{
    const char *after = word + strlen(BEGIN);
    after += strspn(after, CROSSWORD_BLANKS NO_BREAK_SPACE ":");
    while (word > line && strchr(CROSSWORD_BLANKS NO_BREAK_SPACE, word[-1]))
        word--;
    return (!*after || strchr("\n#", *after)) && (word == line || strchr("\n`>", word[-1]));
}

static const char *find_begin(const char *text)
{
    for (const char *at = text; (at = strstr(at, BEGIN)); at++)
        if (is_begin(text, at))
            return at;
    return NULL;
}

int exolve_probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    const char *begin = find_begin(text);
    if (!begin)
        return PZL_PROBE_NO;
    const char *first = text + strspn(text, CROSSWORD_BLANKS NO_BREAK_SPACE "\n");
    while (*first == '#' || *first == '=') {
        first = crossword_line_after(first);
        first += strspn(first, CROSSWORD_BLANKS "\n");
    }
    if (first == begin)
        return PZL_PROBE_CERTAIN;
    /* A manual shows its examples between fences, and an example is not what the file is. */
    if (!strstr(begin, EXOLVE_PREFIX "grid") || memmem(text, begin - text, "\n```", strlen("\n```")))
        return PZL_PROBE_NO;
    return text[strspn(text, CROSSWORD_BLANKS "\n")] == '<' ? PROBE_IN_PAGE : PZL_PROBE_PERHAPS;
}

size_t exolve_find_begin(const struct crossword_lines *lines, size_t index)
{
    while (index < lines->count && !find_begin(lines->items[index]))
        index++;
    return index;
}

/* Whether the last thing to open before the puzzle is a script's template string. */
static bool is_in_script(const struct exolve_reader *reader)
{
    for (size_t i = reader->begin + 1; i-- > 0;) {
        const char *line = reader->lines.items[i];
        const char *quote = strrchr(line, '`');
        if (quote)
            return !strpbrk(quote, ");") && !crossword_line_starts(line, "```");
        if (strchr(line, '<') || (i < reader->begin && strstr(line, EXOLVE_PREFIX "end")))
            break;
    }
    return false;
}

static void undo_script_escapes(char *line)
{
    char *end = line;
    for (const char *at = line; *at; at++) {
        at += *at == '\\' && at[1] && strchr("\\`$/'\"", at[1]);
        *end++ = *at;
    }
    *end = '\0';
}

/* As JavaScript's trim() does it. */
static char *trim(char *text)
{
    size_t size = strlen(NO_BREAK_SPACE);
    for (text = crossword_line_trim(text); strncmp(text, NO_BREAK_SPACE, size) == 0;)
        text += size + strspn(text + size, CROSSWORD_BLANKS);
    for (size_t length = strlen(text); length >= size && strcmp(text + length - size, NO_BREAK_SPACE) == 0;) {
        for (length -= size; length && strchr(CROSSWORD_BLANKS, text[length - 1]);)
            length--;
        text[length] = '\0';
    }
    return text;
}

static char *clean(char *line)
{
    for (char *at = line; (at = strchr(at, '#')); at++) {
        if (!at[1] || (at[1] == ' ' && (at == line || at[-1] == ' ' || at == line + strspn(line, CROSSWORD_BLANKS)))) {
            *at = '\0';
            break;
        }
    }
    return trim(line);
}

static bool add_section(struct exolve_reader *reader, size_t index)
{
    struct exolve_section *sections =
        pzl_grow(reader->lines.job, reader->sections, reader->count, &reader->capacity, sizeof *sections);
    if (!sections)
        return false;
    char *name = reader->lines.items[index] + strlen(EXOLVE_PREFIX);
    char *end = name;
    for (; *end && *end != ':'; end++)
        *end = (char)tolower((unsigned char)*end);
    char *value = trim(end + (*end == ':'));
    *end = '\0';
    reader->sections = sections;
    sections[reader->count++] =
        (struct exolve_section){crossword_line_trim(name), value, index, {index + 1, index + 1}};
    return true;
}

static bool is_end(const char *line)
{
    static const char word[] = EXOLVE_PREFIX "end";
    return crossword_line_starts(line, word) && !isalnum((unsigned char)line[strlen(word)]) &&
           line[strlen(word)] != '-';
}

bool exolve_find_sections(struct exolve_reader *reader, size_t *end)
{
    bool in_script = is_in_script(reader);
    for (size_t i = reader->begin + 1; i < reader->lines.count; i++) {
        in_script = in_script || (i == reader->begin + 1 && strstr(reader->lines.items[i], EXOLVE_SCRIPT_COMMENT));
        if (in_script)
            undo_script_escapes(reader->lines.items[i]);
        if (strstr(reader->lines.items[i], EXOLVE_SIGN_COMMENT) &&
            strstr(reader->lines.items[i], EXOLVE_PREFIX "copyright"))
            reader->signed_copyright = true;
        const char *line = reader->lines.items[i] = clean(reader->lines.items[i]);
        if (is_end(line)) {
            *end = i + 1;
            return true;
        }
        if (strncmp(line, EXOLVE_PREFIX, strlen(EXOLVE_PREFIX)) == 0 && !add_section(reader, i))
            return false;
        if (reader->count)
            reader->sections[reader->count - 1].body.end = i + 1;
    }
    return crossword_lines_reject(&reader->lines, reader->begin,
                                  "this puzzle has no exolve-end, so the file may be cut short");
}

const struct exolve_section *exolve_section(const struct exolve_reader *reader, const char *name)
{
    for (size_t i = reader->count; i-- > 0;)
        if (strcmp(reader->sections[i].name, name) == 0)
            return &reader->sections[i];
    return NULL;
}

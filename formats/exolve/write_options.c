/* Writing Exolve: the language and the options, which must declare every letter that the grid has. */
#include "writer.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

enum { LAST_OF_ONE_UTF16_UNIT = 0xFFFF };

/* Exolve needs the script beside the language. A letter outside the script's usual range is allowed by name. */
static const struct script {
    const char *name, *languages;
    uint32_t first, last;
} scripts[] = {
    {"Latin", "", 'A', 'Z'},
    {"Greek", "el", 0x391, 0x3A9},
    {"Cyrillic", "ru uk be bg mk sr kk", 0x400, 0x42F},
    {"Hebrew", "he yi", 0x5D0, 0x5EA},
    {"Arabic", "ar fa ur", 0x621, 0x63F},
    {"Devanagari", "hi mr ne sa", 0x900, 0x950},
    {"Katakana", "ja", 0x30A1, 0x30FA},
    {"Han", "zh", 0x4E00, 0x9FA5},
    {"Hangul", "ko", 0xAC00, 0xD7A3},
};

static const struct script *script_of(const char *language)
{
    size_t length = strcspn(language, "-_");
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        if (crossword_word_index(scripts[i].languages, language, length) >= 0)
            return &scripts[i];
    return scripts;
}

struct alphabet {
    const struct script *script;
    pzl_node *allowed; /* the characters declared so far, as keys */
    pzl_buffer *more;
    bool rebus;
};

static void declare(pzl_job *job, struct alphabet *alphabet, const char *letters, pzl_buffer *more)
{
    uint32_t code_point;
    for (size_t size; letters && (size = pzl_code_point(letters, &code_point)); letters += size) {
        if (more && code_point >= alphabet->script->first && code_point <= alphabet->script->last)
            continue;
        const char *key = pzl_format(job, "%x", code_point);
        if (!pzl_get(alphabet->allowed, key))
            pzl_append(more, letters, size);
        pzl_put_bool(alphabet->allowed, key, true);
    }
}

bool exolve_has_compound_letters(const struct crossword *puzzle)
{
    const char *language = puzzle->fields[CROSSWORD_LANGUAGE].plain;
    const char *line = crossword_kept_text(puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "language");
    if (crossword_is_blank(language))
        return false;
    if (line && crossword_line_starts(line, pzl_format(puzzle->job, "%s ", language)))
        return strpbrk(line + strlen(language), "23456789") || strstr(line, "Devanagari");
    return strcmp(script_of(language)->name, "Devanagari") == 0;
}

bool exolve_needs_rebus(const struct exolve_writer *writer, const char *letters)
{
    uint32_t code_point = 0;
    if (!letters || (writer->compound && !isascii((unsigned char)*letters)))
        return false;
    return letters[pzl_code_point(letters, &code_point)] || code_point > LAST_OF_ONE_UTF16_UNIT;
}

bool exolve_forbids_rebus(const struct exolve_writer *writer)
{
    return writer->compound || writer->diagramless;
}

static const struct script *write_language(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    const char *language = puzzle->fields[CROSSWORD_LANGUAGE].plain;
    if (crossword_is_blank(language))
        return scripts;
    if (strpbrk(language, CROSSWORD_BLANKS "\n#")) {
        crossword_lose(puzzle, &writer->format, "the language \"%.40s\", which is not a code such as en", language);
        return scripts;
    }
    const char *line = crossword_kept_text(puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "language");
    if (!line || !crossword_line_starts(line, pzl_format(puzzle->job, "%s ", language)) || strpbrk(line, "\r\n"))
        line = pzl_format(puzzle->job, "%s %s", language, script_of(language)->name);
    pzl_print(writer->out, "  exolve-language: %s\n", line);
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        if (crossword_is_key(line + strlen(language) + 1, scripts[i].name))
            return &scripts[i];
    return NULL;
}

static bool has_unclued(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (!puzzle->entries[i].clue && puzzle->entries[i].leader && !(writer->reversed && writer->reversed[i]))
            return true;
    return false;
}

static void write_option(const struct exolve_writer *writer, const char *option)
{
    pzl_print(writer->out, "  exolve-option: %s", crossword_line_flatten(writer->puzzle->job, option));
    exolve_end_line(writer->out);
}

static void write_options(const struct exolve_writer *writer, const struct script *script)
{
    /* For a script that the file named and the table lacks, all that is not ASCII is taken to belong to it. */
    static const struct script foreign = {.first = 0x80, .last = 0x10FFFF};
    const struct crossword *puzzle = writer->puzzle;
    struct alphabet alphabet = {script ? script : &foreign, pzl_document(puzzle->job), pzl_buffer_new(puzzle->job),
                                false};
    bool declared_rebus = false;
    bool declared_unclued = false;
    for (enum crossword_kept_kind kind = CROSSWORD_KEPT_SPELLING; kind <= CROSSWORD_KEPT_CONTENT; kind++) {
        const char *option;
        for (size_t i = 0;
             (option = crossword_kept_nth(pzl_get(crossword_kept_find(puzzle->node, EXOLVE, kind), "option"), i));
             i++) {
            if (!exolve_forbids_rebus(writer) || strcmp(option, "rebus-cells") != 0)
                write_option(writer, option);
            declared_rebus = declared_rebus || strcmp(option, "rebus-cells") == 0;
            declared_unclued = declared_unclued || strcmp(option, "ignore-unclued") == 0;
            if (strcmp(option, "allow-digits") == 0 || crossword_line_starts(option, "allow-chars:"))
                declare(puzzle->job, &alphabet, strchr(option, ':') ? strchr(option, ':') + 1 : CROSSWORD_DIGITS, NULL);
        }
    }
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        const char *other = cell->alternatives ? cell->alternatives->items[0] : NULL;
        declare(puzzle->job, &alphabet, cell->answer, alphabet.more);
        alphabet.rebus =
            alphabet.rebus || exolve_needs_rebus(writer, cell->answer) || exolve_needs_rebus(writer, other);
    }
    if (alphabet.rebus && !declared_rebus)
        write_option(writer, "rebus-cells");
    if (pzl_buffer_length(alphabet.more))
        write_option(writer, pzl_format(puzzle->job, "allow-chars:%s", pzl_buffer_text(alphabet.more)));
    if (has_unclued(writer) && !declared_unclued)
        write_option(writer, "ignore-unclued");
}

void exolve_write_options(const struct exolve_writer *writer)
{
    write_options(writer, write_language(writer));
}

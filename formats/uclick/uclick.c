/* Uclick, the feed of Universal and USA Today. Its XML and its two kinds of JSON have the same keys, so the XML's are
 * put in a map, and only the clues are read apart. */
#include "feed.h"
#include "xml.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HEXADECIMAL = 16 };

static const pzl_node *unwrap(const pzl_node *root)
{
    return pzl_find(root, "data.gameData") ? pzl_find(root, "data.gameData") : root;
}

/* USA Today starts its keys in lower case. */
static const pzl_node *value_of(const pzl_node *map, const char *key)
{
    for (size_t i = 0; pzl_key(map, i); i++)
        if (strcasecmp(pzl_key(map, i), key) == 0)
            return pzl_item(map, i);
    return NULL;
}

static int probe(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    bool is_ours = xml_has_root(text, "crossword") ? strstr(text, "<AllAnswer") != NULL
                                                   : value_of(unwrap(feed_peek(input)), "AcrossClue") != NULL;
    return is_ours ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

/* A '%' that starts no escape is itself. Older files escape the bytes of Windows-1252, and newer ones of UTF-8. */
static const char *percent_decode(pzl_job *job, const char *text)
{
    if (!text || !strchr(text, '%'))
        return text;
    char *decoded = pzl_alloc(job, strlen(text) + 1, 1);
    size_t length = 0;
    bool ascii = true;
    for (; decoded && *text; length++) {
        bool escape = *text == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        unsigned long byte = escape ? strtoul((char[]){text[1], text[2], '\0'}, NULL, HEXADECIMAL) : 0;
        decoded[length] = (char)(byte ? byte : (unsigned char)*text);
        text += byte ? strlen("%00") : 1;
        ascii = ascii && isascii((int)byte);
    }
    if (ascii || !decoded)
        return decoded;
    pzl_input *bytes = pzl_open_bytes(job, "a text with % escapes", decoded, length);
    pzl_declare_encoding(bytes, "windows-1252");
    return pzl_read_text(bytes, NULL);
}

/* The answers are one text with '-' for a block, or rows with a space for it. */
static struct crossword *read_grid(pzl_job *job, const pzl_node *map)
{
    bool lower = pzl_get(map, "width") != NULL;
    struct crossword *puzzle = feed_new(job, map, lower ? "height" : "Height", lower ? "width" : "Width");
    const pzl_node *whole = value_of(map, "AllAnswer");
    const pzl_node *source =
        crossword_is_blank(pzl_text(whole)) && value_of(map, "solution") ? value_of(map, "solution") : whole;
    size_t count = 0;
    for (size_t i = 0; puzzle && crossword_kept_nth(source, i); i++) {
        const char *rest = crossword_kept_nth(source, i);
        for (size_t size; (size = pzl_letter_size(rest)); rest += size) {
            if (count++ >= puzzle->area)
                continue;
            if (*rest == '-' || *rest == ' ')
                puzzle->cells[count - 1].kind = CROSSWORD_BLOCK;
            else
                puzzle->cells[count - 1].answer = crossword_letters(job, rest, size);
        }
    }
    if (!puzzle || count == puzzle->area)
        return puzzle;
    crossword_reject(job, source ? source : map, "the answers fill %zu cells, but the grid has %zu", count,
                     puzzle->area);
    return NULL;
}

static bool add_clue(struct crossword *puzzle, enum crossword_direction direction, const char *number, const char *text,
                     size_t line, size_t column)
{
    return feed_clue(puzzle, &puzzle->lists[direction], number ? number + strspn(number, " 0") : NULL,
                     percent_decode(puzzle->job, text), line, column) != NULL;
}

/* Lines such as "01|Text", perhaps closed by "end". */
static bool read_clue_lines(struct crossword *puzzle, enum crossword_direction direction, const pzl_node *node)
{
    const char *text = pzl_text(node);
    char *rest = text ? pzl_recast(puzzle->job, text, strlen(text), 0) : NULL;
    while (rest) {
        char *line = crossword_line_trim(strsep(&rest, "\n"));
        if (!*line || strcmp(line, "end") == 0)
            continue;
        const char *number = strsep(&line, "|");
        if (!line)
            return crossword_reject(puzzle->job, node, "the clue \"%.40s\" should start with its number and |", number);
        if (!add_clue(puzzle, direction, number, line, pzl_line_of(node), pzl_column_of(node)))
            return false;
    }
    return true;
}

static bool read_clue_elements(struct crossword *puzzle, enum crossword_direction direction,
                               const struct xml_node *root)
{
    const struct xml_node *list = xml_child(root, crossword_direction_name(direction));
    for (const struct xml_node *clue = xml_child(list, NULL); clue; clue = xml_next(clue, NULL))
        if (!add_clue(puzzle, direction, xml_attribute(clue, "cn"), xml_attribute(clue, "c"), clue->line, clue->column))
            return false;
    return true;
}

static const pzl_node *map_of(pzl_job *job, const struct xml_node *root)
{
    pzl_node *map = pzl_set_place(pzl_document(job), root->line, root->column);
    for (const struct xml_node *child = xml_child(root, NULL); child; child = xml_next(child, NULL))
        pzl_set_place(pzl_put_text(map, child->name, xml_attribute(child, "v")), child->line, child->column);
    return map;
}

static pzl_result read_uclick(pzl_job *job, pzl_input *input)
{
    const char *start = pzl_peek_text(input, NULL);
    const struct xml_node *xml = NULL;
    pzl_result result = start[strspn(start, " \t\n")] == '{' ? PZL_DONE : xml_read(job, input, &xml);
    if (result != PZL_DONE)
        return result;
    const pzl_node *map = xml ? map_of(job, xml) : unwrap(pzl_read_json(input));
    struct crossword *puzzle = map ? read_grid(job, map) : NULL;
    if (!puzzle)
        return pzl_failure(job);
    for (enum crossword_direction direction = CROSSWORD_ACROSS; direction <= CROSSWORD_DOWN; direction++) {
        const pzl_node *lines = value_of(map, direction == CROSSWORD_ACROSS ? "AcrossClue" : "DownClue");
        if (!read_clue_lines(puzzle, direction, lines) || !read_clue_elements(puzzle, direction, xml))
            return pzl_failure(job);
    }
    static const enum crossword_field fields[] = {CROSSWORD_TITLE, CROSSWORD_AUTHOR, CROSSWORD_EDITOR,
                                                  CROSSWORD_COPYRIGHT};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const pzl_node *node = value_of(map, crossword_field_name(fields[i]));
        puzzle->fields[fields[i]] =
            crossword_take_html(job, percent_decode(job, pzl_text(node)), pzl_line_of(node), pzl_column_of(node));
    }
    puzzle->fields[CROSSWORD_DATE].plain = feed_date(job, pzl_text(value_of(map, "Date")));
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : crossword_emit(puzzle);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .type = "crossword", .probe = probe, .read = read_uclick};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "uclick", .summary = "the XML and JSON of Universal and USA Today",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "uclick", .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}

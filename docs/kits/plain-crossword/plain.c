/* A crossword format on the crossword kit. Each line after the first is a word, a space and a text:
 *
 *     plain crossword
 *     row CAT
 *     row A#O
 *     row BOW
 *     title Tiny
 *     across 1 Mouser
 *     secret The corners spell CTBW
 */
#include <pzl/kits/crossword.h>
#include <string.h>

#define NAME "plain"
#define SIGNATURE "plain crossword"
#define ROW "row "

static int probe(pzl_input *input)
{
    return crossword_line_starts(pzl_peek_text(input, NULL), SIGNATURE) ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static struct crossword *read_grid(const struct crossword_lines *lines)
{
    size_t rows = 0;
    while (1 + rows < lines->count && crossword_line_starts(lines->items[1 + rows], ROW))
        rows++;
    struct crossword *puzzle =
        crossword_new(lines->job, rows, rows ? pzl_letter_count(lines->items[1] + strlen(ROW)) : 0);
    for (size_t row = 0; puzzle && row < rows; row++) {
        const char *at = lines->items[1 + row] + strlen(ROW);
        if (pzl_letter_count(at) != puzzle->columns) {
            crossword_lines_reject(lines, 1 + row, "this row should have %zu cells", puzzle->columns);
            return NULL;
        }
        for (size_t column = 0; *at; column++, at += pzl_letter_size(at))
            crossword_set_cell(crossword_cell_at(puzzle, row, column),
                               crossword_letters(lines->job, at, pzl_letter_size(at)));
    }
    return puzzle;
}

/* Ends a text after its first word, and returns the rest. */
static char *cut_word(char *text)
{
    char *rest = text + strcspn(text, " ");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static bool read_line(struct crossword *puzzle, const struct crossword_lines *lines, size_t index)
{
    char *word = lines->items[index];
    char *text = cut_word(word);
    if (crossword_is_key("across down", word))
        return crossword_add_clue(puzzle, crossword_list_named(puzzle, word), text, cut_word(text));
    if (strcmp(word, "title") == 0)
        puzzle->fields[CROSSWORD_TITLE].plain = text;
    else if (strcmp(word, "secret") == 0)
        pzl_put_text(crossword_kept_store(puzzle, &puzzle->node, NAME, CROSSWORD_KEPT_SECRET), word, text);
    else if (*word)
        return crossword_lines_reject(lines, index, "a title, a clue or a secret should be here");
    return true;
}

static pzl_result read_puzzle(pzl_job *job, pzl_input *input)
{
    struct crossword_lines lines;
    pzl_result result = crossword_lines_read(job, input, &lines);
    if (result != PZL_DONE)
        return result;
    struct crossword *puzzle = read_grid(&lines);
    if (!puzzle)
        return pzl_failure(job);
    for (size_t i = 1 + puzzle->rows; i < lines.count; i++)
        if (!read_line(puzzle, &lines, i))
            return pzl_failure(job);
    return crossword_emit(puzzle);
}

static const struct crossword_format format = {
    .name = NAME,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_VOIDS | CROSSWORD_HOLDS_CLUES | CROSSWORD_HOLDS_UNCLUED,
    .fields = CROSSWORD_FIELD(CROSSWORD_TITLE),
};

static void write_line(const struct crossword *puzzle, const char *words, const char *text, pzl_buffer *out)
{
    if (text)
        pzl_print(out, "%s %s\n", words, crossword_line_fit(puzzle, &format, text, words));
}

static pzl_result write_puzzle(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct crossword *puzzle = crossword_read(job, document);
    pzl_result result = puzzle ? crossword_fit(puzzle, &format) : pzl_failure(job);
    if (!puzzle || result != PZL_DONE)
        return result;
    pzl_buffer *grid = pzl_buffer_new(job);
    crossword_append_grid(grid, puzzle);
    pzl_append_text(out, SIGNATURE "\n");
    for (const char *row = pzl_buffer_text(grid); *row; row = crossword_line_after(row))
        pzl_print(out, ROW "%.*s\n", (int)strcspn(row, "\n"), row);
    write_line(puzzle, "title", puzzle->fields[CROSSWORD_TITLE].plain, out);
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        if (entry->clue)
            write_line(puzzle, pzl_format(job, "%s %s", crossword_direction_name(entry->direction), entry->number),
                       entry->clue->text.plain, out);
    write_line(puzzle, "secret", crossword_kept_text(puzzle->node, NAME, CROSSWORD_KEPT_SECRET, "secret"), out);
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = NAME,
                                    .type = "crossword",
                                    .probe = probe,
                                    .read = read_puzzle,
                                    .write = write_puzzle};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = NAME, .summary = "crosswords, a line for each thing",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = NAME, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}

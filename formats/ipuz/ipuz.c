/* ipuz, the open JSON format for puzzles: its crossword kind. */
#include "file.h"
#include "sudoku.h"

#include <string.h>

const struct crossword_format ipuz_format = {
    .name = IPUZ,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_ALTERNATIVES | CROSSWORD_HOLDS_CIRCLES |
             CROSSWORD_HOLDS_SHADING | CROSSWORD_HOLDS_COLOURS | CROSSWORD_HOLDS_BARS | CROSSWORD_HOLDS_VOIDS |
             CROSSWORD_HOLDS_GIVENS | CROSSWORD_HOLDS_PLAYER | CROSSWORD_HOLDS_DIAGRAMLESS |
             CROSSWORD_HOLDS_OWN_NUMBERS | CROSSWORD_HOLDS_CLUES | CROSSWORD_HOLDS_STYLED_CLUES |
             CROSSWORD_HOLDS_STYLED_FIELDS | CROSSWORD_HOLDS_ENUMERATIONS | CROSSWORD_HOLDS_LINKS |
             CROSSWORD_HOLDS_LABELS | CROSSWORD_HOLDS_CLUE_ANSWERS | CROSSWORD_HOLDS_ANNOTATIONS |
             CROSSWORD_HOLDS_HINTS | CROSSWORD_HOLDS_CLUE_CELLS | CROSSWORD_HOLDS_OTHER_LISTS |
             CROSSWORD_HOLDS_HEADINGS | CROSSWORD_HOLDS_UNCLUED | CROSSWORD_HOLDS_STRAY_CLUES,
    .fields = CROSSWORD_ALL_FIELDS,
};

static pzl_result parse(struct ipuz_file *file, pzl_input *input)
{
    size_t length;
    char *text = pzl_read_text(input, &length);
    if (!text)
        return pzl_input_result(input);
    /* Spaces in place of the wrapper keep every line and column true. */
    char *start = (char *)ipuz_skip_wrapper(text);
    char *close = strrchr(start, ')');
    if (memchr(text, '(', start - text) && close && !close[1 + strspn(close + 1, "; \t\n")])
        length = close - text;
    for (char *at = text; at < start; at++)
        *at = *at == '\n' ? '\n' : ' ';
    file->root = pzl_put_json(pzl_document(file->job), IPUZ, text, length, 1, 1);
    if (!file->root)
        return pzl_failure(file->job);
    if (pzl_kind_of(file->root) != PZL_MAP)
        return pzl_error(file->job, file->root, "malformed", "an ipuz file is one JSON object");
    return PZL_DONE;
}

static pzl_result read_ipuz(pzl_job *job, pzl_input *input)
{
    struct ipuz_file file = {.job = job, .scratch = pzl_buffer_new(job)};
    pzl_result result = parse(&file, input);
    if (result == PZL_DONE && ipuz_is_sudoku(&file))
        return ipuz_read_sudoku(&file);
    if (result == PZL_DONE)
        result = ipuz_check_kind(&file);
    if (result == PZL_DONE)
        result = ipuz_read_grids(&file);
    if (result == PZL_DONE)
        result = ipuz_read_clues(&file);
    if (result != PZL_DONE)
        return result;
    ipuz_read_fields(&file);
    if (file.has_directed_cells && !ipuz_spell_down_answers(&file))
        return pzl_failure(job);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : crossword_emit_playable(file.puzzle);
}

static pzl_result write_ipuz(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    const char *type = pzl_text(pzl_get(document, "type"));
    if (strcmp(type, "sudoku") == 0)
        return ipuz_write_sudoku(job, document, out);
    if (strcmp(type, "crossword") != 0)
        return pzl_error(job, document, "malformed", "ipuz holds only the types crossword and sudoku, not %s", type);
    struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    pzl_result result = crossword_fit(puzzle, &ipuz_format);
    if (result != PZL_DONE)
        return result;
    const pzl_node *spelling = crossword_kept_find(puzzle->node, IPUZ, CROSSWORD_KEPT_SPELLING);
    struct ipuz_file file = {.job = job,
                             .puzzle = puzzle,
                             .root = pzl_document(job),
                             .styles = pzl_get(spelling, "styles"),
                             .scratch = pzl_buffer_new(job)};
    ipuz_write_fields(&file);
    ipuz_write_grids(&file);
    ipuz_write_clues(&file);
    ipuz_append(job, out, file.root);
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {
        .size = sizeof codec, .suffixes = "ipuz", .probe = ipuz_probe, .read = read_ipuz, .write = write_ipuz};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = IPUZ, .summary = "crosswords and Sudoku in the open ipuz format",
                   .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = IPUZ, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}

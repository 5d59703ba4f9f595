/* A document's `rows` and `columns`, or the `picture` that they are taken from. */
#include <stdlib.h>
#include <string.h>

#include "board.h"

static const char *const keys[] = {"rows", "columns"};

/* Stores the lengths in a text such as "1 2", "1,2" or "0" after the first `count`, unless `lengths` is NULL. Returns
 * the new count, or -1. */
static int parse_lengths(const char *text, int *lengths, int count)
{
    while (text && *(text += strspn(text, " ,."))) {
        char *end;
        long length = *text >= '0' && *text <= '9' ? strtol(text, &end, 10) : -1;
        if (length < 0 || length > HIGHEST_CLUE || count == PZL_BOARD_MAX_SIDE)
            return -1;
        if (length > 0 && lengths)
            lengths[count] = (int)length;
        count += length > 0;
        text = end;
    }
    return count;
}

static int read_line(const pzl_node *line, int *lengths)
{
    if (pzl_kind_of(line) != PZL_LIST)
        return pzl_kind_of(line) == PZL_MAP ? -1 : parse_lengths(pzl_text(line), lengths, 0);
    int count = 0;
    for (size_t i = 0; i < pzl_count(line) && count >= 0; i++)
        count = pzl_int(pzl_item(line, i), -1) >= 0 ? parse_lengths(pzl_text(pzl_item(line, i)), lengths, count) : -1;
    return count;
}

/* A text has its lines parted by line feeds or by '/'. */
static const pzl_node *as_list(pzl_job *job, const pzl_node *node)
{
    const char *text = pzl_text(node);
    if (!text)
        return node;
    pzl_node *lines = pzl_put_list(pzl_document(job), "lines");
    while (*text) {
        size_t length = strcspn(text, "/\n");
        pzl_set_place(pzl_put_span(lines, NULL, text, length), pzl_line_of(node), pzl_column_of(node));
        text += length + (text[length] != '\0');
    }
    return lines;
}

/* Returns the most runs in a line, or -1. */
static int check_lines(pzl_job *job, const pzl_node *lines, const pzl_node *where, const char *key)
{
    if (pzl_kind_of(lines) != PZL_LIST || pzl_count(lines) == 0) {
        pzl_error(job, where, "malformed",
                  "`%s` must be a list with the runs of each line, such as [[1, 2], [], [3]]; "
                  "or give a `picture`",
                  key);
        return -1;
    }
    if (pzl_count(lines) > PZL_BOARD_MAX_SIDE) {
        pzl_error(job, where, "limit", "there are more than %d %s", PZL_BOARD_MAX_SIDE, key);
        return -1;
    }
    int longest = 0;
    for (size_t i = 0; i < pzl_count(lines); i++) {
        int count = read_line(pzl_item(lines, i), NULL);
        if (count < 0) {
            pzl_error(job, pzl_item(lines, i), "malformed",
                      "item %zu of `%s` must be a list of lengths without colours, such as [1, 2]", i + 1, key);
            return -1;
        }
        longest = count > longest ? count : longest;
    }
    return longest;
}

static pzl_board *read_picture(pzl_job *job, const pzl_logic *logic, const pzl_node *node)
{
    const pzl_picture *picture = rules_read_picture(job, node, "the picture", 0, 0, false);
    pzl_board *board =
        picture ? rules_board_new(job, logic, picture->extent[PZL_ROW], picture->extent[PZL_COLUMN], 0) : NULL;
    if (!board || !rules_read_shading(job, NULL, picture, board->answer))
        return NULL;
    pzl_board_measure_runs(board);
    return board;
}

pzl_board *rules_read_runs(pzl_job *job, const pzl_logic *logic, const pzl_node *puzzle)
{
    const char *picture = rules_picture_key(puzzle);
    if (picture)
        return read_picture(job, logic, pzl_get(puzzle, picture));
    const pzl_node *lines[2];
    int longest = 0;
    for (int i = 0; i < 2; i++) {
        const pzl_node *node = pzl_get(puzzle, keys[i]);
        lines[i] = as_list(job, node);
        int count = pzl_out_of_memory(job) ? -1 : check_lines(job, lines[i], node ? node : puzzle, keys[i]);
        if (count < 0)
            return NULL;
        longest = count > longest ? count : longest;
    }
    pzl_board *board = rules_board_new(job, logic, (int)pzl_count(lines[0]), (int)pzl_count(lines[1]), longest);
    for (int line = 0; board && line < board->rows + board->columns; line++)
        read_line(line < board->rows ? pzl_item(lines[0], line) : pzl_item(lines[1], line - board->rows),
                  board->runs[line]);
    return board;
}

const char *rules_picture_key(const pzl_node *puzzle)
{
    if (pzl_has(puzzle, keys[0]) || pzl_has(puzzle, keys[1]))
        return NULL;
    return pzl_has(puzzle, "picture") ? "picture" : pzl_has(puzzle, "grid") ? "grid" : NULL;
}

void rules_put_runs(const pzl_board *board, pzl_node *puzzle)
{
    pzl_node *const lists[] = {pzl_put_list(puzzle, keys[0]), pzl_put_list(puzzle, keys[1])};
    for (int line = 0; line < board->rows + board->columns; line++) {
        pzl_node *lengths = pzl_put_list(lists[line >= board->rows], NULL);
        for (const int *length = board->runs[line]; *length; length++)
            pzl_put_int(lengths, NULL, *length);
    }
}

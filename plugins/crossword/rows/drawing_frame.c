#include "rows/drawing_frame.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct sheet_cell sheet_cell_at(const pzl_node *rows, size_t row, size_t column)
{
    struct sheet_cell cell = {.node = pzl_item(pzl_item(rows, row), column)};
    cell.text = pzl_text(cell.node) ? pzl_text(cell.node) : "";
    cell.text += strspn(cell.text, " \t");
    for (cell.length = strlen(cell.text); cell.length && strchr(" \t", cell.text[cell.length - 1]);)
        cell.length--;
    size_t digits = strspn(cell.text, "0123456789");
    /* A spreadsheet may show 3 as 3.0. */
    size_t zeros = cell.text[digits] == '.' ? strspn(cell.text + digits + 1, "0") : 0;
    if (digits > 0 && digits + (zeros ? zeros + 1 : 0) == cell.length)
        cell.kind = SHEET_NUMBER;
    else if (cell.length > 0)
        cell.kind = pzl_letter_size(cell.text) >= cell.length ? SHEET_LETTER : SHEET_WORD;
    return cell;
}

/* The "1" of "1, Mouser" and both the "1" and the "A" of "1, A, Mouser" belong to a clue. */
static bool is_square(const pzl_node *rows, size_t row, size_t column)
{
    enum sheet_cell_kind kind = sheet_cell_at(rows, row, column).kind;
    if (kind != SHEET_NUMBER && kind != SHEET_LETTER)
        return false;
    if (kind == SHEET_LETTER && sheet_cell_at(rows, row, column - 1).kind != SHEET_NUMBER)
        return true;
    struct sheet_cell next = sheet_cell_at(rows, row, column + 1);
    if (kind == SHEET_NUMBER && next.kind == SHEET_LETTER)
        next = sheet_cell_at(rows, row, column + 2);
    return next.kind != SHEET_WORD;
}

static bool surround_squares(const pzl_node *rows, struct frame *frame)
{
    *frame = (struct frame){.top = SIZE_MAX, .left = SIZE_MAX};
    for (size_t row = 0; row < pzl_count(rows); row++) {
        for (size_t column = 0; column < pzl_count(pzl_item(rows, row)); column++) {
            if (!is_square(rows, row, column))
                continue;
            frame->top = row < frame->top ? row : frame->top;
            frame->bottom = row;
            frame->left = column < frame->left ? column : frame->left;
            frame->right = column > frame->right ? column : frame->right;
        }
    }
    return frame->top != SIZE_MAX;
}

/* The value of a label: a number, or 1 for A. -1 if it is none. */
static long label_value(struct sheet_cell cell)
{
    enum { ALPHABET = 26 };
    if (cell.kind == SHEET_NUMBER)
        return strtol(cell.text, NULL, 10);
    if (cell.length == 2 && isupper((unsigned char)cell.text[0]) && isupper((unsigned char)cell.text[1]))
        return (cell.text[0] - 'A' + 1) * ALPHABET + cell.text[1] - 'A' + 1;
    return cell.length == 1 && isalpha((unsigned char)*cell.text) ? toupper((unsigned char)*cell.text) - 'A' + 1 : -1;
}

/* SHEET_NUMBER for a row or a column that runs 1, 2, 3 or 0, 1, 2, SHEET_LETTER for A, B, C, else SHEET_EMPTY. */
static enum sheet_cell_kind labels_in(const pzl_node *rows, struct frame line)
{
    struct sheet_cell first = sheet_cell_at(rows, line.top, line.left);
    long wanted = label_value(first);
    if (wanted < 0 || wanted > 1 || (line.top >= line.bottom && line.left >= line.right))
        return SHEET_EMPTY;
    for (size_t row = line.top; row <= line.bottom; row++) {
        for (size_t column = line.left; column <= line.right && pzl_count(pzl_item(rows, row)) > 0; column++) {
            struct sheet_cell cell = sheet_cell_at(rows, row, column);
            if (label_value(cell) != wanted++ || (cell.kind == SHEET_NUMBER) != (first.kind == SHEET_NUMBER))
                return SHEET_EMPTY;
        }
    }
    return first.kind;
}

static struct frame row_of(struct frame frame, size_t row)
{
    return (struct frame){row, row, frame.left, frame.right};
}

static struct frame column_of(struct frame frame, size_t column)
{
    return (struct frame){frame.top, frame.bottom, column, column};
}

static size_t count_cells(const pzl_node *rows, struct frame frame, enum sheet_cell_kind kind, bool only_alphanumeric)
{
    size_t count = 0;
    for (size_t row = frame.top; row <= frame.bottom && row < pzl_count(rows); row++) {
        for (size_t column = frame.left; column <= frame.right && column < pzl_count(pzl_item(rows, row)); column++) {
            struct sheet_cell cell = sheet_cell_at(rows, row, column);
            uint32_t code_point = 0;
            pzl_code_point(cell.text, &code_point);
            count += cell.kind == kind && (!only_alphanumeric || pzl_is_alphanumeric(code_point));
        }
    }
    return count;
}

/* ABC may be an answer, and 1, 2, 3 the clue numbers of an empty grid. So labels must run along two sides from an empty
 * corner, or else be numbers beside a grid of letters. */
static struct frame without_labels(const pzl_node *rows, struct frame outer)
{
    struct frame inner = {outer.top + 1, outer.bottom, outer.left + 1, outer.right};
    while (inner.top < inner.bottom && pzl_count(pzl_item(rows, inner.top)) == 0)
        inner.top++;
    enum sheet_cell_kind corner = sheet_cell_at(rows, outer.top, outer.left).kind;
    bool has_letters = count_cells(rows, inner, SHEET_LETTER, true) > 0;
    for (size_t far_side = 0; far_side < 2 && (corner != SHEET_NUMBER || has_letters); far_side++) {
        struct frame grid = {inner.top, inner.bottom - far_side, inner.left, inner.right - far_side};
        if (grid.top < grid.bottom && grid.left < grid.right && labels_in(rows, row_of(grid, outer.top)) &&
            labels_in(rows, column_of(grid, outer.left)))
            return grid;
    }
    if (has_letters && labels_in(rows, row_of(outer, outer.top)) == SHEET_NUMBER)
        outer.top = inner.top;
    else if (has_letters && labels_in(rows, column_of(outer, outer.left)) == SHEET_NUMBER)
        outer.left++;
    else if (has_letters && labels_in(rows, column_of(outer, outer.right)) == SHEET_NUMBER)
        outer.right--;
    else if (has_letters && labels_in(rows, row_of(outer, outer.bottom)) == SHEET_NUMBER)
        outer.bottom--;
    return outer;
}

/* Labels with a gap or a slip in them. */
static bool has_numbers_along_edge(const pzl_node *rows, struct frame grid)
{
    return count_cells(rows, grid, SHEET_LETTER, true) > 0 &&
           (2 * count_cells(rows, row_of(grid, grid.top), SHEET_NUMBER, false) >= grid.right - grid.left + 1 ||
            2 * count_cells(rows, column_of(grid, grid.left), SHEET_NUMBER, false) >= grid.bottom - grid.top + 1);
}

bool find_drawing(const pzl_node *rows, struct drawing_frame *frame)
{
    if (!surround_squares(rows, &frame->labelled))
        return false;
    struct frame outer = frame->labelled;
    frame->grid = without_labels(rows, outer);
    if (frame->grid.top >= frame->grid.bottom || frame->grid.left >= frame->grid.right)
        return false;
    frame->may_have_labels = has_numbers_along_edge(rows, frame->grid);
    size_t headings = outer.top > 0 ? count_cells(rows, row_of(outer, outer.top - 1), SHEET_WORD, false) : 0;
    size_t names = outer.left > 0 ? count_cells(rows, column_of(outer, outer.left - 1), SHEET_WORD, false) : 0;
    return 2 * headings <= outer.right - outer.left + 1 && 2 * names <= outer.bottom - outer.top + 1;
}

/* A document's `grid`. */
#include <math.h>
#include <pzl/hash.h>
#include <stdlib.h>
#include <string.h>

#include "symbols.h"

#define WALL_WORDS " # X x B █ ■ "

int rules_parse_number(const char *text)
{
    int number = 0;
    const char *digit = text;
    for (; *digit >= '0' && *digit <= '9'; digit++)
        number = number > HIGHEST_CLUE ? number : 10 * number + *digit - '0';
    return digit > text && !*digit ? number : -1;
}

int rules_parse_digit(const char *text)
{
    int small = *text | ('a' - 'A');
    return small >= 'a' && small <= 'z' && !text[1] ? small - 'a' + 10 : rules_parse_number(text);
}

bool rules_is_among(const char *text, const char *words)
{
    size_t length = strlen(text);
    for (const char *at = words; length > 0 && (at = strstr(at, text)); at++)
        if (at > words && at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* The text of a picture with a line for each row; NULL if it is a list. */
static const char *picture_text(pzl_job *job, const pzl_node *node)
{
    const char *text = pzl_text(node);
    if (!text || !strchr(text, '/'))
        return text;
    char *lines = pzl_recast(job, text, strlen(text), 0);
    for (char *slash = lines; slash && (slash = strchr(slash, '/'));)
        *slash = '\n';
    return lines ? lines : "";
}

struct census {
    size_t letters, tokens, longest_token;
    bool framed;
};

static struct census take_census(const char *text, const pzl_picture_form *form)
{
    struct census census = {0};
    for (size_t length = 0; *text;) {
        bool is_simple = *text == '.' || (*text >= '0' && *text <= '9');
        size_t gap = is_simple ? 0 : *text == '\n' ? 1 : pzl_picture_gap(text, form);
        census.framed |= gap > 0 && *text != '\n';
        length = gap ? 0 : length + 1;
        census.letters += length > 0;
        census.tokens += length == 1;
        census.longest_token = length > census.longest_token ? length : census.longest_token;
        text += gap ? gap : is_simple ? 1 : pzl_letter_size(text);
    }
    return census;
}

static int square_side(size_t area)
{
    size_t side = (size_t)lround(sqrt((double)area));
    return side * side == area && side <= PZL_BOARD_MAX_SIDE ? (int)side : 0;
}

/* Digits are often set out in boxes, as in "53. | .7.", or all on one line. `area` is 0 for any square. */
static void allow_for_boxes(const char *text, size_t area, pzl_picture_form *form)
{
    pzl_picture_form boxed = *form;
    boxed.frame = "|+-,";
    struct census census = take_census(text, &boxed);
    bool of_tokens = census.longest_token <= 2 && (area ? census.tokens == area : square_side(census.tokens) > 2);
    size_t cells = of_tokens ? census.tokens : census.letters;
    if (area ? cells != area : !square_side(cells))
        return;
    form->frame = census.framed ? boxed.frame : NULL;
    form->flags = PZL_PICTURE_JOINED | (of_tokens ? PZL_PICTURE_TOKENS : 0);
    form->columns = area ? form->columns : square_side(cells);
}

/* The rows of a list as one text, or NULL if they are no texts. */
static const char *joined_rows(pzl_job *job, const pzl_node *list)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < pzl_count(list); i++) {
        if (!pzl_text(pzl_item(list, i)))
            return NULL;
        pzl_print(text, "%s\n", pzl_text(pzl_item(list, i)));
    }
    return pzl_buffer_text(text);
}

pzl_picture *rules_read_picture(pzl_job *job, const pzl_node *node, const char *what, int rows, int columns,
                                bool of_digits)
{
    pzl_picture_form form = {.size = sizeof form,
                             .what = what,
                             .flags = PZL_PICTURE_TOKENS | PZL_PICTURE_JOINED,
                             .rows = rows,
                             .columns = columns,
                             .max_side = rows ? 0 : PZL_BOARD_MAX_SIDE};
    const char *text = picture_text(job, node);
    const char *whole = text || !of_digits ? text : joined_rows(job, node);
    if (of_digits && whole)
        allow_for_boxes(whole, (size_t)rows * columns, &form);
    return pzl_out_of_memory(job) ? NULL : pzl_picture_parse(job, text, node, &form);
}

static bool read_symbol(pzl_board *board, int cell, const char *text)
{
    for (int clue = 0; board->logic->symbols[clue].text; clue++)
        if (strcmp(text, board->logic->symbols[clue].text) == 0)
            board->clues[cell] = clue;
    if (board->clues[cell] == PZL_CLUE_NONE && board->logic->clues == PZL_CLUES_WALLS && *text == '#' && !text[1])
        board->clues[cell] = PZL_CLUE_WALL;
    return board->clues[cell] != PZL_CLUE_NONE || rules_is_among(text, BLANK_WORDS);
}

static bool read_number(pzl_board *board, int cell, const char *text)
{
    int highest = board->logic->highest_clue ? board->logic->highest_clue : HIGHEST_CLUE;
    bool walled = board->logic->clues == PZL_CLUES_WALLS;
    int number = rules_parse_number(text);
    if (number >= 0 && number <= highest)
        board->clues[cell] = number;
    else if (rules_is_among(text, walled ? WALL_WORDS : " ? "))
        board->clues[cell] = walled ? PZL_CLUE_WALL : PZL_CLUE_UNKNOWN;
    return board->clues[cell] != PZL_CLUE_NONE || rules_is_among(text, BLANK_WORDS);
}

static bool read_given(pzl_board *board, int cell, const char *text)
{
    if (text[0] == '.' && !text[1])
        return true;
    int digit = rules_parse_digit(text);
    if (digit > 0 && digit <= board->top)
        board->clues[cell] = digit;
    return (digit >= 0 && digit <= board->top) || rules_is_among(text, BLANK_WORDS "* X x ? ");
}

static bool read_sums(pzl_board *board, int cell, const char *text)
{
    if (rules_is_among(text, BLANK_WORDS))
        return true;
    board->clues[cell] = PZL_CLUE_WALL;
    const char *stroke = strchr(text, '\\');
    if (!stroke)
        return rules_is_among(text, WALL_WORDS);
    const char *parts[] = {pzl_format(board->job, "%.*s", (int)(stroke - text), text), stroke + 1};
    int *const sums[] = {&board->down[cell], &board->across[cell]};
    for (int i = 0; i < 2; i++) {
        *sums[i] = !*parts[i] || strcmp(parts[i], "-") == 0 ? 0 : rules_parse_number(parts[i]);
        if (*sums[i] < 0 || *sums[i] > HIGHEST_CLUE)
            return false;
    }
    return true;
}

static bool has_name(const void *texts, size_t position, const void *name)
{
    return strcmp(((const char *const *)texts)[position], name) == 0;
}

static void number_regions(pzl_board *board, const char *const *names)
{
    size_t slot_count = 2 * (size_t)board->cells;
    uint32_t *slots = pzl_alloc(board->job, slot_count, sizeof *slots);
    for (int cell = 0, count = 0; slots && cell < board->cells; cell++) {
        uint64_t hash = pzl_hash_bytes(names[cell], strlen(names[cell]));
        uint32_t *slot = pzl_hash_slot(slots, slot_count, hash, has_name, names, names[cell]);
        board->clues[cell] = *slot ? board->clues[*slot - 1] : count++;
        *slot = cell + 1;
    }
}

static const char *clue_help(const pzl_board *board)
{
    const pzl_logic *logic = board->logic;
    if (logic->clues == PZL_CLUES_SUMS)
        return "# or sums as in 16\\7";
    if (logic->clues == PZL_CLUES_GIVENS)
        return pzl_format(board->job, "a digit from 1 to %d", board->top);
    if (logic->symbols) {
        pzl_buffer *help = pzl_buffer_new(board->job);
        for (const pzl_symbol *symbol = logic->symbols; symbol->text; symbol++)
            pzl_print(help, "%s%s", symbol[1].text ? symbol->text : "or ", symbol[1].text ? ", " : symbol->text);
        return pzl_buffer_text(help);
    }
    return pzl_format(board->job, "%s or a number from 0 to %d", logic->clues == PZL_CLUES_WALLS ? "#" : "?",
                      logic->highest_clue ? logic->highest_clue : HIGHEST_CLUE);
}

static bool read_cells(pzl_board *board, const pzl_picture *picture)
{
    pzl_clues kind = board->logic->clues;
    bool (*read)(pzl_board *, int, const char *) = kind == PZL_CLUES_GIVENS ? read_given
                                                   : kind == PZL_CLUES_SUMS ? read_sums
                                                   : board->logic->symbols  ? read_symbol
                                                                            : read_number;
    bool has_dots = false;
    int zero = PZL_NOWHERE;
    for (int cell = 0; cell < board->cells; cell++) {
        const char *text = picture->texts[cell];
        has_dots |= *text == '.';
        zero = *text == '0' ? cell : zero;
        if (!read(board, cell, text)) {
            pzl_picture_error(board->job, picture, cell, "malformed", "is '%.20s'; use a dot, %s", text,
                              clue_help(board));
            return false;
        }
    }
    /* Large grids are sometimes written with the digits 0 to F, which would read as another puzzle. */
    if (kind != PZL_CLUES_GIVENS || board->top <= 9 || !has_dots || zero == PZL_NOWHERE)
        return true;
    pzl_picture_error(board->job, picture, zero, "malformed", "is 0, though dots are the blanks; use %s",
                      clue_help(board));
    return false;
}

static pzl_board *read_grid(pzl_job *job, const pzl_logic *logic, const pzl_node *puzzle, const pzl_picture **picture)
{
    if (!pzl_has(puzzle, "grid")) {
        pzl_error(job, puzzle, "malformed", "`grid` is missing");
        return NULL;
    }
    *picture = rules_read_picture(job, pzl_get(puzzle, "grid"), "the grid", 0, 0, logic->clues == PZL_CLUES_GIVENS);
    return *picture ? rules_board_new(job, logic, (*picture)->extent[PZL_ROW], (*picture)->extent[PZL_COLUMN], 0)
                    : NULL;
}

const pzl_node *rules_clue_node(const pzl_node *puzzle)
{
    return pzl_get(puzzle, pzl_has(puzzle, "grid") ? "grid" : "rows");
}

pzl_board *rules_read_board(pzl_job *job, const pzl_node *puzzle)
{
    const pzl_logic *logic = rules_logic_of(job, puzzle);
    if (!logic)
        return NULL;
    const pzl_picture *picture = NULL;
    pzl_board *board =
        logic->clues == PZL_CLUES_RUNS ? rules_read_runs(job, logic, puzzle) : read_grid(job, logic, puzzle, &picture);
    if (!board)
        return NULL;
    board->parameter = logic->parameter ? (int)pzl_int(pzl_get(puzzle, logic->parameter), 0) : 0;
    const char *problem = rules_size_problem(board);
    if (problem) {
        pzl_error(job, rules_clue_node(puzzle), "malformed", "the grid is %d by %d, but %s", board->rows,
                  board->columns, problem);
        return NULL;
    }
    if (picture && logic->clues == PZL_CLUES_REGIONS)
        number_regions(board, picture->texts);
    else if (picture && !read_cells(board, picture))
        return NULL;
    return pzl_out_of_memory(job) ? NULL : board;
}

static const char *sum_text(pzl_job *job, int sum)
{
    return sum ? pzl_format(job, "%d", sum) : "";
}

static const char *clue_text(const pzl_board *board, int cell)
{
    pzl_job *job = board->job;
    int clue = board->clues[cell];
    if (board->down && (board->down[cell] || board->across[cell]))
        return pzl_format(job, "%s\\%s", sum_text(job, board->down[cell]), sum_text(job, board->across[cell]));
    if (clue < 0)
        return clue == PZL_CLUE_WALL ? "#" : clue == PZL_CLUE_UNKNOWN ? "?" : ".";
    const pzl_symbol *symbol = rules_symbol_of(board, cell);
    return symbol ? symbol->text : pzl_format(job, "%d", clue + (board->logic->clues == PZL_CLUES_REGIONS));
}

void rules_put_clues(const pzl_board *board, pzl_node *puzzle)
{
    const int32_t extent[PZL_AXES] = {board->rows, board->columns, 1};
    if (board->logic->clues == PZL_CLUES_RUNS) {
        rules_put_runs(board, puzzle);
    } else if (board->logic->clues == PZL_CLUES_GIVENS && board->top <= 9) {
        uint8_t *digits = pzl_alloc(board->job, board->cells, sizeof *digits);
        for (int cell = 0; digits && cell < board->cells; cell++)
            digits[cell] = board->clues[cell] > 0 ? board->clues[cell] : 0;
        if (digits)
            pzl_picture_put(board->job, puzzle, "grid", extent, digits, DIGIT_MARKS);
    } else {
        const char **texts = pzl_alloc(board->job, board->cells, sizeof *texts);
        for (int cell = 0; texts && cell < board->cells; cell++)
            texts[cell] = clue_text(board, cell);
        if (texts)
            pzl_picture_put_texts(board->job, puzzle, "grid", extent, texts, true);
    }
}

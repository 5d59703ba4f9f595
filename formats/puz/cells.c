#include "cells.h"

#include "text.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_CIRCLE = 0x80, TABLE_SIZE = 256, LAST_ASCII = 0x7F, LONGEST_TIME = 18 };
enum { UNKNOWN_ANSWER = '?', FILLER = 'X', EMPTY = '-', VOID_CELL = ':' };

static const struct {
    unsigned char flag, mark;
} marks[] = {
    {0x40, CROSSWORD_REVEALED}, {0x20, CROSSWORD_WRONG}, {0x10, CROSSWORD_WAS_WRONG}, {0x08, CROSSWORD_CORRECT}};

/* The rebus texts by the byte that names them in GRBS, which is one more than their key in RTBL. */
struct rebus_table {
    const char *texts[TABLE_SIZE];
    size_t end;
};

static struct puz_span section_data(const struct puz_file *file, enum puz_section_kind kind)
{
    const struct puz_section *section = puz_find_section(file, kind);
    return section ? section->data : (struct puz_span){0};
}

static const char *letters_of(pzl_job *job, struct puz_span bytes)
{
    const char *text = bytes.length ? puz_decode(job, bytes) : NULL;
    return text ? crossword_letters(job, text, strlen(text)) : NULL;
}

static inline const char *letter_of(pzl_job *job, const unsigned char *byte, unsigned char blank)
{
    if (*byte == blank || *byte <= ' ' || puz_is_closed(*byte))
        return NULL;
    return *byte <= LAST_ASCII ? crossword_letters(job, (const char *)byte, 1)
                               : letters_of(job, (struct puz_span){byte, 1});
}

/* " 0:OCT;13:STAR;", where the last ';' may be missing. */
static void read_table(pzl_job *job, struct puz_span data, struct rebus_table *table)
{
    const char *text = data.length ? puz_decode(job, data) : NULL;
    while (text && *text) {
        const char *end = text + strcspn(text, ";");
        char *colon;
        unsigned long key = strtoul(text, &colon, 10);
        if (colon > text && *colon == ':' && key < TABLE_SIZE - 1) {
            table->texts[key + 1] = crossword_letters(job, colon + 1, end - colon - 1);
            table->end = key + 2 > table->end ? key + 2 : table->end;
        }
        text = *end ? end + 1 : end;
    }
}

static void read_rebuses(struct crossword *puzzle, const struct puz_file *file)
{
    struct puz_span grid = section_data(file, PUZ_GRBS);
    if (!grid.bytes)
        return;
    struct rebus_table table = {0};
    read_table(puzzle->job, section_data(file, PUZ_RTBL), &table);
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].kind == CROSSWORD_OPEN && table.texts[grid.bytes[i]])
            puzzle->cells[i].answer = table.texts[grid.bytes[i]];
}

static void read_player_rebuses(struct crossword *puzzle, struct puz_span data)
{
    for (size_t i = 0, at = 0; i < puzzle->area && at < data.length; i++) {
        size_t length = strnlen((const char *)data.bytes + at, data.length - at);
        if (length && puzzle->cells[i].kind == CROSSWORD_OPEN)
            puzzle->cells[i].player = letters_of(puzzle->job, (struct puz_span){data.bytes + at, length});
        at += length + 1;
    }
}

static void read_flags(struct crossword *puzzle, struct puz_span flags)
{
    for (size_t i = 0; i < flags.length; i++) {
        puzzle->cells[i].circle = flags.bytes[i] & FLAG_CIRCLE;
        for (size_t k = 0; k < sizeof marks / sizeof *marks; k++)
            puzzle->cells[i].marks |= flags.bytes[i] & marks[k].flag ? marks[k].mark : 0;
    }
}

/* "seconds,0" while it runs and "seconds,1" once it has stopped. */
static void read_timer(struct crossword *puzzle, struct puz_span data)
{
    size_t digits = 0;
    for (; digits < data.length && digits < LONGEST_TIME && isdigit(data.bytes[digits]); digits++)
        puzzle->timer.seconds = puzzle->timer.seconds * 10 + (data.bytes[digits] - '0');
    puzzle->timer.present = digits > 0;
    puzzle->timer.running = digits > 0 && digits + 1 < data.length && data.bytes[digits + 1] == '0';
}

struct crossword *puz_read_cells(pzl_job *job, const struct puz_file *file)
{
    struct crossword *puzzle = crossword_new(job, file->rows, file->columns);
    if (!puzzle)
        return NULL;
    puzzle->diagramless = file->type & PUZ_TYPE_DIAGRAMLESS;
    puzzle->locked = file->state & PUZ_STATE_LOCKED;
    bool answered = !(file->state & (PUZ_STATE_LOCKED | PUZ_STATE_NO_ANSWERS));
    for (size_t i = 0; i < puzzle->area; i++) {
        struct crossword_cell *cell = &puzzle->cells[i];
        if (answered && file->answers[i] >= 'A' && file->answers[i] <= 'Z' && file->player[i] == EMPTY) {
            cell->answer = crossword_letters(job, (const char *)&file->answers[i], 1);
            continue;
        }
        if (puz_is_closed(file->answers[i])) {
            cell->kind = file->answers[i] == VOID_CELL && !puzzle->diagramless ? CROSSWORD_VOID : CROSSWORD_BLOCK;
            continue;
        }
        cell->answer = answered ? letter_of(job, &file->answers[i], UNKNOWN_ANSWER) : NULL;
        cell->player = letter_of(job, &file->player[i], EMPTY);
    }
    if (answered)
        read_rebuses(puzzle, file);
    read_player_rebuses(puzzle, section_data(file, PUZ_RUSR));
    read_flags(puzzle, section_data(file, PUZ_GEXT));
    read_timer(puzzle, section_data(file, PUZ_LTIM));
    return pzl_out_of_memory(job) ? NULL : puzzle;
}

unsigned char puz_usual_block(const struct puz_file *file)
{
    return file->type & PUZ_TYPE_DIAGRAMLESS ? ':' : '.';
}

/* Stores the byte that a board shows for a cell's text, and says whether that is all of it. Other programs read the
 * boards of version 2.0 as UTF-8, so only older ones have bytes beyond ASCII. */
static inline bool board_byte(const struct puz_file *file, const char *letters, unsigned char blank,
                              unsigned char *byte)
{
    uint32_t code_point = (unsigned char)*letters;
    size_t size = code_point <= LAST_ASCII ? 1 : pzl_code_point(letters, &code_point);
    int value = code_point <= LAST_ASCII       ? (int)code_point
                : puz_version_from(file, 2, 0) ? -1
                                               : puz_byte_of(code_point);
    bool shown = value > ' ' && value != blank && !puz_is_closed(value);
    *byte = shown ? value : FILLER;
    return shown && !letters[size];
}

static void append_text(pzl_job *job, const struct puz_file *file, const char *text, pzl_buffer *out,
                        struct puz_cells *cells)
{
    struct puz_span bytes = puz_encode(job, file, text);
    if (bytes.bytes)
        pzl_append(out, bytes.bytes, bytes.length);
    else
        cells->needs_utf8 = true;
}

/* The byte that names a text in GRBS, or 0 if the table neither has it nor can take it. */
static unsigned char table_byte(struct rebus_table *table, const char *text, bool may_add)
{
    for (size_t i = 1; i < table->end; i++)
        if (crossword_same_text(table->texts[i], text))
            return (unsigned char)i;
    if (!may_add || table->end == TABLE_SIZE)
        return 0;
    table->texts[table->end] = text;
    return (unsigned char)table->end++;
}

static void write_answers(const struct crossword *puzzle, const struct puz_file *file, struct puz_span kept,
                          unsigned char *grid, struct puz_cells *cells)
{
    /* Keys start at 1, as in the files that Across Lite writes. */
    struct rebus_table table = {.end = TABLE_SIZE - PUZ_MAX_REBUSES};
    read_table(puzzle->job, kept, &table);
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (cell->kind != CROSSWORD_OPEN)
            continue;
        cells->answers[i] = file->state & PUZ_STATE_NO_ANSWERS ? FILLER : UNKNOWN_ANSWER;
        if (cell->answer && !board_byte(file, cell->answer, UNKNOWN_ANSWER, &cells->answers[i])) {
            grid[i] = table_byte(&table, cell->answer, !kept.bytes);
            cells->overflows = cells->overflows || !grid[i];
            cells->needed[PUZ_GRBS] = cells->needed[PUZ_RTBL] = true;
        }
    }
    cells->sections[PUZ_GRBS] = (struct puz_span){grid, puzzle->area};
    cells->sections[PUZ_RTBL] = kept;
    if (kept.bytes || !cells->needed[PUZ_RTBL])
        return;
    pzl_buffer *text = pzl_buffer_new(puzzle->job);
    for (size_t i = 1; i < table.end; i++)
        if (table.texts[i])
            pzl_print(text, "%2zu:%s;", i - 1, table.texts[i]);
    pzl_buffer *out = pzl_buffer_new(puzzle->job);
    append_text(puzzle->job, file, pzl_buffer_text(text), out, cells);
    cells->sections[PUZ_RTBL] = puz_span_of(out);
}

/* `blanks` is a NUL for each cell. */
static void write_player(const struct crossword *puzzle, const struct puz_file *file, const unsigned char *blanks,
                         struct puz_cells *cells)
{
    pzl_buffer *out = NULL;
    size_t ended = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (cell->kind != CROSSWORD_OPEN)
            continue;
        cells->player[i] = EMPTY;
        if (!cell->player || board_byte(file, cell->player, EMPTY, &cells->player[i]))
            continue;
        out = out ? out : pzl_buffer_new(puzzle->job);
        pzl_append(out, blanks, i - ended);
        append_text(puzzle->job, file, cell->player, out, cells);
        ended = i;
    }
    pzl_append(out, blanks, puzzle->area - ended);
    cells->needed[PUZ_RUSR] = out != NULL;
    cells->sections[PUZ_RUSR] = out ? puz_span_of(out) : (struct puz_span){blanks, puzzle->area};
}

static unsigned char flags_of(const struct crossword_cell *cell)
{
    unsigned char flags = cell->circle ? FLAG_CIRCLE : 0;
    for (size_t k = 0; cell->marks && k < sizeof marks / sizeof *marks; k++)
        flags |= cell->marks & marks[k].mark ? marks[k].flag : 0;
    return flags;
}

bool puz_write_cells(const struct crossword *puzzle, const struct puz_file *file, unsigned char block,
                     struct puz_span table, struct puz_cells *cells)
{
    enum { ANSWERS, PLAYER, REBUSES, FLAGS, BLANKS, BOARDS };
    size_t area = puzzle->area;
    unsigned char *boards = pzl_alloc(puzzle->job, BOARDS, area);
    if (!boards)
        return false;
    *cells = (struct puz_cells){.answers = boards + ANSWERS * area, .player = boards + PLAYER * area};
    unsigned char *flags = boards + FLAGS * area;
    for (size_t i = 0; i < area; i++) {
        cells->answers[i] = cells->player[i] = puzzle->cells[i].kind == CROSSWORD_VOID ? VOID_CELL : block;
        flags[i] = flags_of(&puzzle->cells[i]);
        cells->needed[PUZ_GEXT] |= flags[i] != 0;
    }
    cells->sections[PUZ_GEXT] = (struct puz_span){flags, area};
    write_answers(puzzle, file, table, boards + REBUSES * area, cells);
    write_player(puzzle, file, boards + BLANKS * area, cells);
    if (puzzle->timer.present) {
        const char *time = pzl_format(puzzle->job, "%lld,%d", (long long)puzzle->timer.seconds, !puzzle->timer.running);
        cells->sections[PUZ_LTIM] = (struct puz_span){(const unsigned char *)time, strlen(time)};
        cells->needed[PUZ_LTIM] = true;
    }
    return !pzl_out_of_memory(puzzle->job);
}

bool puz_same_cells(const struct crossword *one, const struct crossword *other)
{
    for (size_t i = 0; i < one->area; i++) {
        const struct crossword_cell *mine = &one->cells[i];
        const struct crossword_cell *theirs = &other->cells[i];
        if (mine->kind != theirs->kind || flags_of(mine) != flags_of(theirs) ||
            !crossword_same_text(mine->answer, theirs->answer) || !crossword_same_text(mine->player, theirs->player))
            return false;
    }
    return one->timer.present == other->timer.present && one->timer.seconds == other->timer.seconds &&
           one->timer.running == other->timer.running;
}

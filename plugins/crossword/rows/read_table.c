/* From a table of entries to a puzzle: the answers make the grid, and then each clue goes to its entry. */
#include "rows/columns.h"
#include "rows/rows.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

enum { ALPHABET = 26, NUMBER_SIZE = 24, LARGEST_NUMBER = 1000000 };

struct record {
    const pzl_node *source, *extra;
    const char *number, *list;
    enum crossword_direction direction;
    size_t row, column;
    const char **letters; /* NULL if the record is a clue and nothing more */
    size_t length;
    const struct crossword_entry *entry;
};

struct table {
    pzl_job *job;
    struct table_header header;
    const pzl_node *names;
    struct record *records;
    size_t count;
    pzl_node *document;
};

bool table_matches(const pzl_node *rows)
{
    struct table_header header;
    return find_header(rows, &header);
}

static const char *text_of(const struct table *table, const struct record *record, enum column column)
{
    const char *text = pzl_text(pzl_item(record->source, table->header.positions[column]));
    return crossword_is_blank(text) ? NULL : text;
}

static bool read_extra(const struct table *table, struct record *record, pzl_node *store)
{
    const char *json = text_of(table, record, COLUMN_EXTRA);
    if (!json)
        return true;
    if (json[strspn(json, " ")] != '{')
        return crossword_reject(table->job, record->source,
                                "`extra` must be empty, or JSON such as {\"enumeration\": \"4,3\"}");
    record->extra = pzl_put_json(store, NULL, json, strlen(json), pzl_line_of(record->source), 1);
    crossword_copy_unknown(table->document, pzl_get(record->extra, "puzzle"), "pzl type clues");
    return record->extra != NULL;
}

/* A whole number as a spreadsheet may format it: "3", "3.00", "3,0" or "3E+00". Anything else is 0. */
static size_t whole_number(const char *text)
{
    char copy[NUMBER_SIZE] = "";
    text += strspn(text, " ");
    size_t length = strspn(text, "0123456789.,E+");
    if (length >= NUMBER_SIZE || !crossword_is_blank(text + length))
        return 0;
    for (size_t i = 0; i < length; i++)
        copy[i] = text[i] == ',' && text[i + 1] == '0' ? '.' : text[i];
    char *end;
    double value = strtod(copy, &end);
    return !*end && value >= 1 && value <= LARGEST_NUMBER && value == (double)(size_t)value ? (size_t)value : 0;
}

/* The number of a spreadsheet's column, such as 3 for "C"; 0 if it is none. */
static size_t lettered_number(const char *text)
{
    size_t number = 0;
    for (; isalpha((unsigned char)*text) && number <= CROSSWORD_MAX_SIDE; text++)
        number = number * ALPHABET + (toupper((unsigned char)*text) - 'A' + 1);
    return crossword_is_blank(text) ? number : 0;
}

/* The value is counted from 0. */
static bool read_coordinate(const struct table *table, const struct record *record, enum column column, size_t *value)
{
    const char *text = text_of(table, record, column);
    if (!text)
        return crossword_reject(
            table->job, record->source,
            "this answer has no %s; to have words laid out, use `pzl generate crossword --words FILE`",
            column_name(column));
    size_t number =
        column == COLUMN_COLUMN && isalpha((unsigned char)*text) ? lettered_number(text) : whole_number(text);
    *value = number - 1;
    if (number >= 1 && number <= CROSSWORD_MAX_SIDE)
        return true;
    bool too_far =
        number > 0 ? isdigit((unsigned char)*text) || strlen(text) <= 2 : strtod(text, NULL) > LARGEST_NUMBER;
    pzl_error(table->job, record->source, too_far ? "limit" : "malformed",
              "the %s is \"%.20s\", but it must be a number from 1 to %d", column_name(column), text,
              CROSSWORD_MAX_SIDE);
    return false;
}

/* The direction may also follow the number, as in "12a" or "12 Down". */
static bool read_number(const struct table *table, struct record *record)
{
    const char *number = record->number = text_of(table, record, COLUMN_NUMBER);
    record->list = text_of(table, record, COLUMN_DIRECTION);
    size_t digits = number ? strspn(number, "0123456789") : 0;
    if (digits && *number != '0' && number[digits] && whole_number(number)) {
        record->number = pzl_format(table->job, "%zu", whole_number(number));
    } else if (digits && !record->list) {
        record->list = number + digits + strspn(number + digits, " -");
        record->number = pzl_recast(table->job, number, digits, 0);
    }
    const char *named = pzl_text(pzl_get(record->extra, "list"));
    bool directed = !named && direction_named(record->list, &record->direction);
    record->list = directed ? crossword_direction_name(record->direction) : named ? named : record->list;
    if (!directed && (text_of(table, record, COLUMN_ROW) || (!named && crossword_is_blank(record->list))))
        return crossword_reject(table->job, record->source, "the direction is \"%.40s\", but it must be across or down",
                                record->list ? record->list : "");
    return true;
}

static bool read_answer(const struct table *table, struct record *record)
{
    const char *answer = text_of(table, record, COLUMN_ANSWER);
    if (!answer && !text_of(table, record, COLUMN_ROW))
        return true;
    if (!answer)
        return crossword_reject(table->job, record->source,
                                "this entry has no answer; write a dot for each letter that is not known");
    if (!read_coordinate(table, record, COLUMN_ROW, &record->row) ||
        !read_coordinate(table, record, COLUMN_COLUMN, &record->column))
        return false;
    const char *skipped = pzl_has(table->document, "grid") ? " \t\n" : " \t\n" TABLE_PUNCTUATION;
    size_t room = CROSSWORD_MAX_SIDE - (record->direction == CROSSWORD_ACROSS ? record->column : record->row);
    record->letters = pzl_alloc(table->job, strnlen(answer, room), sizeof *record->letters);
    for (const char *at = answer; record->letters && *(at += strspn(at, skipped)); at += pzl_letter_size(at)) {
        if (*at == '#')
            return crossword_reject(table->job, record->source, "an answer cannot have a block in it");
        if (record->length == room) {
            pzl_error(table->job, record->source, "limit",
                      "this answer runs out of the largest grid, of %d rows and columns", CROSSWORD_MAX_SIDE);
            return false;
        }
        record->letters[record->length++] =
            *at == '.' || *at == '_' ? NULL : crossword_letters(table->job, at, pzl_letter_size(at));
    }
    return record->letters &&
           (record->length >= 2 || crossword_reject(table->job, record->source, "an entry has two or more letters"));
}

static bool is_empty(const pzl_node *row)
{
    for (size_t i = 0; i < pzl_count(row); i++)
        if (!crossword_is_blank(pzl_text(pzl_item(row, i))))
            return false;
    return true;
}

static bool read_records(struct table *table, const pzl_node *rows)
{
    pzl_node *store = pzl_put_list(pzl_document(table->job), "extras");
    table->records = pzl_alloc(table->job, pzl_count(rows), sizeof *table->records);
    if (!table->records || !store)
        return false;
    /* The puzzle's own keys come first, since sorting the table may have moved their row. */
    for (size_t i = table->header.row + 1; i < pzl_count(rows); i++) {
        struct record *record = &table->records[table->count];
        record->source = pzl_item(rows, i);
        if (is_empty(record->source))
            continue;
        table->count++;
        if (!read_extra(table, record, store))
            return false;
    }
    for (size_t i = 0; i < table->count; i++)
        if (!read_number(table, &table->records[i]) || !read_answer(table, &table->records[i]))
            return false;
    return true;
}

static struct crossword *blank_grid(const struct table *table)
{
    pzl_node *picture = pzl_document(table->job);
    const struct crossword *given = &(struct crossword){0};
    if (pzl_has(table->document, "grid") && pzl_put_copy(picture, "grid", pzl_get(table->document, "grid")))
        given = crossword_read(table->job, picture);
    if (!given)
        return NULL;
    size_t rows = given->rows;
    size_t columns = given->columns;
    for (const struct record *record = table->records; record < table->records + table->count; record++) {
        size_t bottom = record->row + (record->direction == CROSSWORD_DOWN ? record->length : 1);
        size_t right = record->column + (record->direction == CROSSWORD_ACROSS ? record->length : 1);
        rows = record->letters && bottom > rows ? bottom : rows;
        columns = record->letters && right > columns ? right : columns;
    }
    struct crossword *puzzle = crossword_new(table->job, rows, columns);
    for (size_t row = 0; puzzle && row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            struct crossword_cell *cell = crossword_cell_at(puzzle, row, column);
            bool pictured = row < given->rows && column < given->columns;
            cell->kind = pictured ? crossword_cell_at(given, row, column)->kind : CROSSWORD_BLOCK;
            cell->answer = pictured ? crossword_cell_at(given, row, column)->answer : NULL;
        }
    }
    return puzzle;
}

static bool place_answer(struct crossword *puzzle, const struct record *record)
{
    size_t step = record->direction == CROSSWORD_ACROSS ? 1 : puzzle->columns;
    for (size_t i = 0; i < record->length; i++) {
        size_t index = record->row * puzzle->columns + record->column + i * step;
        struct crossword_cell *cell = &puzzle->cells[index];
        const char *letter = record->letters[i];
        if (letter && cell->answer && strcmp(letter, cell->answer) != 0)
            return crossword_reject(puzzle->job, record->source,
                                    "this answer has %s at %s, where an earlier one has %s", letter,
                                    crossword_cell_name(puzzle, index), cell->answer);
        cell->kind = CROSSWORD_OPEN;
        cell->answer = letter ? letter : cell->answer;
    }
    return true;
}

static struct crossword *make_grid(const struct table *table)
{
    struct crossword *puzzle = blank_grid(table);
    for (size_t i = 0; puzzle && i < table->count; i++)
        if (!place_answer(puzzle, &table->records[i]))
            return NULL;
    if (!puzzle)
        return NULL;
    pzl_buffer *picture = pzl_buffer_new(table->job);
    crossword_append_grid(picture, puzzle);
    pzl_remove(table->document, "grid");
    pzl_put_text(table->document, "grid", pzl_buffer_text(picture));
    /* Reading it back brings in the bars and numbers of `cells`. */
    return crossword_read(table->job, table->document);
}

static bool find_entries(const struct table *table, const struct crossword *puzzle)
{
    for (struct record *record = table->records; record < table->records + table->count; record++) {
        if (!record->letters)
            continue;
        record->entry = crossword_cell_at(puzzle, record->row, record->column)->entries[record->direction];
        if (!record->entry || record->entry->first != record->row * puzzle->columns + record->column ||
            record->entry->length != record->length)
            return crossword_reject(
                table->job, record->source,
                "this answer has %zu letters, but the entry %s through row %zu, column %zu has %zu cells",
                record->length, record->list, record->row + 1, record->column + 1,
                record->entry ? record->entry->length : 1);
    }
    return true;
}

/* A table's numbers are kept if each cell gets one, and each entry its own. */
static bool take_numbers(const struct table *table, struct crossword *puzzle)
{
    const struct record *end = table->records + table->count;
    bool differ = false;
    for (const struct record *record = table->records; record < end; record++)
        differ =
            differ || (record->entry && record->number && !crossword_same_text(record->number, record->entry->number));
    if (!differ)
        return true;
    struct crossword *own = crossword_read(table->job, table->document);
    if (!own)
        return false;
    own->own_numbers = true;
    for (size_t i = 0; i < own->area; i++)
        own->cells[i].number = NULL;
    for (const struct record *record = table->records; record < end; record++)
        if (record->entry)
            own->cells[record->entry->first].number = record->number;
    if (!crossword_number(own))
        return false;
    for (const struct record *record = table->records; record < end; record++) {
        const struct crossword_entry *found = crossword_find_entry(own, record->number, record->direction);
        if (record->entry && (!found || found->first != record->entry->first)) {
            pzl_warn(table->job, record->source, "lossy",
                     "the table's numbers cannot all stand in one grid, so it is numbered afresh");
            return true;
        }
    }
    for (size_t i = 0; i < puzzle->entry_count; i++)
        puzzle->entries[i].number = own->entries[i].number;
    return crossword_write(own, table->document) == PZL_DONE;
}

/* A column that is none of the usual ones is a key of the clue, such as `enumeration`. */
static void put_other_columns(const struct table *table, const struct record *record, pzl_node *clue)
{
    for (size_t i = 0; i < pzl_count(record->source); i++) {
        bool known = false;
        for (enum column column = 0; column < COLUMNS; column++)
            known = known || table->header.positions[column] == i;
        if (known || crossword_is_blank(pzl_text(pzl_item(record->source, i))))
            continue;
        const char *name = pzl_text(pzl_item(table->names, i));
        name = crossword_is_blank(name) ? pzl_format(table->job, "column-%zu", i + 1)
                                        : pzl_recast(table->job, name, strlen(name), PZL_LOWER);
        if (name)
            pzl_put_copy(clue, name, pzl_item(record->source, i));
    }
}

static void put_clue(const struct table *table, const struct record *record, pzl_node *clues, pzl_node *drafts)
{
    pzl_node *clue =
        pzl_set_place(pzl_put_map(drafts, NULL), pzl_line_of(record->source), pzl_column_of(record->source));
    const char *answer = text_of(table, record, COLUMN_ANSWER);
    const char *text = text_of(table, record, COLUMN_CLUE);
    if (text && answer && pzl_letter_count(answer) > record->length)
        pzl_put_text(clue, "answer", answer);
    put_other_columns(table, record, clue);
    crossword_copy_unknown(clue, record->extra, "puzzle list clue");
    crossword_copy_unknown(clue, pzl_get(record->extra, "clue"), "");
    pzl_put_text(clue, "clue", text);
    if (pzl_count(clue) == 0 && !pzl_get(record->extra, "clue"))
        return;
    pzl_put_text(clue, "number", record->entry ? record->entry->number : record->number);
    pzl_node *list = pzl_get(clues, record->list);
    pzl_put_copy(list ? list : pzl_put_list(clues, record->list), NULL, clue);
}

pzl_result table_read(pzl_job *job, const pzl_node *rows, pzl_node *document)
{
    struct table table = {.job = job, .document = document};
    find_header(rows, &table.header);
    table.names = pzl_item(rows, table.header.row);
    if (!read_records(&table, rows))
        return pzl_failure(job);
    if (table.count == 0)
        return pzl_error(job, table.names, "malformed", "the table has no entries under its header");
    struct crossword *puzzle = make_grid(&table);
    if (!puzzle || !find_entries(&table, puzzle) || !take_numbers(&table, puzzle))
        return pzl_failure(job);
    pzl_node *clues = pzl_put_map(document, "clues");
    pzl_node *drafts = pzl_put_list(pzl_document(job), "clues");
    for (size_t i = 0; i < table.count; i++)
        put_clue(&table, &table.records[i], clues, drafts);
    return PZL_DONE;
}

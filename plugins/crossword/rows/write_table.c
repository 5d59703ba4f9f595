/* From a puzzle to a table of entries. */
#include "rows/columns.h"
#include "rows/rows.h"

#include <pzl/kits/crossword.h>
#include <string.h>

struct table_writer {
    const struct crossword *puzzle;
    pzl_node *rows;
    pzl_node *extra; /* that of the next row */
};

static bool is_in_entry(const struct crossword_cell *cell)
{
    return cell->entries[CROSSWORD_ACROSS] || cell->entries[CROSSWORD_DOWN];
}

static bool entries_give_grid(const struct crossword *puzzle)
{
    size_t rows = 0;
    size_t columns = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (cell->kind == CROSSWORD_BLOCK)
            continue;
        if (!is_in_entry(cell) || (cell->answer && strchr(TABLE_PUNCTUATION, *cell->answer)))
            return false;
        rows = i / puzzle->columns + 1;
        columns = i % puzzle->columns >= columns ? i % puzzle->columns + 1 : columns;
    }
    return rows == puzzle->rows && columns == puzzle->columns;
}

/* The grid without the letters that the entries have, so that an edit to an answer has nothing to disagree with. */
static void put_bare_grid(const struct crossword *puzzle, pzl_node *keys)
{
    struct crossword bare = *puzzle;
    bare.cells = pzl_alloc(puzzle->job, puzzle->area, sizeof *bare.cells);
    if (!bare.cells)
        return;
    for (size_t i = 0; i < puzzle->area; i++) {
        bare.cells[i].kind = puzzle->cells[i].kind;
        bare.cells[i].answer = is_in_entry(&puzzle->cells[i]) ? NULL : puzzle->cells[i].answer;
    }
    pzl_buffer *picture = pzl_buffer_new(puzzle->job);
    crossword_append_grid(picture, &bare);
    pzl_put_text(keys, "grid", pzl_buffer_text(picture));
}

static void put_answer(const struct crossword *puzzle, const struct crossword_entry *entry, pzl_node *row)
{
    pzl_buffer *answer = pzl_buffer_new(puzzle->job);
    for (size_t i = 0; i < entry->length; i++) {
        const char *letters = crossword_entry_cell(puzzle, entry, i)->answer;
        size_t size = 1;
        letters = letters ? crossword_shown_letter(letters, &size) : ".";
        pzl_append(answer, letters, size);
    }
    pzl_put_text(row, NULL, pzl_buffer_text(answer));
}

static void put_other_keys(pzl_node *extra, const pzl_node *clue, const char *list_name, bool directed)
{
    enum crossword_direction direction;
    if (!directed &&
        (direction_named(list_name, &direction) || crossword_is_blank(list_name) || strchr(list_name, ' ')))
        pzl_put_text(extra, "list", list_name);
    /* An empty cell is no clue at all, so an empty clue needs the map even if it has nothing else. */
    if (clue && (crossword_has_unknown(clue, "number clue") || crossword_is_blank(pzl_text(pzl_get(clue, "clue")))))
        crossword_copy_unknown(pzl_put_map(extra, "clue"), clue, "number clue");
}

/* Either of `entry` and `listed` may be NULL. */
static void put_row(struct table_writer *writer, size_t list, const struct crossword_entry *entry,
                    const struct crossword_clue *listed)
{
    const struct crossword *puzzle = writer->puzzle;
    const pzl_node *clue = listed ? listed->node : NULL;
    const char *name = puzzle->lists[list].name;
    pzl_node *row = pzl_put_list(writer->rows, NULL);
    if (!(clue                     ? pzl_put_copy(row, NULL, pzl_get(clue, "number"))
          : entry && entry->number ? pzl_put_bare(row, NULL, entry->number)
                                   : NULL))
        pzl_put_null(row, NULL);
    pzl_put_text(row, NULL, name);
    if (entry) {
        pzl_put_int(row, NULL, (int64_t)(entry->first / puzzle->columns) + 1);
        pzl_put_int(row, NULL, (int64_t)(entry->first % puzzle->columns) + 1);
        put_answer(puzzle, entry, row);
    }
    for (enum column column = COLUMN_ROW; column <= COLUMN_ANSWER && !entry; column++)
        pzl_put_null(row, NULL);
    if (listed && listed->text.html)
        pzl_put_text(row, NULL, crossword_unstyled(puzzle->job, listed->text));
    else if (!pzl_put_copy(row, NULL, pzl_get(clue, "clue")))
        pzl_put_null(row, NULL);
    put_other_keys(writer->extra, clue, name, list < CROSSWORD_DIRECTIONS);
    if (pzl_count(writer->extra) == 0) {
        pzl_put_null(row, NULL);
        return;
    }
    pzl_buffer *json = pzl_buffer_new(puzzle->job);
    pzl_append_json(json, writer->extra);
    pzl_put_text(row, NULL, pzl_buffer_text(json));
    pzl_remove(writer->extra, "puzzle");
    pzl_remove(writer->extra, "list");
    pzl_remove(writer->extra, "clue");
}

static void put_list(struct table_writer *writer, size_t which)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_list *list = &puzzle->lists[which];
    for (size_t i = 0; i < list->count; i++) {
        const struct crossword_clue *clue = &list->clues[i];
        const struct crossword_entry *entry =
            which < CROSSWORD_DIRECTIONS ? crossword_find_entry(puzzle, clue->number, which) : NULL;
        put_row(writer, which, entry && entry->clue == clue ? entry : NULL, clue);
    }
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (puzzle->entries[i].direction == which && !puzzle->entries[i].clue)
            put_row(writer, which, &puzzle->entries[i], NULL);
}

pzl_result table_write(pzl_job *job, const pzl_node *document, pzl_node *rows)
{
    struct table_writer writer = {.puzzle = crossword_read(job, document), .rows = rows, .extra = pzl_document(job)};
    if (!writer.puzzle)
        return pzl_failure(job);
    pzl_node *header = pzl_put_list(rows, NULL);
    for (enum column column = 0; column < COLUMNS; column++)
        pzl_put_text(header, NULL, column_name(column));
    pzl_node *keys = pzl_put_map(writer.extra, "puzzle");
    crossword_copy_unknown(keys, document, "pzl type grid clues");
    if (!entries_give_grid(writer.puzzle))
        put_bare_grid(writer.puzzle, keys);
    if (pzl_count(keys) == 0)
        pzl_remove(writer.extra, "puzzle");
    for (size_t which = 0; which < writer.puzzle->list_count; which++)
        put_list(&writer, which);
    if (pzl_count(writer.extra))
        put_row(&writer, CROSSWORD_ACROSS, NULL, NULL);
    return PZL_DONE;
}

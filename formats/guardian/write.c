#include "guardian.h"

#include <stdlib.h>
#include <string.h>

static const struct crossword_format format = {
    .name = GUARDIAN,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_CLUES | CROSSWORD_HOLDS_STYLED_CLUES |
             CROSSWORD_HOLDS_STYLED_FIELDS | CROSSWORD_HOLDS_LINKS | CROSSWORD_HOLDS_LABELS,
    .fields = CROSSWORD_FIELD(CROSSWORD_TITLE) | CROSSWORD_FIELD(CROSSWORD_AUTHOR) | CROSSWORD_FIELD(CROSSWORD_NOTES) |
              CROSSWORD_FIELD(CROSSWORD_DATE),
};

/* The clue whose answer an entry is part of. */
static const struct crossword_clue *clue_through(const struct crossword_entry *entry)
{
    return entry->clue->part_count > 1 || !entry->leader ? entry->clue : entry->leader;
}

static void put_id(pzl_node *parent, const char *key, const struct crossword_entry *entry)
{
    pzl_put_format(parent, key, "%s-%s", entry->number, crossword_direction_name(entry->direction));
}

static void put_html(pzl_job *job, pzl_node *map, const char *key, struct crossword_text text)
{
    pzl_buffer *html = pzl_buffer_new(job);
    crossword_append_html(html, text);
    pzl_put_text(map, key, pzl_buffer_text(html));
}

/* As in "17, 16 down": a direction is named only where the number alone could mean two entries. */
static const char *short_name(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    bool twin = crossword_find_entry(puzzle, entry->number, !entry->direction) != NULL;
    return twin ? crossword_entry_name(puzzle, entry) : entry->number;
}

static const char *human_number(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    const struct crossword_clue *clue = entry->clue;
    if (clue->label && clue_through(entry)->part_count == 1)
        return clue->label;
    if (clue->label)
        crossword_lose(puzzle, &format, "the label of the linked clue %s", crossword_entry_name(puzzle, entry));
    if (clue->part_count <= clue->continued_count)
        crossword_lose(puzzle, &format, "a link to an entry that the grid lacks (%s)",
                       crossword_entry_name(puzzle, entry));
    const char *text = entry->number;
    for (size_t i = 1; i < clue->part_count; i++)
        text = pzl_format(puzzle->job, "%s, %s", text, short_name(puzzle, clue->parts[i]));
    return text;
}

/* The player draws the breaks of the whole answer's enumeration, each in the entry where a word ends. */
static void put_separators(pzl_job *job, pzl_node *separators, const struct crossword_entry *entry)
{
    const struct crossword_clue *clue = clue_through(entry);
    const char *rest = crossword_trailing_enumeration(job, clue->text.plain, NULL);
    if (!rest || crossword_enumeration_total(rest) != clue->path_length)
        return;
    size_t start = 0;
    for (size_t i = 0; i < clue->part_count && clue->parts[i] != entry; i++)
        start += clue->parts[i]->length;
    for (size_t offset = 0; *rest; rest += strcspn(rest, CROSSWORD_DIGITS)) {
        char *end;
        offset += strtoul(rest, &end, 10);
        rest = end;
        if (offset <= start || offset > start + entry->length || offset >= clue->path_length)
            continue;
        const char *sign = *rest == '-' ? "-" : ",";
        pzl_node *offsets = pzl_get(separators, sign);
        pzl_put_int(offsets ? offsets : pzl_put_list(separators, sign), NULL, (int64_t)(offset - start));
    }
}

static void put_entry(const struct crossword *puzzle, pzl_node *map, const struct crossword_entry *entry, bool solved)
{
    const struct crossword_clue *through = clue_through(entry);
    put_id(map, "id", entry);
    pzl_put_bare(map, "number", entry->number);
    pzl_put_text(map, "humanNumber", human_number(puzzle, entry));
    put_html(puzzle->job, map, "clue", entry->clue->text);
    pzl_put_text(map, "direction", crossword_direction_name(entry->direction));
    pzl_put_int(map, "length", (int64_t)entry->length);
    pzl_node *group = pzl_put_list(map, "group");
    for (size_t i = 0; i < through->part_count; i++)
        put_id(group, NULL, through->parts[i]);
    pzl_node *position = pzl_put_map(map, "position");
    pzl_put_int(position, "x", (int64_t)(entry->first % puzzle->columns));
    pzl_put_int(position, "y", (int64_t)(entry->first / puzzle->columns));
    put_separators(puzzle->job, pzl_put_map(map, "separatorLocations"), entry);
    pzl_buffer *solution = solved ? pzl_buffer_new(puzzle->job) : NULL;
    for (size_t i = 0; solved && i < entry->length; i++) {
        const char *letter = crossword_entry_cell(puzzle, entry, i)->answer;
        pzl_append_text(solution, letter ? letter : " ");
    }
    if (solved)
        pzl_put_text(map, "solution", pzl_buffer_text(solution));
}

static void put_fields(const struct crossword *puzzle, pzl_node *root)
{
    const struct crossword_text *fields = puzzle->fields;
    const pzl_node *kept = crossword_kept_find(puzzle->node, GUARDIAN, CROSSWORD_KEPT_SPELLING);
    /* The player needs these, and stores a solver's letters under the id. */
    pzl_put_text(root, "id", "crosswords/cryptic/0");
    pzl_put_int(root, "number", 0);
    pzl_put_text(root, "name", fields[CROSSWORD_TITLE].plain ? fields[CROSSWORD_TITLE].plain : "");
    pzl_put_text(root, "crosswordType", "cryptic");
    for (size_t i = 0; pzl_key(kept, i); i++)
        if (crossword_is_key(GUARDIAN_BOOKKEEPING, pzl_key(kept, i)))
            pzl_put_copy(root, pzl_key(kept, i), pzl_item(kept, i));
    if (fields[CROSSWORD_AUTHOR].plain)
        pzl_put_text(pzl_put_map(root, "creator"), "name", fields[CROSSWORD_AUTHOR].plain);
    if (fields[CROSSWORD_TITLE].html || fields[CROSSWORD_AUTHOR].html)
        crossword_lose(puzzle, &format, "styling in the title or the author");
    int64_t milliseconds;
    if (feed_milliseconds(fields[CROSSWORD_DATE].plain, &milliseconds))
        pzl_put_int(root, "date", milliseconds);
    else if (fields[CROSSWORD_DATE].plain)
        crossword_lose(puzzle, &format, "a date that is not like 2024-01-31");
    if (fields[CROSSWORD_NOTES].plain)
        put_html(puzzle->job, root, "instructions", fields[CROSSWORD_NOTES]);
}

/* The file has only entries, each with its answer as one text. */
static pzl_result check_cells(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (cell->kind == CROSSWORD_OPEN && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN])
            return crossword_refuse(puzzle, &format, "a cell that is in no entry (%s)", crossword_cell_name(puzzle, i));
        const char *answer = cell->answer;
        if (answer && !crossword_is_capital(answer) &&
            pzl_letter_count(pzl_format(puzzle->job, "A%s%sA", answer, answer)) != strlen("AxxA"))
            return crossword_refuse(puzzle, &format, "a letter that would join its neighbours (%s)",
                                    crossword_cell_name(puzzle, i));
    }
    return puzzle->entry_count ? PZL_DONE : crossword_refuse(puzzle, &format, "a grid with no entries");
}

pzl_result guardian_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct crossword *puzzle = crossword_read(job, document);
    pzl_result result = puzzle ? crossword_fit(puzzle, &format) : pzl_failure(job);
    if (!puzzle || result != PZL_DONE || (result = check_cells(puzzle)) != PZL_DONE)
        return result;
    pzl_node *root = pzl_document(job);
    put_fields(puzzle, root);
    bool solved = crossword_has_answers(puzzle);
    pzl_put_bool(root, "solutionAvailable", solved);
    pzl_node *dimensions = pzl_put_map(root, "dimensions");
    pzl_put_int(dimensions, "cols", (int64_t)puzzle->columns);
    pzl_put_int(dimensions, "rows", (int64_t)puzzle->rows);
    pzl_node *entries = pzl_put_list(root, "entries");
    for (enum crossword_direction direction = CROSSWORD_ACROSS; direction <= CROSSWORD_DOWN; direction++)
        for (size_t i = 0; i < puzzle->entry_count; i++)
            if (puzzle->entries[i].direction == direction)
                put_entry(puzzle, pzl_put_map(entries, NULL), &puzzle->entries[i], solved);
    pzl_append_json(out, root);
    pzl_append_text(out, "\n");
    return PZL_DONE;
}

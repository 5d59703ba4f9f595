#include "guardian.h"

#include <string.h>

static bool read_word(const struct crossword *puzzle, const pzl_node *entry, struct feed_word *word)
{
    const pzl_node *position = pzl_get(entry, "position");
    *word = (struct feed_word){.row = pzl_int(pzl_get(position, "y"), -1),
                               .column = pzl_int(pzl_get(position, "x"), -1),
                               .length = pzl_int(pzl_get(entry, "length"), 0),
                               .number = feed_number(puzzle->job, pzl_get(entry, "number")),
                               .where = entry};
    return guardian_direction(pzl_text(pzl_get(entry, "direction")), &word->direction) ||
           crossword_reject(puzzle->job, entry, "an entry's `direction` should be across or down");
}

/* The enumeration that the breaks in an entry give, or NULL if it has none. */
static const char *enumeration_of(pzl_job *job, const pzl_node *separators, int64_t length)
{
    char breaks[CROSSWORD_MAX_SIDE] = {0};
    for (size_t i = 0; pzl_key(separators, i); i++) {
        for (size_t k = 0; k < pzl_count(pzl_item(separators, i)); k++) {
            int64_t offset = pzl_int(pzl_item(pzl_item(separators, i), k), 0);
            if (offset > 0 && offset < length)
                breaks[offset] = *pzl_key(separators, i) == '-' ? '-' : ',';
        }
    }
    const char *text = "";
    int64_t start = 0;
    for (int64_t offset = 1; offset < length; offset++) {
        if (breaks[offset]) {
            text = pzl_format(job, "%s%d%c", text, (int)(offset - start), breaks[offset]);
            start = offset;
        }
    }
    return start ? pzl_format(job, "%s%d", text, (int)(length - start)) : NULL;
}

/* The site's HTML is wrapped and indented, and its player shows each such line end as one space. */
static const char *unwrapped(pzl_job *job, const char *html)
{
    if (!html || !strchr(html, '\n'))
        return html;
    pzl_buffer *line = pzl_buffer_new(job);
    for (const char *end; (end = strchr(html, '\n')); html = end + strspn(end, CROSSWORD_BLANKS "\n")) {
        size_t length = (size_t)(end - html);
        while (length && strchr(CROSSWORD_BLANKS, html[length - 1]))
            length--;
        pzl_append(line, html, length);
        const char *next = end + strspn(end, CROSSWORD_BLANKS "\n");
        size_t closing = crossword_line_starts(next, "</") ? strcspn(next, ">\n") : 0;
        pzl_append_text(line, closing && crossword_line_starts(next + closing, "> ") ? "" : " ");
    }
    pzl_append_text(line, html);
    return pzl_buffer_text(line);
}

static bool read_entry(struct crossword *puzzle, const pzl_node *entry, struct feed_word *word)
{
    if (!read_word(puzzle, entry, word))
        return false;
    const char *html = unwrapped(puzzle->job, pzl_text(pzl_get(entry, "clue")));
    struct crossword_clue *clue = feed_clue(puzzle, &puzzle->lists[word->direction], word->number, html,
                                            pzl_line_of(entry), pzl_column_of(entry));
    if (!clue || !feed_place(puzzle, word, clue) || !feed_lay(puzzle, word, pzl_text(pzl_get(entry, "solution"))))
        return false;
    if (pzl_count(pzl_get(entry, "group")) > 1)
        return true;
    const char *label = pzl_text(pzl_get(entry, "humanNumber"));
    clue->label = crossword_same_text(label, word->number) ? NULL : label;
    if (!crossword_is_blank(html) && !strchr(html, '('))
        clue->enumeration = enumeration_of(puzzle->job, pzl_get(entry, "separatorLocations"), word->length);
    return true;
}

/* A word that stops against an open cell needs a bar there to be an entry. */
static void bar_ends(struct crossword *puzzle, const struct feed_word *word)
{
    bool across = word->direction == CROSSWORD_ACROSS;
    struct crossword_cell *before = feed_cell(puzzle, word->row - !across, word->column - across);
    struct crossword_cell *after =
        feed_cell(puzzle, word->row + (across ? 0 : word->length), word->column + (across ? word->length : 0));
    if (before && before->kind == CROSSWORD_OPEN)
        before->bars |= across ? CROSSWORD_RIGHT : CROSSWORD_BOTTOM;
    if (after && after->kind == CROSSWORD_OPEN)
        after->bars |= across ? CROSSWORD_LEFT : CROSSWORD_TOP;
}

static bool read_entries(struct crossword *puzzle, const pzl_node *entries)
{
    size_t count = pzl_count(entries);
    if (count == 0)
        return crossword_reject(puzzle->job, entries, "the puzzle has no entries");
    struct feed_word *words = pzl_alloc(puzzle->job, count, sizeof *words);
    if (!words)
        return false;
    feed_fill_with_blocks(puzzle);
    for (size_t i = 0; i < count; i++)
        if (!read_entry(puzzle, pzl_item(entries, i), &words[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        bar_ends(puzzle, &words[i]);
    return guardian_read_groups(puzzle, entries);
}

pzl_result guardian_read(pzl_job *job, pzl_input *input)
{
    const pzl_node *root = pzl_read_json(input);
    struct crossword *puzzle = root ? feed_new(job, root, "dimensions.rows", "dimensions.cols") : NULL;
    if (!puzzle || !read_entries(puzzle, pzl_get(root, "entries")))
        return pzl_failure(job);
    puzzle->fields[CROSSWORD_TITLE].plain = pzl_text(pzl_get(root, "name"));
    puzzle->fields[CROSSWORD_AUTHOR].plain = pzl_text(pzl_find(root, "creator.name"));
    puzzle->fields[CROSSWORD_DATE].plain = feed_day(job, pzl_get(root, "date"));
    feed_field(puzzle, CROSSWORD_NOTES, pzl_get(root, "instructions"));
    for (size_t i = 0; pzl_key(root, i); i++)
        if (crossword_is_key(GUARDIAN_BOOKKEEPING, pzl_key(root, i)) && pzl_text(pzl_item(root, i)))
            pzl_put_copy(crossword_kept_store(puzzle, &puzzle->node, GUARDIAN, CROSSWORD_KEPT_SPELLING),
                         pzl_key(root, i), pzl_item(root, i));
    return feed_emit(puzzle);
}

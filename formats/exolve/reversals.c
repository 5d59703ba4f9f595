/* exolve-reversals: entries that read from right to left, or upwards, and have their numbers where they then start. The
 * model's entries always run forwards, so the clue of such an entry lists its cells, under the puzzle's own numbers. */
#include "reader.h"
#include "writer.h"

#include <string.h>

static size_t last_cell(const struct crossword_entry *entry)
{
    return entry->first + (entry->length - 1) * entry->step;
}

static bool is_reversed(const struct crossword *puzzle, const bool *reversed, const struct crossword_entry *entry)
{
    return reversed && reversed[entry - puzzle->entries];
}

bool exolve_starts_entry(const struct crossword *puzzle, const bool *reversed, size_t index)
{
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        const struct crossword_entry *entry = puzzle->cells[index].entries[direction];
        if (entry && index == (is_reversed(puzzle, reversed, entry) ? last_cell(entry) : entry->first))
            return true;
    }
    return false;
}

/* ---- Reading ---- */

static bool read_line(struct exolve_reader *reader, const struct exolve_section *section)
{
    const struct crossword *puzzle = reader->puzzle;
    char *rest;
    for (const char *item = strtok_r(section->value, CROSSWORD_BLANKS, &rest); item;
         item = strtok_r(NULL, CROSSWORD_BLANKS, &rest)) {
        size_t first, last;
        size_t size = exolve_read_cell(puzzle, item, &first);
        bool named = size && item[size] == '-' && exolve_read_cell(puzzle, item + size + 1, &last);
        const struct crossword_entry *entry =
            named ? puzzle->cells[first]
                        .entries[first / puzzle->columns == last / puzzle->columns ? CROSSWORD_ACROSS : CROSSWORD_DOWN]
                  : NULL;
        if (!entry || entry->first != first || last_cell(entry) != last)
            return crossword_lines_reject(&reader->lines, section->line,
                                          "%.40s should be the first and the last cell of an entry, such as a5-e5",
                                          item);
        reader->reversed[entry - puzzle->entries] = true;
    }
    return true;
}

bool exolve_read_reversals(struct exolve_reader *reader)
{
    if (!exolve_section(reader, "reversals"))
        return true;
    reader->reversed = pzl_alloc(reader->lines.job, reader->puzzle->entry_count + 1, sizeof *reader->reversed);
    for (size_t i = 0; reader->reversed && i < reader->count; i++)
        if (strcmp(reader->sections[i].name, "reversals") == 0 && !read_line(reader, &reader->sections[i]))
            return false;
    return reader->reversed != NULL;
}

static const char *key_of(pzl_job *job, const char *number, enum crossword_direction direction)
{
    return pzl_format(job, "%s %s", number, crossword_direction_name(direction));
}

void exolve_index_reversals(struct exolve_reader *reader)
{
    const struct crossword *puzzle = reader->puzzle;
    reader->by_last_cell = reader->reversed ? pzl_document(puzzle->job) : NULL;
    for (size_t i = 0; reader->reversed && i < puzzle->entry_count; i++) {
        const char *number = puzzle->cells[last_cell(&puzzle->entries[i])].number;
        if (reader->reversed[i] && number)
            pzl_put_int(reader->by_last_cell, key_of(puzzle->job, number, puzzle->entries[i].direction), (int64_t)i);
    }
}

const struct crossword_entry *exolve_numbered(const struct exolve_reader *reader, const char *number,
                                              enum crossword_direction direction)
{
    const struct crossword *puzzle = reader->puzzle;
    int64_t index = reader->reversed && number
                        ? pzl_int(pzl_get(reader->by_last_cell, key_of(puzzle->job, number, direction)), -1)
                        : -1;
    if (index >= 0)
        return &puzzle->entries[index];
    const struct crossword_entry *entry = crossword_find_entry(puzzle, number, direction);
    return entry && !is_reversed(puzzle, reader->reversed, entry) ? entry : NULL;
}

bool exolve_add_entry(const struct exolve_reader *reader, struct crossword_clue *clue,
                      const struct crossword_entry *entry)
{
    bool backwards = is_reversed(reader->puzzle, reader->reversed, entry);
    for (size_t i = 0; i < entry->length; i++)
        if (!crossword_add_clue_cell(reader->puzzle, clue,
                                     backwards ? last_cell(entry) - i * entry->step : entry->first + i * entry->step))
            return false;
    return true;
}

bool exolve_follow_reversals(const struct exolve_reader *reader, struct crossword_clue *clue,
                             enum crossword_direction direction)
{
    const struct crossword_entry *parts[CROSSWORD_MAX_CONTINUED + 1];
    size_t count = clue->continued_count + 1;
    bool reversed = false;
    for (size_t i = 0; i < count; i++) {
        parts[i] = i ? exolve_numbered(reader, clue->continued[i - 1].number, clue->continued[i - 1].direction)
                     : exolve_numbered(reader, clue->number, direction);
        if (!parts[i] || clue->cell_count)
            return true;
        reversed = reversed || is_reversed(reader->puzzle, reader->reversed, parts[i]);
    }
    for (size_t i = 0; reversed && i < count; i++)
        if (!exolve_add_entry(reader, clue, parts[i]))
            return false;
    clue->continued_count = reversed ? 0 : clue->continued_count;
    return true;
}

/* ---- Writing ---- */

enum { FORWARDS = 1, BACKWARDS = 2 };

/* Notes which way a clue runs through each entry. False unless it is whole entries, from the cell with its number. */
static bool note_ways(const struct crossword *puzzle, const struct crossword_clue *clue, size_t direction,
                      unsigned char *ways)
{
    for (size_t done = 0; done < clue->path_length;) {
        bool backwards;
        const struct crossword_entry *entry =
            crossword_entry_along(puzzle, clue->path + done, clue->path_length - done, &backwards);
        const char *number = puzzle->cells[clue->path[done]].number;
        if (!entry || !number ||
            (done == 0 && (entry->direction != direction || !crossword_same_text(number, clue->number))))
            return false;
        ways[entry - puzzle->entries] |= backwards ? BACKWARDS : FORWARDS;
        done += entry->length;
    }
    return true;
}

const bool *exolve_find_reversals(const struct crossword *puzzle)
{
    unsigned char *ways = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *ways);
    bool *reversed = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *reversed);
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++)
        for (size_t i = 0; i < puzzle->lists[direction].count; i++)
            if (!ways || !reversed || !note_ways(puzzle, &puzzle->lists[direction].clues[i], direction, ways))
                return NULL;
    bool any = false;
    for (size_t i = 0; ways && reversed && i < puzzle->entry_count; i++) {
        if (ways[i] == (FORWARDS | BACKWARDS))
            return NULL;
        any = (reversed[i] = ways[i] == BACKWARDS) || any;
    }
    return any ? reversed : NULL;
}

void exolve_write_reversals(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; writer->reversed && i < puzzle->entry_count; i++)
        if (writer->reversed[i])
            pzl_print(writer->out, "  exolve-reversals: %s-%s\n", exolve_cell_name(puzzle, puzzle->entries[i].first),
                      exolve_cell_name(puzzle, last_cell(&puzzle->entries[i])));
}

void exolve_append_reversed_labels(const struct exolve_writer *writer, const struct crossword_clue *clue)
{
    static const char *const suffixes[CROSSWORD_DIRECTIONS][2] = {{"a", "b"}, {"d", "u"}};
    for (size_t done = 0; done < clue->path_length;) {
        bool backwards;
        const struct crossword_entry *entry =
            crossword_entry_along(writer->puzzle, clue->path + done, clue->path_length - done, &backwards);
        pzl_print(writer->out, "%s%s%s", done ? ", " : "", writer->puzzle->cells[clue->path[done]].number,
                  done ? suffixes[entry->direction][backwards] : "");
        done += entry->length;
    }
}

/* Writing words and clues. A word's id is the position of its first clue among all clues. */
#include "file.h"

#include <stdlib.h>
#include <string.h>

struct clue_writer {
    struct jpz_writer *file;
    size_t first_id; /* above those of the words that were kept */
};

static size_t first_free_id(const pzl_node *node)
{
    size_t highest = 0;
    for (enum crossword_kept_kind kind = CROSSWORD_KEPT_SPELLING; kind <= CROSSWORD_KEPT_SECRET; kind++) {
        const pzl_node *words = pzl_get(crossword_kept_find(node, JPZ, kind), "crossword/word");
        for (size_t i = 0; i < pzl_count(words); i++) {
            const char *xml = pzl_text(pzl_item(words, i));
            const char *id = xml ? strstr(xml, " id=\"") : NULL;
            size_t number = id ? strtoul(id + strlen(" id=\""), NULL, 10) : 0;
            if (number > highest && number < INT32_MAX)
                highest = number;
        }
    }
    return highest + 1;
}

static const char *id_of(const struct clue_writer *writer, const struct crossword_clue *clue)
{
    const struct crossword_list *list = writer->file->puzzle->lists;
    size_t id = writer->first_id;
    for (; (uintptr_t)clue - (uintptr_t)list->clues >= list->count * sizeof *clue; list++)
        id += list->count;
    return pzl_format(writer->file->job, "%zu", id + (clue - list->clues));
}

/* The linked clue that a clue such as "See 5" points to, or NULL. */
static const struct crossword_clue *leader_of(const struct crossword_clue *clue)
{
    const struct crossword_clue *leader = clue->part_count == 1 && !clue->irregular ? clue->parts[0]->leader : NULL;
    if (!leader || jpz_is_link(pzl_text(jpz_kept(clue->node, "clue/@is-link"))))
        return leader;
    bool points = clue->text.plain && crossword_line_starts(clue->text.plain, "see ") && !clue->answer && !clue->label;
    return points && !leader->irregular && leader->part_count > 1 ? leader : NULL;
}

/* The value of `is-link`: which part of its leader's answer a clue stands for, from 0. */
static const char *link_of(pzl_job *job, const struct crossword_clue *clue)
{
    const struct crossword_clue *leader = leader_of(clue);
    const char *kept = pzl_text(jpz_kept(clue->node, "clue/@is-link"));
    for (size_t part = 1; leader && part < leader->part_count; part++)
        if (leader->parts[part] == clue->parts[0])
            return pzl_format(job, "%zu", part);
    return kept;
}

/* The clue whose word a clue names: itself, its leader, or an earlier one for the same entry. NULL if there is none. */
static const struct crossword_clue *word_owner(const struct crossword_clue *clue)
{
    if (leader_of(clue))
        return leader_of(clue);
    if (clue->path_length == 0 || jpz_kept(clue->node, "clue/@word"))
        return NULL;
    const struct crossword_clue *first = clue->part_count == 1 && !clue->irregular ? clue->parts[0]->clue : NULL;
    bool shares =
        first && first != clue && first->path == clue->path && !clue->answer && !jpz_has_kept(clue->node, "word");
    return shares && word_owner(first) == first ? first : clue;
}

static bool has_own_word(const struct crossword_clue *clue)
{
    return word_owner(clue) == clue;
}

static void write_cell(struct jpz_writer *file, size_t index)
{
    jpz_begin(file, "cells");
    jpz_put_position(file, index);
    jpz_end_empty(file);
}

static void write_word(const struct clue_writer *writer, const struct crossword_clue *clue)
{
    static const char *const names[] = {"id", "solution", "x", "y", NULL};
    struct jpz_writer *file = writer->file;
    jpz_begin(file, "word");
    jpz_put_attribute(file, "id", id_of(writer, clue));
    jpz_put_attribute(file, "solution", clue->answer);
    jpz_put_kept_attributes(file, clue->node, "word", names);
    /* Ranges would be shorter, but not every reader knows them. */
    jpz_enter(file);
    for (size_t i = 0; i < clue->path_length; i++)
        write_cell(file, clue->path[i]);
    jpz_put_kept_children(file, clue->node, "word");
    jpz_leave(file, "word");
}

static void lose(const struct crossword *puzzle, const struct crossword_list *list, const struct crossword_clue *clue,
                 const char *what)
{
    crossword_lose(puzzle, &jpz_format, "%s (%s)", what, crossword_clue_name(puzzle, list, clue));
}

/* A label takes the place of the number, as long as the word's first cell still tells the number. */
static const char *printed_number(const struct crossword *puzzle, const struct crossword_list *list,
                                  const struct crossword_clue *clue)
{
    if (!clue->label || !clue->number || strcmp(clue->label, clue->number) == 0)
        return clue->label ? clue->label : clue->number;
    bool is_directed = list - puzzle->lists < CROSSWORD_DIRECTIONS;
    const char *start =
        is_directed && word_owner(clue) && !leader_of(clue) ? puzzle->cells[clue->path[0]].number : NULL;
    if (start && strcmp(start, clue->number) == 0)
        return clue->label;
    lose(puzzle, list, clue, "both a number and a label for this clue");
    return clue->number;
}

static void write_clue(const struct clue_writer *writer, const struct crossword_list *list,
                       const struct crossword_clue *clue)
{
    static const char *const names[] = {"word", "number", "format", "citation", "is-link", NULL};
    struct jpz_writer *file = writer->file;
    const struct crossword_clue *owner = word_owner(clue);
    const char *word = owner ? id_of(writer, owner) : pzl_text(jpz_kept(clue->node, "clue/@word"));
    if (clue->answer && !has_own_word(clue))
        lose(file->puzzle, list, clue, "the answer of a clue that has no cells");
    if (clue->continued_count > 0 && clue->part_count != clue->continued_count + 1)
        lose(file->puzzle, list, clue, "a link to an entry that the grid lacks");
    jpz_begin(file, "clue");
    jpz_put_attribute(file, "word", word);
    jpz_put_attribute(file, "number", printed_number(file->puzzle, list, clue));
    jpz_put_attribute(file, "format", clue->enumeration);
    jpz_put_attribute(file, "citation", clue->annotation);
    jpz_put_attribute(file, "is-link", link_of(file->job, clue));
    jpz_put_kept_attributes(file, clue->node, "clue", names);
    jpz_end_with_text(file, "clue", clue->text, false);
}

const char *jpz_directions(const struct crossword *puzzle)
{
    bool both_taken = puzzle->lists[CROSSWORD_ACROSS].count > 0 && puzzle->lists[CROSSWORD_DOWN].count > 0;
    bool needed = false;
    pzl_buffer *words = pzl_buffer_new(puzzle->job);
    for (size_t index = 0; index < puzzle->list_count; index++) {
        bool directed = index < CROSSWORD_DIRECTIONS;
        if (puzzle->lists[index].count == 0)
            continue;
        needed |= directed ? puzzle->lists[index].heading != NULL : !both_taken;
        pzl_print(words, "%s%s", pzl_buffer_length(words) ? " " : "",
                  directed ? crossword_direction_name(index) : JPZ_NO_DIRECTION);
    }
    return needed ? pzl_buffer_text(words) : NULL;
}

/* Programs find their entries by the words, so one that has no clue needs a word too. */
static void write_unclued_words(const struct clue_writer *writer)
{
    struct jpz_writer *file = writer->file;
    const struct crossword *puzzle = file->puzzle;
    size_t id = writer->first_id + crossword_clue_count(puzzle);
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        if (entry->clue || entry->leader)
            continue;
        jpz_begin(file, "word");
        pzl_print(file->out, " id=\"%zu\"", id++);
        jpz_enter(file);
        for (size_t i = 0; i < entry->length; i++)
            write_cell(file, entry->first + i * entry->step);
        jpz_leave(file, "word");
    }
}

static void write_list(const struct clue_writer *writer, size_t index)
{
    static const char *const titles[CROSSWORD_DIRECTIONS] = {"Across", "Down"};
    struct jpz_writer *file = writer->file;
    const struct crossword *puzzle = file->puzzle;
    const struct crossword_list *list = &puzzle->lists[index];
    const char *title = index < CROSSWORD_DIRECTIONS ? titles[index] : list->name;
    if (list->heading && index >= CROSSWORD_DIRECTIONS && strcmp(list->heading, list->name) != 0)
        crossword_lose(puzzle, &jpz_format, "both a name and a heading for the list \"%.80s\"", list->name);
    const char *part = jpz_list_part(file->job, list);
    jpz_begin(file, "clues");
    if (!jpz_kept(puzzle->node, pzl_format(file->job, "%s/@ordering", part)))
        jpz_put_attribute(file, "ordering", "normal");
    jpz_put_kept_attributes(file, puzzle->node, part, (const char *[]){JPZ_DIRECTION, NULL});
    jpz_enter(file);
    jpz_begin(file, "title");
    pzl_append_text(file->out, "><b>");
    jpz_put_text(file, (struct crossword_text){.plain = list->heading ? list->heading : title}, false);
    pzl_append_text(file->out, "</b></title>\n");
    for (size_t i = 0; i < list->count; i++)
        write_clue(writer, list, &list->clues[i]);
    jpz_put_kept_children(file, puzzle->node, part);
    jpz_leave(file, "clues");
}

void jpz_write_clues(struct jpz_writer *file)
{
    const struct crossword *puzzle = file->puzzle;
    struct clue_writer writer = {.file = file, .first_id = first_free_id(puzzle->node)};
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            if (has_own_word(&list->clues[i]))
                write_word(&writer, &list->clues[i]);
        }
    }
    /* The words that a file had without clues are kept, and a puzzle with other lists may not be made of entries. */
    if (!jpz_kept(puzzle->node, "crossword/word") && puzzle->list_count == CROSSWORD_DIRECTIONS)
        write_unclued_words(&writer);
    jpz_put_kept_children(file, puzzle->node, "crossword");
    for (size_t index = 0; index < puzzle->list_count; index++) {
        if (puzzle->lists[index].count > 0)
            write_list(&writer, index);
    }
}

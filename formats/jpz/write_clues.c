/* Writing words and clues. Each clue gets a word of its own, whose id is the clue's position among all clues. */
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

/* The clue that a "See 5" points to, if the file marked it as a link. */
static const struct crossword_clue *leader_of(const struct crossword_clue *clue)
{
    bool is_link = jpz_kept(clue->node, "clue/@is-link") && clue->part_count == 1 && !clue->irregular;
    return is_link ? clue->parts[0]->leader : NULL;
}

static bool has_own_word(const struct crossword_clue *clue)
{
    return clue->path_length > 0 && !leader_of(clue) && !jpz_kept(clue->node, "clue/@word");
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
    for (size_t i = 0; i < clue->path_length; i++) {
        jpz_begin(file, "cells");
        jpz_put_position(file, clue->path[i]);
        jpz_end_empty(file);
    }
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
    const char *start = is_directed && has_own_word(clue) ? puzzle->cells[clue->path[0]].number : NULL;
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
    const struct crossword_clue *leader = leader_of(clue);
    const char *word = pzl_text(jpz_kept(clue->node, "clue/@word"));
    if (leader || has_own_word(clue))
        word = id_of(writer, leader ? leader : clue);
    if (clue->answer && !has_own_word(clue))
        lose(file->puzzle, list, clue, "the answer of a clue that has no cells");
    if (clue->continued_count > 0 && clue->part_count != clue->continued_count + 1)
        lose(file->puzzle, list, clue, "a link to an entry that the grid lacks");
    jpz_begin(file, "clue");
    jpz_put_attribute(file, "word", word);
    jpz_put_attribute(file, "number", printed_number(file->puzzle, list, clue));
    jpz_put_attribute(file, "format", clue->enumeration);
    jpz_put_attribute(file, "citation", clue->annotation);
    jpz_put_attribute(file, "is-link", pzl_text(jpz_kept(clue->node, "clue/@is-link")));
    jpz_put_kept_attributes(file, clue->node, "clue", names);
    jpz_end_with_text(file, "clue", clue->text, false);
}

/* NULL if the title alone cannot be mistaken. */
static const char *direction_to_state(const struct crossword *puzzle, size_t index)
{
    if (index < CROSSWORD_DIRECTIONS)
        return puzzle->lists[index].heading ? crossword_direction_name(index) : NULL;
    bool both_taken = puzzle->lists[CROSSWORD_ACROSS].count > 0 && puzzle->lists[CROSSWORD_DOWN].count > 0;
    return both_taken ? NULL : JPZ_NO_DIRECTION;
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
    jpz_put_attribute(file, JPZ_DIRECTION, direction_to_state(puzzle, index));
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
    jpz_put_kept_children(file, puzzle->node, "crossword");
    /* Some readers insist on two lists, even if one is empty. */
    for (size_t index = 0; index < puzzle->list_count; index++) {
        if (puzzle->lists[index].count > 0 || puzzle->list_count == CROSSWORD_DIRECTIONS)
            write_list(&writer, index);
    }
}

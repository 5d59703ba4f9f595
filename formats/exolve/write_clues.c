/* Writing Exolve: the clues. A clue's text ends at the last bracket that looks like an enumeration, so every other such
 * bracket on the line is written with character references. */
#include "writer.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

#define INDENT "    "

pzl_result exolve_check_clues(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS && !writer->diagramless && !writer->reversed;
         direction++) {
        const struct crossword_list *list = &puzzle->lists[direction];
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            const struct crossword_entry *entry =
                clue->irregular ? puzzle->cells[clue->path[0]].entries[direction] : NULL;
            if (clue->irregular && (clue->path_length == 1 || (entry && entry->first == clue->path[0]) ||
                                    crossword_find_entry(puzzle, clue->number, direction)))
                return crossword_refuse(
                    puzzle, &writer->format,
                    "answers that do not follow the grid's entries (%s): it would be a different puzzle",
                    crossword_clue_name(puzzle, list, clue));
        }
    }
    return PZL_DONE;
}

static const char *plain_html(pzl_job *job, const char *plain, const char *characters)
{
    return exolve_disguise(job, exolve_html(job, NULL, "", (struct crossword_text){.plain = plain}, 0), characters);
}

static const char *without_brackets(pzl_job *job, const char *html)
{
    html = exolve_find_enumeration(html).open ? exolve_disguise(job, html, "(") : html;
    return strstr(html, "[]") ? exolve_disguise(job, html, "[") : html;
}

static const char *with_first_disguised(pzl_job *job, const char *html)
{
    return pzl_format(job, "&#%d;%s", *html, html + 1);
}

/* Whether a clue has its cells from its annotation, as in a jigsaw. */
static bool is_placed_in_secret(const struct crossword_clue *clue)
{
    int64_t count = pzl_int(pzl_get(crossword_kept_find(clue->node, EXOLVE, CROSSWORD_KEPT_SPELLING), "placed"), 0);
    return count > 0 && (size_t)count == clue->cell_count;
}

static void append_place(const struct exolve_writer *writer, const struct crossword_clue *clue, bool relabelled)
{
    const struct crossword *puzzle = writer->puzzle;
    const char *start = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "start");
    size_t index;
    for (size_t i = 0; i < clue->cell_count && !is_placed_in_secret(clue); i++)
        pzl_print(writer->out, "#%s ", exolve_cell_name(puzzle, clue->cells[i]));
    if (clue->cell_count == 0 && relabelled)
        pzl_print(writer->out, "#%s ", exolve_cell_name(puzzle, clue->path[0]));
    else if (clue->path_length == 0 && start && exolve_read_cell(puzzle, start, &index))
        pzl_print(writer->out, "#%s ", exolve_cell_name(puzzle, index));
}

static void append_labels(const struct exolve_writer *writer, const struct crossword_clue *clue, bool directed)
{
    pzl_job *job = writer->puzzle->job;
    if (writer->reversed && directed && clue->irregular) {
        exolve_append_reversed_labels(writer, clue);
        return;
    }
    bool own_entry = directed && clue->path_length && !clue->irregular;
    bool first = own_entry && clue->parts[0]->clue == clue;
    bool relabelled = first && writer->relabelled[clue->path[0]];
    append_place(writer, clue, relabelled);
    /* A bare number means the entry that Exolve gives that number to. */
    bool misleads = relabelled || (own_entry && !first) || (directed && !own_entry && writer->puzzle->own_numbers);
    if (crossword_line_is_number(clue->number) && *clue->number != '0' &&
        (!misleads || (writer->diagramless && (first || !own_entry))))
        pzl_append_text(writer->out, clue->number);
    else
        pzl_print(writer->out, "[%s]", plain_html(job, clue->number, "]."));
    for (size_t i = 0; i < clue->continued_count; i++) {
        const struct crossword_reference *part = &clue->continued[i];
        if (directed && crossword_line_is_number(part->number) && *part->number != '0')
            pzl_print(writer->out, ", %s%c", part->number, *crossword_direction_name(part->direction));
        else
            crossword_lose(writer->puzzle, &writer->format, "linked clues that run on through %.40s", part->number);
    }
    const char *links = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT, "links");
    if (links && clue->continued_count == 0)
        pzl_print(writer->out, ", %s", exolve_escape(job, links));
}

/* The text's own last bracket is its enumeration if that is in words, or has the answer's length. */
static struct exolve_bracket own_enumeration(pzl_job *job, const struct crossword_clue *clue, const char *html)
{
    const char *last = strrchr(html, '(');
    struct exolve_bracket bracket = exolve_find_enumeration(last ? last : "");
    if (!bracket.open || bracket.open[bracket.length])
        return (struct exolve_bracket){0};
    const char *inside = pzl_format(job, "%.*s", (int)bracket.length - 2, bracket.open + 1);
    bool fits = clue->enumeration
                    ? strcmp(inside, clue->enumeration) == 0
                    : !bracket.plain || (clue->path_length && bracket.open > html && bracket.open[-1] == ' ' &&
                                         crossword_enumeration_total(inside) == clue->path_length);
    return fits ? bracket : (struct exolve_bracket){0};
}

/* Says whether the text ends in an enumeration. */
static bool append_text(const struct exolve_writer *writer, const struct crossword_list *list,
                        const struct crossword_clue *clue)
{
    pzl_job *job = writer->puzzle->job;
    const char *html = exolve_html(job, clue->node, "clue", clue->text, 0);
    const char *tail =
        clue->enumeration ? pzl_format(job, "(%s)", crossword_line_flatten(job, clue->enumeration)) : NULL;
    if (tail && (exolve_find_enumeration(tail).length != strlen(tail) || !exolve_find_enumeration(tail).plain)) {
        crossword_lose(writer->puzzle, &writer->format,
                       "these enumerations apart from their clues (%s): they become part of the text",
                       crossword_clue_name(writer->puzzle, list, clue));
        if (!own_enumeration(job, clue, html).open)
            html = pzl_format(job, "%s %s", html, plain_html(job, tail, ""));
        tail = NULL;
    }
    struct exolve_bracket own = own_enumeration(job, clue, html);
    const char *gap = *html ? " " : "";
    if (own.open) {
        tail = own.open;
        html = pzl_format(job, "%.*s", (int)(own.open - html), html);
        gap = "";
    }
    html = strcmp(html, "*") == 0 ? with_first_disguised(job, html) : without_brackets(job, html);
    /* A full stop ends the labels, where the text could be taken for more of them. */
    bool stop = (*html && strchr(",.&/", *html)) || crossword_line_starts(html, "and") ||
                crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT, "links");
    pzl_print(writer->out, "%s%s%s%s%s", stop ? "." : "", *html || tail ? " " : "", html, tail ? gap : "",
              tail ? tail : "");
    if (tail &&
        pzl_bool(pzl_get(crossword_kept_find(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT), "hidden-enumeration"), false))
        pzl_append_text(writer->out, "*");
    return tail != NULL;
}

static void append_annotation(const struct exolve_writer *writer, const struct crossword_clue *clue, bool enumerated)
{
    pzl_job *job = writer->puzzle->job;
    const char *place = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_SECRET, "place");
    const char *blanks = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT, "blanks");
    bool answered = !crossword_is_blank(clue->answer);
    bool annotated = !crossword_is_blank(clue->annotation);
    if (!enumerated && (place || blanks || answered || annotated))
        pzl_append_text(writer->out, " []");
    if (place)
        pzl_print(writer->out, " [%s]", plain_html(job, place, "(]"));
    if (answered) {
        const char *answer = plain_html(job, clue->answer, "([]");
        bool like_a_place = strpbrk(clue->answer, CROSSWORD_DIGITS) && isalnum((unsigned char)*answer);
        pzl_print(writer->out, " [%s]", like_a_place ? with_first_disguised(job, answer) : answer);
    }
    if (blanks)
        pzl_print(writer->out, " %s", without_brackets(job, exolve_escape(job, blanks)));
    if (annotated) {
        struct crossword_text text = {.plain = clue->annotation};
        const char *html =
            without_brackets(job, exolve_html(job, clue->node, "annotation", text, EXOLVE_SECRET | EXOLVE_UNSTYLED));
        html += strspn(html, CROSSWORD_BLANKS);
        pzl_print(writer->out, " %s", *html == '[' || *html == '_' ? with_first_disguised(job, html) : html);
    }
}

static void write_clue(const struct exolve_writer *writer, const struct crossword_list *list,
                       const struct crossword_clue *clue)
{
    pzl_job *job = writer->puzzle->job;
    exolve_append_kept(writer, INDENT, crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT, "lines-before"));
    pzl_append_text(writer->out, INDENT);
    append_labels(writer, clue, list < writer->puzzle->lists + CROSSWORD_DIRECTIONS);
    append_annotation(writer, clue, append_text(writer, list, clue));
    pzl_append_text(writer->out, "\n");
    bool listed = clue->cell_count && !is_placed_in_secret(clue);
    if (listed && clue->number && !writer->puzzle->cells[clue->cells[0]].number)
        crossword_lose(writer->puzzle, &writer->format,
                       "the puzzle's own numbering: the label of %s will show in its first cell",
                       crossword_clue_name(writer->puzzle, list, clue));
    if (listed && clue->cell_count == 1 && !crossword_same_text(clue->enumeration, "1"))
        crossword_lose(writer->puzzle, &writer->format, "the cells of clues with one cell and no enumeration (%s)",
                       crossword_clue_name(writer->puzzle, list, clue));
    for (size_t i = 0; i < clue->hints.count; i++)
        pzl_print(writer->out, INDENT "  Hint: %s\n",
                  exolve_html(job, clue->node, pzl_format(job, "hint-%zu", i + 1),
                              (struct crossword_text){.plain = clue->hints.items[i]}, EXOLVE_UNSTYLED));
    const char *concise = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT, "concise");
    if (concise)
        pzl_print(writer->out, INDENT "  Concise: %s\n", exolve_disguise(job, concise, ""));
}

static void write_directed(const struct exolve_writer *writer, enum crossword_direction direction)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_list *list = &puzzle->lists[direction];
    const pzl_node *deleted = pzl_get(crossword_kept_find(puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING),
                                      pzl_format(puzzle->job, "deleted-%s", list->name));
    if (list->count || deleted)
        pzl_print(writer->out, "  exolve-%s:\n", list->name);
    for (size_t i = 0; i < list->count; i++)
        write_clue(writer, list, &list->clues[i]);
    const char *number;
    for (size_t i = 0; (number = crossword_kept_nth(deleted, i)); i++) {
        const struct crossword_entry *entry = crossword_find_entry(puzzle, number, direction);
        if (entry && !entry->clue && crossword_line_is_number(number))
            pzl_print(writer->out, INDENT "%s *\n", number);
    }
}

/* There is one section for clues without a direction, so later lists are subheadings in it. */
static void write_undirected(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool opened = false;
    for (const struct crossword_list *list = puzzle->lists + CROSSWORD_DIRECTIONS;
         list < puzzle->lists + puzzle->list_count; list++) {
        if (list->count == 0)
            continue;
        if (list->heading && strcmp(list->heading, list->name) != 0)
            crossword_lose(puzzle, &writer->format, "the heading \"%.80s\" beside its list's name", list->heading);
        bool unnamed = !opened && strcmp(list->name, EXOLVE_UNDIRECTED) == 0;
        pzl_print(writer->out, "%s%s%s\n", opened ? INDENT "---" : "  exolve-nodir:", unnamed ? "" : " ",
                  unnamed ? "" : plain_html(puzzle->job, list->name, ""));
        opened = true;
        for (size_t i = 0; i < list->count; i++)
            write_clue(writer, list, &list->clues[i]);
    }
}

void exolve_write_clues(const struct exolve_writer *writer)
{
    bool down_first = pzl_bool(
        pzl_get(crossword_kept_find(writer->puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING), "down-first"), false);
    write_directed(writer, down_first ? CROSSWORD_DOWN : CROSSWORD_ACROSS);
    write_directed(writer, down_first ? CROSSWORD_ACROSS : CROSSWORD_DOWN);
    write_undirected(writer);
}

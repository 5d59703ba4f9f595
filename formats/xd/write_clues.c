/* Writing xd: the clues. Every line has an answer, so that a " ~ " in the text is never the last. */
#include "writer.h"

#include <pzl/kits/crossword.h>
#include <string.h>

/* The letters of further lists. */
#define GROUP_LETTERS "BCEFGHIJKLMNOPQRSTUVWXYZ"

static bool holds_list(const struct crossword_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->clues[i].cell_count || !crossword_line_is_number(list->clues[i].number))
            return false;
    return !strpbrk(list->name, "=\r\n") && !crossword_is_blank(list->name);
}

void xd_prepare_clues(struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool holds_lists = puzzle->list_count <= CROSSWORD_DIRECTIONS + strlen(GROUP_LETTERS);
    for (size_t i = CROSSWORD_DIRECTIONS; i < puzzle->list_count; i++)
        holds_lists = holds_lists && holds_list(&puzzle->lists[i]);
    writer->format.holds |= holds_lists ? CROSSWORD_HOLDS_OTHER_LISTS : 0;
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + CROSSWORD_DIRECTIONS; list++) {
        for (size_t i = 0; i < list->count; i++) {
            struct crossword_clue *clue = &list->clues[i];
            if (!clue->path_length && !crossword_line_is_number(clue->number))
                writer->format.holds &= ~(unsigned)CROSSWORD_HOLDS_STRAY_CLUES;
            /* The answer of a linked clue would not fit the one entry that is left to it. */
            if (clue->part_count > 1 && clue->answer) {
                crossword_lose(puzzle, &writer->format, "answers as the clues spell them (%s)",
                               crossword_clue_name(puzzle, list, clue));
                clue->answer = NULL;
            }
        }
    }
}

static const char *group_letter(const struct xd_writer *writer, size_t which)
{
    const struct crossword *puzzle = writer->puzzle;
    if (which < CROSSWORD_DIRECTIONS)
        return which == CROSSWORD_ACROSS ? "A" : "D";
    if (strcmp(puzzle->lists[which].name, XD_UNICLUES) == 0)
        return "";
    return pzl_format(puzzle->job, "%c", GROUP_LETTERS[which - CROSSWORD_DIRECTIONS]);
}

const char *xd_groups_header(const struct xd_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    pzl_buffer *out = pzl_buffer_new(puzzle->job);
    for (size_t i = CROSSWORD_DIRECTIONS; i < puzzle->list_count; i++)
        if (*group_letter(writer, i))
            pzl_print(out, "%s%s=%s", pzl_buffer_length(out) ? " " : "", group_letter(writer, i),
                      puzzle->lists[i].name);
    return pzl_buffer_text(out);
}

static bool reads_as(pzl_job *job, const char *marked, struct crossword_text wanted)
{
    struct crossword_text text = xd_read_marks(job, marked, NULL);
    return crossword_same_text(text.plain, wanted.plain) && crossword_same_text(text.html, wanted.html);
}

static void write_answer(const struct xd_writer *writer, const struct crossword_clue *clue, const char *name,
                         pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    bool spelt = !crossword_is_blank(clue->answer);
    if (spelt && (strchr(clue->answer, '~') || (writer->split && strstr(clue->answer, writer->split)))) {
        crossword_lose(puzzle, &writer->format, "answers as the clues spell them (%s)", name);
        spelt = false;
    }
    if (spelt) {
        const char *answer = crossword_line_fit(puzzle, &writer->format, clue->answer, name);
        for (const char *at = crossword_letters(puzzle->job, answer, strlen(answer)); at && *at; at++)
            pzl_print(out, "%s", *at == ' ' && writer->split ? writer->split : (char[]){*at, '\0'});
        return;
    }
    for (size_t i = 0; i < clue->path_length; i++) {
        const char *letters = puzzle->cells[clue->path[i]].answer;
        pzl_append_text(out, letters ? letters : "?");
    }
    if (clue->path_length == 0)
        pzl_append_text(out, "?");
}

static void write_kept(const struct xd_writer *writer, const pzl_node *kept, const char *name, pzl_buffer *out)
{
    for (size_t i = 0; i < pzl_count(kept); i++) {
        const char *key = pzl_key(kept, i);
        const char *value;
        if (*key != '^' || strpbrk(key, ":\r\n") || !xd_key_size(pzl_format(writer->puzzle->job, "%s:", key + 1)))
            continue;
        for (size_t k = 0; (value = crossword_kept_nth(pzl_item(kept, i), k)); k++)
            pzl_print(out, "%s %s: %s\n", name, key, crossword_line_fit(writer->puzzle, &writer->format, value, name));
    }
}

static void write_metadata(const struct xd_writer *writer, const struct crossword_clue *clue, const char *name,
                           pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < clue->hints.count; i++)
        pzl_print(out, "%s ^Hint%s: %s\n", name, i ? pzl_format(puzzle->job, "%zu", i + 1) : "",
                  crossword_line_fit(puzzle, &writer->format, clue->hints.items[i],
                                     pzl_format(puzzle->job, "%s's hint", name)));
    if (clue->annotation)
        pzl_print(out, "%s ^Revealer: %s\n", name,
                  crossword_line_fit(puzzle, &writer->format, clue->annotation,
                                     pzl_format(puzzle->job, "%s's annotation", name)));
    write_kept(writer, crossword_kept_find(clue->node, XD, CROSSWORD_KEPT_CONTENT), name, out);
    write_kept(writer, crossword_kept_find(clue->node, XD, CROSSWORD_KEPT_SECRET), name, out);
}

static void write_clue(const struct xd_writer *writer, const struct crossword_clue *clue, const char *letter,
                       pzl_buffer *out)
{
    pzl_job *job = writer->puzzle->job;
    const char *name = pzl_format(job, "%s%s", letter, clue->number);
    const char *marked = crossword_kept_text(clue->node, XD, CROSSWORD_KEPT_CONTENT, "markup");
    if (!marked || strpbrk(marked, "\r\n") || !reads_as(job, marked, clue->text))
        marked = xd_write_marks(job, clue->text);
    pzl_print(out, "%s. %s" XD_BEFORE_ANSWER, name, marked);
    write_answer(writer, clue, name, out);
    pzl_append_text(out, "\n");
    /* There is no way to escape a backslash or a mark, so such a text is also given exactly. */
    if (strpbrk(marked, "{\\") && !reads_as(job, marked, clue->text)) {
        pzl_buffer *html = pzl_buffer_new(job);
        crossword_append_html(html, clue->text);
        pzl_print(out, "%s ^Html: %s\n", name, crossword_line_flatten(job, pzl_buffer_text(html)));
    }
    write_metadata(writer, clue, name, out);
}

void xd_write_clues(const struct xd_writer *writer, pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    const char *gap = "";
    for (size_t which = 0; which < puzzle->list_count; which++) {
        const struct crossword_list *list = &puzzle->lists[which];
        if (list->count == 0)
            continue;
        pzl_append_text(out, gap);
        gap = "\n";
        const char *letter = group_letter(writer, which);
        for (size_t i = 0; i < list->count; i++)
            write_clue(writer, &list->clues[i], letter, out);
    }
}

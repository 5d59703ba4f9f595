/* Reading Exolve: a list of clues. A line has cells, labels, text, an enumeration and an annotation, in that order. */
#include "reader.h"

#include <pzl/kits/crossword.h>
#include <string.h>

#define SUBHEADING "---"

struct list_reader {
    struct exolve_reader *file;
    size_t list;
    int direction;
    size_t line;
    struct crossword_clue *last; /* the clue that a hint belongs to */
    pzl_buffer *before;          /* the lines since then that are no clues */
    size_t before_line;
};

static pzl_node *kept(const struct list_reader *reader, enum crossword_kept_kind kind)
{
    return crossword_kept_store(reader->file->puzzle, &reader->last->node, EXOLVE, kind);
}

static struct crossword_text read_text(const struct list_reader *reader, const char *key, const char *html,
                                       unsigned flags)
{
    return exolve_read_html(reader->file->puzzle, &reader->last->node, key, html, flags, reader->line + 1);
}

/* Whether a bracket lists cells and entries, which is how a jigsaw says where an answer goes. */
static bool names_a_place(const struct exolve_reader *file, const char *text)
{
    const struct crossword *puzzle = file->puzzle;
    char *words = strpbrk(text, CROSSWORD_DIGITS) ? pzl_recast(puzzle->job, text, strlen(text), 0) : NULL;
    char *rest;
    size_t index;
    for (const char *word = words ? strtok_r(words, " ", &rest) : NULL; word; word = strtok_r(NULL, " ", &rest))
        if (!exolve_read_cell(puzzle, word, &index) && !exolve_find_entry(file, word))
            return false;
    return words != NULL;
}

static void read_annotation(const struct list_reader *reader, char *at)
{
    const struct crossword *puzzle = reader->file->puzzle;
    struct crossword_clue *clue = reader->last;
    bool placed = false;
    for (char *close; *(at += strspn(at, CROSSWORD_BLANKS)) == '[' && (close = strchr(at, ']')); at = close + 1) {
        const char *inside =
            crossword_line_flatten(puzzle->job, pzl_format(puzzle->job, "%.*s", (int)(close - at - 1), at + 1));
        if (!placed && (placed = names_a_place(reader->file, inside)))
            pzl_put_text(kept(reader, CROSSWORD_KEPT_SECRET), "place", inside);
        else if (*inside && !clue->answer)
            clue->answer = crossword_from_html(puzzle->job, inside, NULL).plain;
        else if (*inside)
            break;
    }
    if (*at == '_') {
        char *end = at + strspn(at, "_" CROSSWORD_BLANKS);
        end = *end == '[' && strchr(end, ']') ? strchr(end, ']') + 1 : end;
        pzl_put_text(kept(reader, CROSSWORD_KEPT_CONTENT), "blanks",
                     crossword_line_flatten(puzzle->job, pzl_format(puzzle->job, "%.*s", (int)(end - at), at)));
        at = end;
    }
    at = crossword_line_trim(at);
    if (*at)
        clue->annotation = read_text(reader, "annotation", at, EXOLVE_SECRET | EXOLVE_UNSTYLED).plain;
}

/* The tags that close right after an enumeration are still part of the text. */
static char *pass_closing_tags(char *at)
{
    while (crossword_line_starts(at + strspn(at, CROSSWORD_BLANKS), "</") && strchr(at, '>'))
        at = strchr(at, '>') + 1;
    return at;
}

static void read_body(const struct list_reader *reader, char *text)
{
    pzl_job *job = reader->file->lines.job;
    struct crossword_clue *clue = reader->last;
    struct exolve_bracket bracket = exolve_find_enumeration(text);
    char *rest = text + strlen(text);
    if (!bracket.open) {
        for (char *at = text; (at = strstr(at, "[]")); at++)
            rest = at;
        clue->text = read_text(reader, "clue",
                               crossword_line_flatten(job, pzl_format(job, "%.*s", (int)(rest - text), text)), 0);
        read_annotation(reader, rest);
        return;
    }
    size_t length = bracket.open - text;
    char *after = text + length + bracket.length;
    bool hidden = *after == '*';
    rest = hidden ? after + 1 : pass_closing_tags(after);
    if (hidden)
        pzl_put_bool(kept(reader, CROSSWORD_KEPT_CONTENT), "hidden-enumeration", true);
    if (bracket.plain) {
        clue->enumeration =
            crossword_line_flatten(job, pzl_format(job, "%.*s", (int)bracket.length - 2, bracket.open + 1));
        while (length && strchr(CROSSWORD_BLANKS, text[length - 1]))
            length--;
    } else {
        length += bracket.length;
    }
    const char *html = pzl_format(job, "%.*s%.*s", (int)length, text, hidden ? 0 : (int)(rest - after), after);
    clue->text = read_text(reader, "clue", html, 0);
    read_annotation(reader, rest);
}

/* Passes the cells that a line starts with, and adds them to the clue if there is one. NULL marks the job. */
static char *pass_cells(struct crossword *puzzle, char *at, struct crossword_clue *clue)
{
    size_t index;
    for (size_t size; *at == '#' && (size = exolve_read_cell(puzzle, at + 1, &index));
         at += strspn(at, CROSSWORD_BLANKS)) {
        at += 1 + size;
        if (clue && !crossword_add_clue_cell(puzzle, clue, index))
            return NULL;
    }
    return at;
}

static bool add_pending(const struct list_reader *reader, struct exolve_label label, const char *links)
{
    struct exolve_reader *file = reader->file;
    struct crossword_clue *clue = reader->last;
    struct exolve_pending *pending =
        pzl_grow(file->lines.job, file->pending, file->pending_count, &file->pending_capacity, sizeof *pending);
    if (!pending)
        return false;
    file->pending = pending;
    pending[file->pending_count++] = (struct exolve_pending){.list = reader->list,
                                                             .position = file->puzzle->lists[reader->list].count - 1,
                                                             .links = links,
                                                             .start = clue->cell_count ? clue->cells[0] : 0,
                                                             .placed = clue->cell_count > 0,
                                                             .bracketed = label.bracketed};
    /* One cell is only where the answer starts, unless the answer is that short. */
    if (clue->cell_count == 1 &&
        (reader->direction != EXOLVE_NO_DIRECTION || !crossword_same_text(clue->enumeration, "1")))
        clue->cell_count = 0;
    return true;
}

static bool read_clue(struct list_reader *reader, char *line, struct exolve_label label)
{
    struct crossword *puzzle = reader->file->puzzle;
    if (label.direction != EXOLVE_NO_DIRECTION && label.direction != reader->direction)
        return crossword_lines_reject(&reader->file->lines, reader->line,
                                      "this clue says %s, but stands in another list",
                                      crossword_direction_name(label.direction));
    struct exolve_label last = label;
    while (last.linked)
        last = exolve_read_label(puzzle->job, last.end, true);
    const char *links = label.linked
                            ? pzl_recast(puzzle->job, label.end,
                                         last.end - label.end - (last.end > label.end && last.end[-1] == '.'), 0)
                            : NULL;
    char *text = crossword_line_trim(line + (last.end - line));
    if (strcmp(text, "*") == 0 && !label.bracketed && reader->direction != EXOLVE_NO_DIRECTION) {
        crossword_kept_add(crossword_kept_store(puzzle, &puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING),
                           pzl_format(puzzle->job, "deleted-%s", crossword_direction_name(reader->direction)),
                           label.text);
        return true;
    }
    const char *number = label.bracketed ? crossword_decode_entities(puzzle->job, label.text) : label.text;
    reader->last = crossword_add_clue(puzzle, &puzzle->lists[reader->list], number && *number ? number : NULL, NULL);
    if (!reader->last || !pass_cells(puzzle, line, reader->last))
        return false;
    reader->last->line = reader->line + 1;
    reader->last->column = 1;
    if (pzl_buffer_length(reader->before))
        pzl_put_text(kept(reader, CROSSWORD_KEPT_CONTENT), "lines-before", pzl_buffer_text(reader->before));
    pzl_truncate(reader->before, 0);
    reader->before_line = 0;
    read_body(reader, text);
    return add_pending(reader, label, links);
}

/* Goes on with the list that a heading names. It is never one of the two that have a direction. */
static bool open_list(struct list_reader *reader, const char *heading)
{
    struct crossword *puzzle = reader->file->puzzle;
    const char *name = crossword_from_html(puzzle->job, heading, NULL).plain;
    const struct crossword_list *list = name ? crossword_list_named(puzzle, *name ? name : EXOLVE_UNDIRECTED) : NULL;
    if (list && list < puzzle->lists + CROSSWORD_DIRECTIONS)
        list = crossword_list_named(puzzle, pzl_format(puzzle->job, "%s clues", name));
    reader->list = list ? list - puzzle->lists : 0;
    return list != NULL;
}

static bool read_addition(const struct list_reader *reader, char *line)
{
    struct crossword *puzzle = reader->file->puzzle;
    if (!reader->last)
        return crossword_lines_reject(&reader->file->lines, reader->line, "there is no clue above this line");
    const char *text = crossword_line_trim(strchr(line, ':') + 1);
    if (crossword_line_starts(line, "concise:")) {
        pzl_put_text(kept(reader, CROSSWORD_KEPT_CONTENT), "concise", text);
        return true;
    }
    const char *key = pzl_format(puzzle->job, "hint-%zu", reader->last->hints.count + 1);
    return crossword_add_text(puzzle, &reader->last->hints, read_text(reader, key, text, EXOLVE_UNSTYLED).plain);
}

static bool read_line(struct list_reader *reader, char *line)
{
    struct crossword *puzzle = reader->file->puzzle;
    if (crossword_line_starts(line, "hint:") || crossword_line_starts(line, "concise:"))
        return read_addition(reader, line);
    bool subheading = crossword_line_starts(line, SUBHEADING);
    if (subheading && reader->direction == EXOLVE_NO_DIRECTION && line[strlen(SUBHEADING)])
        return open_list(reader, line + strlen(SUBHEADING));
    struct exolve_label label = exolve_read_label(puzzle->job, pass_cells(puzzle, line, NULL), false);
    if (label.text)
        return read_clue(reader, line, label);
    pzl_print(reader->before, "%s%s", pzl_buffer_length(reader->before) ? "\n" : "", line);
    reader->before_line = subheading ? reader->before_line : reader->line;
    return !pzl_out_of_memory(puzzle->job);
}

bool exolve_read_clues(struct exolve_reader *reader, const struct exolve_section *section)
{
    struct list_reader state = {.file = reader, .before = pzl_buffer_new(reader->lines.job)};
    state.list = strcmp(section->name, "down") == 0 ? CROSSWORD_DOWN : CROSSWORD_ACROSS;
    state.direction = strcmp(section->name, "nodir") == 0 ? EXOLVE_NO_DIRECTION : (int)state.list;
    if (state.direction == EXOLVE_NO_DIRECTION && !open_list(&state, section->value))
        return false;
    for (state.line = section->body.first; state.line < section->body.end; state.line++)
        if (*reader->lines.items[state.line] && !read_line(&state, reader->lines.items[state.line]))
            return false;
    return !state.before_line || crossword_lines_reject(&reader->lines, state.before_line,
                                                        "this line is no clue: it should start with a number");
}

/* Reading xd: the clues, their answers, and the lines of metadata under them. */
#include "reader.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>
#include <strings.h>

/* The name of a group is what follows "X=" in the header Cluegroup, up to the next such thing. */
static const char *group_name(const struct xd_reader *reader, char letter)
{
    const char *groups = reader->groups;
    const char *name = NULL;
    const char *at = groups;
    for (; at && *at; at++) {
        bool starts = isupper((unsigned char)*at) && at[1] == '=' && (at == groups || at[-1] == ' ');
        if (starts && name)
            break;
        if (starts && *at == letter)
            name = ++at + 1;
    }
    char *copy = name ? pzl_recast(reader->lines.job, name, at - name, 0) : NULL;
    if (copy && *crossword_line_trim(copy))
        return crossword_line_trim(copy);
    if (groups && *groups && !strchr(groups, '='))
        return pzl_format(reader->lines.job, "%s %c", groups, letter);
    return pzl_format(reader->lines.job, "%c", letter);
}

enum { LETTERS = 26 };

struct clue_reader {
    struct xd_reader *file;
    const char *names[LETTERS]; /* of the groups met so far */
    pzl_node *positions;        /* each clue's place in its list by its name; only made if metadata comes late */
    size_t indexed[CROSSWORD_MAX_LISTS];
};

static struct crossword_list *list_of(struct clue_reader *reader, char first)
{
    struct crossword *puzzle = reader->file->puzzle;
    char letter = (char)(first == 'a' ? 'A' : first == 'd' ? 'D' : first);
    if (letter == 'A' || letter == 'D')
        return &puzzle->lists[letter == 'A' ? CROSSWORD_ACROSS : CROSSWORD_DOWN];
    if (isdigit((unsigned char)letter))
        return crossword_list_named(puzzle, XD_UNICLUES);
    if (!reader->names[letter - 'A'])
        reader->names[letter - 'A'] = group_name(reader->file, letter);
    return crossword_list_named(puzzle, reader->names[letter - 'A']);
}

/* Cuts the answer off at the last separator. The space before that may also be the one after the number. */
static char *cut_answer(char *text)
{
    char *last = NULL;
    for (char *at = text + 1; (at = strchr(at, '~')); at++)
        if (at[-1] == ' ' && (at[1] == ' ' || !at[1]))
            last = at - 1;
    if (!last)
        return NULL;
    *last = '\0';
    return crossword_line_trim(last + strlen(" ~"));
}

/* Nearly every clue has no marks, single spaces and an answer in capitals. False, with nothing changed, for others. */
static bool read_usual_clue(char *text, struct crossword_clue *clue)
{
    char *tilde = text + strcspn(text, "~{\\");
    if (*tilde != '~' || tilde - text < 3 || *text != ' ' || (unsigned char)text[1] <= ' ' ||
        (unsigned char)tilde[-2] <= ' ' || tilde[-1] != ' ' || tilde[1] != ' ')
        return false;
    const char *end = tilde + strlen("~ ");
    while (*end >= 'A' && *end <= 'Z')
        end++;
    if (*end)
        return false;
    tilde[-1] = '\0';
    clue->text.plain = text + 1;
    clue->answer = tilde + strlen("~ ");
    return true;
}

static bool read_clue(const struct xd_reader *reader, struct crossword_list *list, const char *number, char *text,
                      size_t index)
{
    struct crossword *puzzle = reader->puzzle;
    if ((*text != ' ' || text[1] <= ' ') && crossword_is_blank(text))
        return crossword_lines_reject(&reader->lines, index, "%s %s has no clue and no answer", number, list->name);
    struct crossword_clue *clue = crossword_add_clue(puzzle, list, number, NULL);
    if (!clue)
        return false;
    clue->line = index + 1;
    clue->column = 1;
    if (read_usual_clue(text, clue))
        return true;
    crossword_line_trim(text);
    clue->answer = cut_answer(text);
    text = crossword_line_trim(text);
    bool dropped = false;
    clue->text = xd_read_marks(puzzle->job, text, &dropped);
    if (dropped)
        pzl_put_text(crossword_kept_store(puzzle, &clue->node, XD, CROSSWORD_KEPT_CONTENT), "markup", text);
    return true;
}

/* Metadata nearly always follows its clue at once. */
static struct crossword_clue *find_clue(struct clue_reader *reader, struct crossword_list *list, const char *number)
{
    const struct crossword *puzzle = reader->file->puzzle;
    if (list->count && strcmp(list->clues[list->count - 1].number, number) == 0)
        return &list->clues[list->count - 1];
    if (!reader->positions)
        reader->positions = pzl_document(puzzle->job);
    pzl_node *positions = crossword_kept_map(reader->positions, list->name);
    for (size_t *i = &reader->indexed[list - puzzle->lists]; *i < list->count; ++*i)
        pzl_put_int(positions, list->clues[*i].number, (int64_t)*i);
    int64_t position = pzl_int(pzl_get(positions, number), -1);
    return position < 0 ? NULL : &list->clues[position];
}

/* Whether a key is a word with or without a number after it, as "Hint2" is. */
static bool is_numbered(const char *key, const char *word)
{
    return crossword_line_starts(key, word) && !key[strlen(word) + strspn(key + strlen(word), CROSSWORD_DIGITS)];
}

/* The exact text counts only while the clue's own line still says the same. */
static void read_exact_text(pzl_job *job, struct crossword_clue *clue, const char *html)
{
    struct crossword_text exact = crossword_from_html(job, html, NULL);
    struct crossword_text shown = xd_read_marks(job, xd_write_marks(job, exact), NULL);
    if (!crossword_same_text(shown.plain, clue->text.plain) || !crossword_same_text(shown.html, clue->text.html))
        return;
    clue->text = exact;
    pzl_node *format = pzl_get(clue->node, XD);
    pzl_remove(pzl_get(format, "extra"), "markup");
    if (format && pzl_count(pzl_get(format, "extra")) == 0)
        clue->node = NULL;
}

static bool read_metadata(struct clue_reader *reader, struct crossword_list *list, const char *number, char *key,
                          size_t index)
{
    struct crossword *puzzle = reader->file->puzzle;
    struct crossword_clue *clue = find_clue(reader, list, number);
    size_t size = xd_key_size(key);
    if (pzl_out_of_memory(puzzle->job))
        return false;
    if (!clue)
        return crossword_lines_reject(&reader->file->lines, index, "there is no clue %s %s above this line", number,
                                      list->name);
    if (size == 0)
        return crossword_lines_reject(&reader->file->lines, index,
                                      "a clue's metadata should be like \"A1 ^Hint: text\"");
    key[size] = '\0';
    const char *value = crossword_line_trim(key + size + 1);
    if (is_numbered(key, "hint"))
        return crossword_add_text(puzzle, &clue->hints, value);
    if (strcasecmp(key, "revealer") == 0 && !clue->annotation) {
        clue->annotation = value;
    } else if (strcasecmp(key, "html") == 0) {
        read_exact_text(puzzle->job, clue, value);
    } else {
        bool secret =
            is_numbered(key, "alt") || crossword_line_starts(key, "solution") || crossword_line_starts(key, "answer");
        pzl_node *map =
            crossword_kept_store(puzzle, &clue->node, XD, secret ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT);
        crossword_kept_add(map, pzl_format(puzzle->job, "^%s", key), value);
    }
    return true;
}

static bool reserve_clues(const struct xd_reader *reader)
{
    size_t across = 0;
    size_t down = 0;
    for (size_t i = 0; i < reader->lines.count; i++) {
        across += reader->roles[i] == XD_CLUES && *reader->lines.items[i] == 'A';
        down += reader->roles[i] == XD_CLUES && *reader->lines.items[i] == 'D';
    }
    struct crossword *puzzle = reader->puzzle;
    /* Lines of metadata are counted too, and there may be any number of those. */
    return across + down > puzzle->area || (crossword_reserve_clues(puzzle, &puzzle->lists[CROSSWORD_ACROSS], across) &&
                                            crossword_reserve_clues(puzzle, &puzzle->lists[CROSSWORD_DOWN], down));
}

bool xd_read_clues(struct xd_reader *reader)
{
    struct clue_reader state = {.file = reader};
    if (!reserve_clues(reader))
        return false;
    for (size_t i = 0; (i = xd_next_line(reader, XD_CLUES, i)) < reader->lines.count; i++) {
        char *line = reader->lines.items[i];
        size_t size = *line > '9' ? xd_clue_name_size(line) : 0;
        if (size == 0 || line[size] != '.')
            size = xd_clue_name_size(line = crossword_line_trim(line));
        if (size == 0)
            return crossword_lines_reject(&reader->lines, i, "this should be a clue, such as \"A1. Mouser ~ CAT\"");
        struct crossword_list *list = list_of(&state, *line);
        bool is_clue = line[size] == '.';
        line[size] = '\0';
        const char *number = line + !isdigit((unsigned char)*line);
        while (number[0] == '0' && number[1])
            number++;
        if (!list || !(is_clue ? read_clue(reader, list, number, line + size + 1, i)
                               : read_metadata(&state, list, number, line + size + strlen(" ^"), i)))
            return false;
    }
    return true;
}

static bool add_reading(struct crossword *puzzle, struct crossword_cell *cell, const char *letters)
{
    if (strcmp(cell->answer, "*") == 0)
        cell->answer = letters;
    bool known = crossword_same_text(cell->answer, letters);
    for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++)
        known = known || crossword_same_text(cell->alternatives->items[i], letters);
    return known || crossword_add_alternative(puzzle, cell, letters);
}

/* Gives each starred cell of a clue the letter, or the rebus, that one answer has in its place. */
static bool fill_stars(const struct xd_reader *reader, const struct crossword_clue *clue, const bool *stars,
                       const char *answer)
{
    struct crossword *puzzle = reader->puzzle;
    for (size_t i = 0; i < clue->path_length; i++) {
        struct crossword_cell *cell = &puzzle->cells[clue->path[i]];
        while (reader->split && crossword_line_starts(answer, reader->split))
            answer += strlen(reader->split);
        size_t size = pzl_letter_size(answer);
        if (size == 0)
            break;
        if (stars[clue->path[i]]) {
            const char *symbol = pzl_recast(puzzle->job, answer, size, 0);
            const char *letters = symbol ? crossword_kept_nth(pzl_get(reader->rebus, symbol), 0) : NULL;
            letters = letters ? letters : crossword_letters(puzzle->job, answer, size);
            if (!letters || !add_reading(puzzle, cell, letters))
                return false;
        } else if (cell->answer && crossword_line_starts(answer, cell->answer)) {
            size = strlen(cell->answer);
        }
        answer += size;
    }
    return true;
}

static bool read_alternatives(const struct xd_reader *reader, struct crossword_clue *clue, const bool *stars)
{
    const pzl_node *secrets = crossword_kept_find(clue->node, XD, CROSSWORD_KEPT_SECRET);
    bool starred = false;
    for (size_t i = 0; i < clue->path_length && secrets; i++)
        starred = starred || stars[clue->path[i]];
    for (size_t i = 0; i < pzl_count(secrets) && starred; i++) {
        const char *other = crossword_kept_nth(pzl_item(secrets, i), 0);
        if (!other || !is_numbered(pzl_key(secrets, i), "^alt"))
            continue;
        if ((clue->answer && !fill_stars(reader, clue, stars, clue->answer)) || !fill_stars(reader, clue, stars, other))
            return false;
        clue->answer = NULL;
    }
    return true;
}

/* Whether an answer says no more than the grid, where '?' is a letter that is not known. */
static bool is_spelt_by_grid(const struct crossword *puzzle, const struct crossword_clue *clue)
{
    const char *answer = clue->answer;
    if (!*answer || (*answer == '?' && !answer[strspn(answer, "?")]))
        return true;
    for (size_t i = 0; i < clue->path_length; i++) {
        const char *letters = puzzle->cells[clue->path[i]].answer;
        if (letters ? !crossword_line_starts(answer, letters) : *answer != '?' && *answer != '.')
            return false;
        answer += letters && letters[1] ? strlen(letters) : 1;
    }
    return !*answer || (*answer == ' ' && clue->path_length); /* what follows the answer has no meaning */
}

/* Whether a word is the clue's answer with some choice for each either-or cell. */
static bool is_reading(const struct crossword *puzzle, const struct crossword_clue *clue, const char *word)
{
    bool has_choice = false;
    for (size_t i = 0; i < clue->path_length; i++) {
        const struct crossword_cell *cell = &puzzle->cells[clue->path[i]];
        size_t size = cell->answer && crossword_line_starts(word, cell->answer) ? strlen(cell->answer) : 0;
        for (size_t k = 0; cell->alternatives && k < cell->alternatives->count; k++) {
            const char *other = cell->alternatives->items[k];
            size = strlen(other) > size && crossword_line_starts(word, other) ? strlen(other) : size;
            has_choice = true;
        }
        if (size == 0)
            return false;
        word += size;
    }
    return has_choice && !*word;
}

/* The line was cut at its last " ~ ", but a clue may list every reading of its entry, as in "~ CONE ~ CANE". */
static void drop_readings(const struct crossword *puzzle, struct crossword_clue *clue)
{
    const char *plain = clue->text.plain;
    size_t length =
        plain && clue->answer && strchr(plain, '~') && is_reading(puzzle, clue, clue->answer) ? strlen(plain) : 0;
    char *rest = length ? pzl_recast(puzzle->job, plain, length, 0) : NULL;
    for (char *tilde; rest && (tilde = strrchr(rest, '~')) && tilde > rest &&
                      crossword_line_starts(tilde - 1, XD_BEFORE_ANSWER) &&
                      is_reading(puzzle, clue, tilde + strlen("~ "));)
        tilde[-1] = '\0';
    size_t dropped = rest ? length - strlen(rest) : 0;
    const char *html = clue->text.html;
    if (dropped == 0 ||
        (html && (strlen(html) < dropped || strcmp(html + strlen(html) - dropped, plain + length - dropped) != 0)))
        return;
    clue->text = (struct crossword_text){rest, html ? pzl_recast(puzzle->job, html, strlen(html) - dropped, 0) : NULL};
    clue->answer = NULL;
}

static const char *with_spaces(const struct xd_reader *reader, const char *answer)
{
    pzl_buffer *words = pzl_buffer_new(reader->lines.job);
    for (const char *end; (end = strstr(answer, reader->split)); answer = end + strlen(reader->split))
        pzl_print(words, "%.*s ", (int)(end - answer), answer);
    pzl_append_text(words, answer);
    return pzl_buffer_text(words);
}

static bool spells_entry(const struct crossword *puzzle, const struct crossword_entry *entry, const char *answer)
{
    const struct crossword_cell *cell = &puzzle->cells[entry->first];
    for (size_t left = entry->length; cell->answer && *cell->answer == *answer && !cell->answer[1];
         cell += entry->step) {
        if (cell->alternatives || *answer++ == '*')
            return false;
        if (--left == 0)
            return !*answer;
    }
    return false;
}

/* Drops each answer that is just its entry's letters, and says whether that was all of them, as it mostly is. */
static bool drop_usual_answers(const struct crossword *puzzle)
{
    bool all = true;
    for (size_t which = 0; which < puzzle->list_count; which++) {
        for (size_t i = 0; i < puzzle->lists[which].count; i++) {
            struct crossword_clue *clue = &puzzle->lists[which].clues[i];
            const struct crossword_entry *entry =
                which < CROSSWORD_DIRECTIONS ? crossword_find_entry(puzzle, clue->number, which) : NULL;
            if (entry && clue->answer && spells_entry(puzzle, entry, clue->answer))
                clue->answer = NULL;
            else
                all = false;
        }
    }
    return all;
}

/* NULL marks the job. */
static const bool *find_stars(const struct crossword *puzzle)
{
    bool *stars = pzl_alloc(puzzle->job, puzzle->area, sizeof *stars);
    for (size_t i = 0; stars && i < puzzle->area; i++)
        stars[i] = crossword_same_text(puzzle->cells[i].answer, "*");
    return stars;
}

bool xd_settle_answers(struct xd_reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    if (drop_usual_answers(puzzle))
        return true;
    if (!crossword_link(puzzle))
        return false;
    const bool *stars = NULL;
    const struct crossword_list *end = puzzle->lists + puzzle->list_count;
    for (const struct crossword_list *list = puzzle->lists; list < end; list++) {
        for (size_t i = 0; i < list->count; i++) {
            if (!list->clues[i].node)
                continue;
            stars = stars ? stars : find_stars(puzzle);
            if (!stars || !read_alternatives(reader, &list->clues[i], stars))
                return false;
        }
    }
    for (const struct crossword_list *list = puzzle->lists; list < end; list++) {
        for (size_t i = 0; i < list->count; i++) {
            struct crossword_clue *clue = &list->clues[i];
            drop_readings(puzzle, clue);
            if (clue->answer && is_spelt_by_grid(puzzle, clue))
                clue->answer = NULL;
            if (clue->answer && reader->split)
                clue->answer = with_spaces(reader, clue->answer);
        }
    }
    return true;
}

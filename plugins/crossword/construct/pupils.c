#include "construct/pupils.h"

#include "words/annotations.h"

#include <ctype.h>
#include <string.h>

#define NO_COLUMN SIZE_MAX

enum { MOST_TITLE_ROWS = 8, HEADING_SIZE = 32, LONGEST_NAME = 200 };

/* A whole name, or its two parts. */
enum name_part { WHOLE_NAME, GIVEN_NAME, FAMILY_NAME, NAME_PARTS };

/* In lower case and without spaces. The earlier name wins, since "Student" may head a column of numbers. */
static const char *const headings[NAME_PARTS] = {
    (" fullname studentname pupilname studentsname pupilsname name names 이름 성명 학생명 학생이름 학생성명 pupil "
     "pupils"
     " student students learner child roster 학생 명단 "),
    " firstname givenname forename first studentfirstname ",
    " lastname familyname surname last studentlastname 성 ",
};

struct roster {
    const char *path;
    pzl_node *rows; /* each a list of its cells, with the row's line */
    size_t columns[NAME_PARTS];
    bool has_header;
};

static pzl_result refuse_length(pzl_job *job, const struct roster *roster, size_t line)
{
    return pzl_report(job, PZL_FINDING(.code = "limit", .file = roster->path, .line = line),
                      "a roster has %d names at most", MOST_PUPILS);
}

static pzl_result keep_row(pzl_job *job, const pzl_row *row, void *context)
{
    struct roster *roster = context;
    size_t count = row->count;
    while (count > 0 && span_trimmed((struct span){row->cells[count - 1], strlen(row->cells[count - 1])}).size == 0)
        count--;
    if (count == 0)
        return PZL_DONE;
    if (pzl_count(roster->rows) > MOST_PUPILS + MOST_TITLE_ROWS)
        return refuse_length(job, roster, row->line);
    pzl_node *cells = pzl_set_place(pzl_put_list(roster->rows, NULL), row->line, 1);
    for (size_t i = 0; i < count; i++) {
        struct span cell = span_trimmed((struct span){row->cells[i], strlen(row->cells[i])});
        pzl_put_text(cells, NULL, pzl_recast(job, cell.text, cell.size, PZL_PRINTABLE));
    }
    return pzl_checked(job, PZL_DONE);
}

static struct span cell_of(const pzl_node *row, size_t column)
{
    const char *text = pzl_text(pzl_item(row, column));
    return text ? (struct span){text, strlen(text)} : NO_TEXT;
}

static size_t heading_rank(struct span cell, enum name_part part)
{
    char squeezed[HEADING_SIZE];
    size_t size = 0;
    for (size_t at = 0; at < cell.size && cell.text[at] != '(' && size < sizeof squeezed; at++)
        if (!strchr(" _-:.'", cell.text[at]))
            squeezed[size++] = cell.text[at];
    return span_rank((struct span){squeezed, size}, headings[part]);
}

static bool read_header(const pzl_node *row, struct roster *roster)
{
    for (enum name_part part = WHOLE_NAME; part < NAME_PARTS; part++) {
        size_t best = SIZE_MAX;
        roster->columns[part] = NO_COLUMN;
        for (size_t column = 0; column < pzl_count(row); column++) {
            size_t rank = heading_rank(cell_of(row, column), part);
            roster->columns[part] = rank && rank < best ? column : roster->columns[part];
            best = rank && rank < best ? rank : best;
        }
        roster->has_header |= roster->columns[part] != NO_COLUMN;
    }
    return roster->has_header;
}

static bool could_be_name(struct span cell)
{
    bool has_letter = false;
    for (size_t at = 0; at < cell.size; at++)
        has_letter |= isalpha((unsigned char)cell.text[at]) || (unsigned char)cell.text[at] >= 0x80;
    return has_letter && !span_count(cell, '@') && !isdigit((unsigned char)*cell.text);
}

/* With no header, it is the first cell with a name in it, and the next if that has more than a letter: "Kim, Minji". */
static const char *name_in(pzl_job *job, const struct roster *roster, const pzl_node *row)
{
    struct span first = cell_of(row, roster->columns[GIVEN_NAME]);
    struct span second = cell_of(row, roster->columns[FAMILY_NAME]);
    if (roster->columns[WHOLE_NAME] != NO_COLUMN && first.size == 0)
        first = cell_of(row, roster->columns[WHOLE_NAME]);
    for (size_t column = 0; !roster->has_header && column < pzl_count(row) && first.size == 0; column++) {
        struct span cell = cell_of(row, column);
        cell = span_tail(cell, marker_size(cell, isdigit((unsigned char)*cell.text)));
        if (!could_be_name(cell) && (pzl_count(row) > 1 || cell.size == 0))
            continue;
        first = cell;
        struct span next = cell_of(row, column + 1);
        second = could_be_name(next) && pzl_letter_count(next.text) > 1 ? next : NO_TEXT;
    }
    bool korean_order = pzl_text_width(second.text) == 2 && pzl_letter_count(second.text) == 1;
    if (korean_order)
        return pzl_format(job, "%s%s", second.text, first.text);
    return pzl_format(job, "%s%s%s", first.text, first.size && second.size ? " " : "", second.text);
}

pzl_result read_pupils(pzl_job *job, const char *path, pzl_node *names)
{
    struct roster roster = {.path = path, .rows = pzl_put_list(pzl_document(job), "rows")};
    pzl_result result = pzl_read_rows(job, pzl_open(job, PZL_PATH, path), keep_row, &roster);
    size_t first = 0;
    while (first <= MOST_TITLE_ROWS && !read_header(pzl_item(roster.rows, first), &roster))
        first++;
    for (size_t i = roster.has_header ? first + 1 : 0; result == PZL_DONE && i < pzl_count(roster.rows); i++) {
        const pzl_node *row = pzl_item(roster.rows, i);
        const char *name = name_in(job, &roster, row);
        bool is_blank = name[strspn(name, "`~-=_*. ")] == '\0'; /* or a rule across the page */
        const char *fault = is_blank                      ? "has no name"
                            : *name == '#'                ? "starts with #, which marks a comment"
                            : strlen(name) > LONGEST_NAME ? "is too long for a name"
                                                          : NULL;
        if (fault)
            pzl_report(job,
                       PZL_FINDING(.severity = PZL_WARNING, .code = "skipped", .file = path, .line = pzl_line_of(row)),
                       "this row %s, so it is skipped", fault);
        else if (pzl_count(names) == MOST_PUPILS)
            result = refuse_length(job, &roster, pzl_line_of(row));
        else
            pzl_put_text(names, NULL, name);
    }
    if (result == PZL_DONE && pzl_count(names) == 0 && !pzl_out_of_memory(job))
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = path), "the roster has no names");
    if (result == PZL_DONE && !roster.has_header)
        pzl_note(job, "%s has no heading such as Name, so all its %zu rows are pupils, starting with %s", path,
                 pzl_count(names), pzl_text(pzl_item(names, 0)));
    return pzl_checked(job, result);
}

#include "puzzlink.h"

#include <ctype.h>
#include <string.h>

#define SITE "https://puzz.link/p?"
#define DIGITS DECIMAL_DIGITS "abcdefghijklmnopqrstuvwxyz"
#define NAME_CHARACTERS DIGITS "-_"
#define PATH_CHARACTERS NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ:/.~%"

/* The first with a type's name is the one that is written. */
static const struct genre {
    const char *name, *type, *held;
    body_reader *read;
    body_writer *write;
} genres[] = {
    {"sudoku", "sudoku", "grid", read_sudoku, write_sudoku},
    {"nonogram", "nonogram", "rows columns", read_nonogram, write_nonogram},
    {"slither", "slitherlink", "grid", read_slitherlink, write_small_numbers},
    {"slitherlink", "slitherlink", "grid", read_slitherlink, write_small_numbers},
    {"akari", "akari", "grid", read_akari, write_small_numbers},
    {"lightup", "akari", "grid", read_akari, write_small_numbers},
    {"kakuro", "kakuro", "grid", read_kakuro, write_kakuro},
    {"nurikabe", "nurikabe", "grid", read_nurikabe, write_numbers},
    {"starbattle", "star-battle", "grid stars", read_star_battle, write_star_battle},
};

enum { GENRE_COUNT = sizeof genres / sizeof *genres, LONGEST_QUOTE = 40 };

static const char digits[] = DIGITS;

bool body_ended(const struct logic_line *line)
{
    return logic_line_ended(line) || strchr("/&#", *line->at);
}

int take_digit(struct logic_line *line, int base)
{
    const char *digit = memchr(digits, *line->at, (size_t)base);
    if (!digit)
        return -1;
    line->at++;
    return (int)(digit - digits);
}

void append_digit(pzl_buffer *out, int value)
{
    pzl_append(out, &digits[value], 1);
}

pzl_result begin_body(pzl_job *job, const pzl_node *puzzle, int border, struct clue_grid *grid, pzl_buffer *out)
{
    pzl_result result = clue_grid_read(job, pzl_get(puzzle, "grid"), grid);
    if (result == PZL_DONE)
        pzl_print(out, "%d/%d/", grid->columns - border, grid->rows - border);
    return result;
}

pzl_result refuse_cell(pzl_job *job, const pzl_node *puzzle, const struct clue_grid *grid, int cell)
{
    return pzl_error(job, pzl_get(puzzle, "grid"), "unwritable", "an address cannot hold the cell in row %d, column %d",
                     cell / grid->columns + 1, cell % grid->columns + 1);
}

/* Where an address names its genre, after the path and any `key=value&`; NULL if the text is no address. */
static const char *find_genre(const char *text)
{
    text += strspn(text, PATH_CHARACTERS);
    if (*text++ != '?')
        return NULL;
    for (size_t length; text[length = strcspn(text, "& \t\n")] == '&' && text[strspn(text, NAME_CHARACTERS)] == '=';)
        text += length + 1;
    return strspn(text, NAME_CHARACTERS) > 0 && text[strspn(text, NAME_CHARACTERS)] == '/' ? text : NULL;
}

static int probe(pzl_input *input)
{
    return find_genre(logic_first_line(input)) ? LOGIC_PROBE_SURE : PZL_PROBE_NO;
}

static int quoted_length(const char *segment)
{
    size_t length = strspn(segment, NAME_CHARACTERS ":");
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

static const struct genre *genre_named(const char *name)
{
    for (const struct genre *genre = genres; genre < genres + GENRE_COUNT; genre++) {
        if (strncmp(name, genre->name, strlen(genre->name)) != 0)
            continue;
        const char *rest = name + strlen(genre->name);
        if (*rest == '/' || strncmp(rest, "_edit/", strlen("_edit/")) == 0 ||
            strncmp(rest, "_play/", strlen("_play/")) == 0)
            return genre;
    }
    return NULL;
}

static pzl_result read_size(struct logic_line *line)
{
    if (!body_ended(line) && !isdigit((unsigned char)*line->at))
        return logic_line_error(line, "\"%.*s\" marks a variant with other rules, which pzl does not know",
                                quoted_length(line->at), line->at);
    int columns = logic_take_number(&line->at);
    if (columns < 0 || *line->at != '/')
        return logic_line_expected(line, "width/height");
    line->at++;
    int rows = logic_take_number(&line->at);
    if (rows < 0 || !body_ended(line))
        return logic_line_expected(line, "the height");
    line->at += *line->at == '/';
    pzl_result result = logic_check_size(line->job, line->puzzle, rows, columns);
    return result == PZL_DONE ? clue_grid_reset(line->job, &line->grid, rows, columns) : result;
}

static pzl_result read_address(struct logic_line *line)
{
    const char *name = find_genre(line->at);
    if (!name)
        return logic_line_error(line, "this is no puzzle's address, such as " SITE "slither/2/2/3bg");
    line->at = name;
    const struct genre *genre = genre_named(name);
    if (!genre)
        return logic_line_error(line, "this is a puzzle of the kind \"%.*s\", which pzl does not know",
                                quoted_length(name), name);
    line->at = strchr(name, '/') + 1;
    pzl_put_text(line->puzzle, "type", genre->type);
    pzl_result result = read_size(line);
    if (result == PZL_DONE)
        result = genre->read(line);
    if (result != PZL_DONE)
        return result;
    line->at += strspn(line->at, "/");
    return body_ended(line) ? PZL_DONE : logic_line_error(line, "the address goes on after its last cell");
}

static pzl_result read_addresses(pzl_job *job, pzl_input *input)
{
    return logic_read_lines(job, input, read_address);
}

static pzl_result write_address(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    const char *type = pzl_text(pzl_get(puzzle, "type"));
    for (const struct genre *genre = genres; genre < genres + GENRE_COUNT; genre++) {
        if (strcmp(genre->type, type) != 0)
            continue;
        pzl_print(out, SITE "%s/", genre->name);
        pzl_result result = genre->write(job, puzzle, out);
        pzl_append_text(out, "\n");
        if (result == PZL_DONE)
            logic_warn_of_losses(job, puzzle, "puzzlink", genre->held);
        return result;
    }
    return pzl_error(job, puzzle, "malformed", "this %s cannot be written as a puzz.link address", type);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "puzzlink",
                                    .flags = PZL_CODEC_MANY,
                                    .probe = probe,
                                    .read = read_addresses,
                                    .write = write_address};
    static const pzl_export exports[] = {
        LOGIC_FORMAT_EXPORTS("puzzlink", "logic puzzles as puzz.link addresses, one a line", &codec),
        {0},
    };
    return exports;
}

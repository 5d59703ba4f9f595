/* From pictures to arrays. One walk over the rows serves three ends: to measure, to store, and to find a cell's line.
 */
#include <pzl/kits/grid.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DELETE = 0x7F, ASCII = 0x80, UNKNOWN_MARK = 0xFF, LONGEST_MESSAGE = 512 };

/* A picture with what it was read from. */
struct source {
    pzl_picture picture;
    pzl_picture_form form;
    const pzl_node *node;
    const char *text; /* NULL if the node is a list */
};

/* A row, or with PZL_PICTURE_JOINED perhaps several. */
struct row {
    const pzl_node *node; /* the text that it is part of, or the list of its cells */
    size_t line;          /* within that text */
    int32_t at[PZL_AXES]; /* of its first cell */
    size_t length;
    const char *plain;         /* its characters, if each of them is a cell */
    pzl_picture_cursor cursor; /* otherwise before its first cell, unless it is a list */
};

struct walk {
    const struct source *source;
    size_t item;      /* the next one in a list */
    const char *rest; /* of the current text */
    size_t line;      /* of `rest` */
    struct row row;
};

static bool is_plain(char character)
{
    return character > ' ' && character < DELETE;
}

/* Counts the cells in the next line of the current text, and moves past it. */
static void take_line(struct walk *walk)
{
    const pzl_picture_form *form = &walk->source->form;
    struct row *row = &walk->row;
    const char *end = walk->rest;
    while (is_plain(*end))
        end++;
    bool plain = !form->frame && (*end == '\n' || *end == '\0');
    row->line = walk->line++;
    row->plain = plain ? walk->rest : NULL;
    row->length = plain ? (size_t)(end - walk->rest) : 0;
    if (!plain) {
        row->cursor = (pzl_picture_cursor){.size = sizeof row->cursor, .text = walk->rest};
        pzl_picture_cursor cursor = row->cursor;
        while (pzl_picture_next(&cursor, form) && cursor.line == 0)
            row->length++;
        /* The cursor has passed any blank lines, and to do so again for each of them would take quadratic time. */
        for (size_t i = 1; i < cursor.line; i++)
            end = strchr(end, '\n') + 1;
        end = strchrnul(end, '\n');
        walk->line += cursor.line > 1 ? cursor.line - 1 : 0;
    }
    walk->rest = end + (*end == '\n');
}

/* Moves to the next row that has cells. */
static bool next_row(struct walk *walk)
{
    const struct source *source = walk->source;
    struct row *row = &walk->row;
    size_t rows_before = row->length > 0;
    if (source->form.flags & PZL_PICTURE_JOINED)
        rows_before = row->length / source->form.columns;
    bool after_blank = walk->line > row->line + 1;
    for (row->length = 0; row->length == 0; after_blank |= row->length == 0) {
        if (*walk->rest) {
            take_line(walk);
        } else if (!source->text && walk->item < pzl_count(source->node)) {
            *row = (struct row){.node = pzl_item(source->node, walk->item++), .at = {row->at[0], 0, row->at[2]}};
            row->length = pzl_count(row->node);
            walk->rest = row->length ? "" : pzl_text(row->node);
            walk->line = 0;
            if (*walk->rest)
                take_line(walk);
        } else {
            return false;
        }
    }
    bool new_layer = after_blank && rows_before > 0 && source->form.flags & PZL_PICTURE_LAYERS;
    row->at[PZL_LAYER] += new_layer;
    row->at[PZL_ROW] = new_layer ? 0 : row->at[PZL_ROW] + (int32_t)rows_before;
    return true;
}

static struct walk begin_walk(const struct source *source)
{
    return (struct walk){.source = source, .rest = source->text ? source->text : "", .row.node = source->node};
}

/* Reports an error in a row. Only a text that was typed as a block, which has no column, keeps the lines of its file.
 */
static pzl_result report(pzl_job *job, const struct row *row, const int32_t at[PZL_AXES], const char *code,
                         const char *message)
{
    bool in_block = pzl_line_of(row->node) > 0 && pzl_column_of(row->node) == 0;
    return pzl_report(job,
                      PZL_FINDING(.code = code, .node = row->node,
                                  .line = in_block ? pzl_line_of(row->node) + row->line : 0,
                                  .axes = at[PZL_LAYER] > 0 ? PZL_AXES : 2, .at = {at[0], at[1], at[2]}),
                      "%s", message);
}

static const char *layer_name(pzl_job *job, const int32_t at[PZL_AXES])
{
    return at[PZL_LAYER] > 0 ? pzl_format(job, " in layer %d", at[PZL_LAYER] + 1) : "";
}

/* Reports a row for what it has at a column, or lacks from there on. Returns false. */
static bool refuse(pzl_job *job, const struct walk *walk, size_t column, const char *complaint)
{
    const pzl_picture_form *form = &walk->source->form;
    int32_t at[PZL_AXES] = {walk->row.at[PZL_ROW], (int32_t)column, walk->row.at[PZL_LAYER]};
    report(job, &walk->row, at, "malformed",
           pzl_format(job, "row %d%s of %s has %s", at[PZL_ROW] + 1, layer_name(job, at), form->what, complaint));
    return false;
}

static bool check_items(pzl_job *job, const struct source *source)
{
    for (size_t i = 0; !source->text && i < pzl_count(source->node); i++) {
        const pzl_node *item = pzl_item(source->node, i);
        const char *text = pzl_text(item);
        bool will_do = text ? *text || source->form.flags & PZL_PICTURE_LAYERS
                            : pzl_kind_of(item) == PZL_LIST && pzl_count(item) > 0;
        if (!will_do) {
            pzl_error(job, item, "malformed",
                      "row %zu of %s is empty or is not text; in YAML, put quotes round a row that starts with #",
                      i + 1, source->form.what);
            return false;
        }
    }
    return true;
}

/* Widens the extent to take in a row, and checks the row's length. */
static bool measure_row(pzl_job *job, const struct walk *walk, int32_t extent[PZL_AXES])
{
    const pzl_picture_form *form = &walk->source->form;
    const struct row *row = &walk->row;
    bool joined = form->flags & PZL_PICTURE_JOINED && row->length % form->columns == 0;
    size_t length = joined ? (size_t)form->columns : row->length;
    size_t rows = row->at[PZL_ROW] + (joined ? row->length / length : 1);
    size_t most = form->max_side ? form->max_side : PZL_GRID_MAX_CELLS;
    if (length > most || rows > most || row->at[PZL_LAYER] == PZL_GRID_MAX_CELLS) {
        pzl_error(job, row->node, "limit", "%s has more than %zu rows or columns", form->what, most);
        return false;
    }
    size_t wanted = extent[PZL_COLUMN];
    bool ragged = form->flags & PZL_PICTURE_RAGGED && (!form->columns || length < wanted);
    if (wanted > 0 && length != wanted && !ragged)
        return refuse(job, walk, length < wanted ? length : wanted,
                      pzl_format(job, "%zu cell%s, but %s %zu", length, length == 1 ? "" : "s",
                                 form->columns ? "a row must have" : "the first row has", wanted));
    extent[PZL_COLUMN] = (int32_t)(length > wanted ? length : wanted);
    extent[PZL_ROW] = (int32_t)rows > extent[PZL_ROW] ? (int32_t)rows : extent[PZL_ROW];
    extent[PZL_LAYER] = row->at[PZL_LAYER] + 1;
    return true;
}

static bool measure(pzl_job *job, struct source *source)
{
    const pzl_picture_form *form = &source->form;
    int32_t *extent = source->picture.extent;
    size_t cells = 0;
    extent[PZL_COLUMN] = form->columns;
    for (struct walk walk = begin_walk(source); next_row(&walk); cells += walk.row.length) {
        if (!measure_row(job, &walk, extent))
            return false;
    }
    if (pzl_grid_check_size(job, source->node, form->what, extent) != PZL_DONE)
        return false;
    source->picture.volume = pzl_grid_volume(extent);
    if (form->rows && extent[PZL_ROW] != form->rows)
        pzl_error(job, source->node, "malformed", "%s must have %d rows, but has %d", form->what, form->rows,
                  extent[PZL_ROW]);
    else if (cells < source->picture.volume && !(form->flags & PZL_PICTURE_RAGGED))
        pzl_error(job, source->node, "malformed", "the layers of %s do not all have %d rows", form->what,
                  extent[PZL_ROW]);
    else
        return true;
    return false;
}

static char capital(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

static void list_values(const pzl_picture_form *form, uint8_t values[ASCII])
{
    memset(values, UNKNOWN_MARK, ASCII);
    for (const char *blank = form->blanks; blank && *blank; blank++)
        values[*blank & DELETE] = 0;
    for (const char *mark = form->marks; *mark; mark++) {
        uint8_t value = (uint8_t)(mark - form->marks);
        values[*mark & DELETE] = value;
        if (*mark >= 'A' && *mark <= 'Z' && values[*mark - 'A' + 'a'] == UNKNOWN_MARK)
            values[*mark - 'A' + 'a'] = value;
    }
}

#define FOUR_TEXTS(first)                                                                                              \
    {first}, {(first) + 1}, {(first) + 2},                                                                             \
    {                                                                                                                  \
        (first) + 3                                                                                                    \
    }
#define SIXTEEN_TEXTS(first)                                                                                           \
    FOUR_TEXTS(first), FOUR_TEXTS((first) + 4), FOUR_TEXTS((first) + 8), FOUR_TEXTS((first) + 12)

/* Nearly every cell is one ASCII character, and those need no memory. */
static const char *text_of(pzl_job *job, const char *text, size_t length, bool upper)
{
    static const char characters[ASCII][2] = {SIXTEEN_TEXTS(0),  SIXTEEN_TEXTS(16), SIXTEEN_TEXTS(32),
                                              SIXTEEN_TEXTS(48), SIXTEEN_TEXTS(64), SIXTEEN_TEXTS(80),
                                              SIXTEEN_TEXTS(96), SIXTEEN_TEXTS(112)};
    if (length == 1 && (unsigned char)*text < ASCII)
        return characters[(unsigned char)(upper ? capital(*text) : *text)];
    return pzl_recast(job, text, length, upper ? PZL_UPPER : 0);
}

/* The next cell of a row that is not plain. */
static const char *next_cell(struct walk *walk, size_t column, size_t *length)
{
    struct row *row = &walk->row;
    if (row->cursor.text) {
        pzl_picture_next(&row->cursor, &walk->source->form);
        *length = row->cursor.length;
        return row->cursor.text;
    }
    const char *text = pzl_text(pzl_item(row->node, column));
    text = text && *text ? text : ".";
    *length = strlen(text);
    return text;
}

static bool store_row(pzl_job *job, struct walk *walk, const uint8_t value_of[ASCII])
{
    const pzl_picture *picture = &walk->source->picture;
    const pzl_picture_form *form = &walk->source->form;
    const size_t first = pzl_grid_cell(picture->extent, walk->row.at);
    const size_t count = walk->row.length;
    const char *plain = walk->row.plain;
    uint8_t *values = picture->values;
    for (size_t column = 0; column < count; column++) {
        size_t length = 1;
        const char *text = plain ? plain + column : next_cell(walk, column, &length);
        if (!values) {
            picture->texts[first + column] = text_of(job, text, length, form->flags & PZL_PICTURE_UPPER);
            continue;
        }
        uint8_t value = length == 1 && (unsigned char)*text < ASCII ? value_of[(unsigned char)*text] : UNKNOWN_MARK;
        if (value == UNKNOWN_MARK)
            return refuse(job, walk, column,
                          pzl_format(job, "'%.*s' in column %zu; use %s", (int)length, text, column + 1,
                                     form->help ? form->help : pzl_format(job, "one of %s", form->marks)));
        values[first + column] = value;
    }
    return true;
}

pzl_picture *pzl_picture_parse(pzl_job *job, const char *text, const pzl_node *where, const pzl_picture_form *form)
{
    struct source *source = pzl_alloc(job, 1, sizeof *source);
    if (!source)
        return NULL;
    *source = (struct source){.picture.size = sizeof source->picture, .form = *form, .node = where, .text = text};
    if (!form->columns)
        source->form.flags &= ~(unsigned)PZL_PICTURE_JOINED;
    if (!text && pzl_kind_of(where) != PZL_LIST) {
        pzl_error(job, where, "malformed", "%s must be a picture: a line of text for each row", form->what);
        return NULL;
    }
    if (!check_items(job, source) || !measure(job, source))
        return NULL;
    pzl_picture *picture = &source->picture;
    uint8_t value_of[ASCII] = {0};
    if (form->marks) {
        list_values(form, value_of);
        picture->values = pzl_alloc(job, picture->volume, sizeof *picture->values);
    } else {
        picture->texts = pzl_alloc(job, picture->volume, sizeof *picture->texts);
    }
    for (struct walk walk = begin_walk(source); (picture->values || picture->texts) && next_row(&walk);) {
        if (!store_row(job, &walk, value_of))
            return NULL;
    }
    return pzl_out_of_memory(job) ? NULL : picture;
}

pzl_picture *pzl_picture_read(pzl_job *job, const pzl_node *node, const pzl_picture_form *form)
{
    return pzl_out_of_memory(job) ? NULL : pzl_picture_parse(job, pzl_text(node), node, form);
}

pzl_result pzl_picture_error(pzl_job *job, const pzl_picture *picture, size_t cell, const char *code,
                             const char *format, ...)
{
    const struct source *source = (const struct source *)picture;
    struct walk walk = begin_walk(source);
    struct row row = walk.row;
    while (next_row(&walk) && pzl_grid_cell(picture->extent, walk.row.at) <= cell)
        row = walk.row;
    char message[LONGEST_MESSAGE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    int32_t at[PZL_AXES];
    pzl_grid_place(picture->extent, cell, at);
    return report(job, &row, at, code,
                  pzl_format(job, "row %d, column %d%s of %s %s", at[PZL_ROW] + 1, at[PZL_COLUMN] + 1,
                             layer_name(job, at), source->form.what, message));
}

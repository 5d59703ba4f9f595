/* The title and the other fields, the timer, and the elements that hold them. */
#include "file.h"

#include <string.h>

#define PLAIN_ROOT "crossword-compiler"
#define APPLET_ROOT "crossword-compiler-applet"
#define SETTINGS "applet-settings"
#define RECTANGLE "rectangular-puzzle"
#define METADATA "metadata"
#define NAMESPACES "http://crossword.info/xml/"

/* Where files have a field. The first place for each is the usual one, and wins. */
static const struct source {
    enum crossword_field field;
    const char *parent, *name;
} sources[] = {
    {CROSSWORD_TITLE, METADATA, "title"},
    {CROSSWORD_TITLE, SETTINGS, "title"},
    {CROSSWORD_AUTHOR, METADATA, "creator"},
    {CROSSWORD_AUTHOR, METADATA, "author"},
    {CROSSWORD_EDITOR, METADATA, "editor"},
    {CROSSWORD_PUBLISHER, METADATA, "publisher"},
    {CROSSWORD_DATE, METADATA, "created"},
    {CROSSWORD_DATE, METADATA, "created_at"},
    {CROSSWORD_DATE, METADATA, "date"},
    {CROSSWORD_COPYRIGHT, METADATA, "copyright"},
    {CROSSWORD_COPYRIGHT, METADATA, "rights"},
    {CROSSWORD_COPYRIGHT, SETTINGS, "copyright"},
    {CROSSWORD_NOTES, METADATA, "description"},
    {CROSSWORD_INTRO, RECTANGLE, "instructions"},
    {CROSSWORD_INTRO, METADATA, "instructions"},
    {CROSSWORD_EXPLANATION, SETTINGS, "completion"},
    {CROSSWORD_EXPLANATION, METADATA, "completion"},
};

enum { SOURCES = sizeof sources / sizeof *sources };

/* The schema wants every one of these in <metadata>, even if it is empty. */
static const char *const required[] = {"title",     "creator", "editor",     "publisher",  "created",
                                       "copyright", "rights",  "identifier", "description"};

static const char *const timer_attributes[] = {"initial-value", "start-on-load", NULL};
static const char *const rectangle_attributes[] = {"xml:lang", NULL};

static bool has_lines(enum crossword_field field)
{
    return field == CROSSWORD_NOTES || field == CROSSWORD_INTRO || field == CROSSWORD_EXPLANATION;
}

static bool is_set(struct crossword_text text)
{
    return !crossword_is_blank(text.plain);
}

static const struct source *usual_source(enum crossword_field field)
{
    const struct source *source = sources;
    while (source < sources + SOURCES && source->field != field)
        source++;
    return source;
}

static const char *source_name(pzl_job *job, const struct source *source)
{
    return pzl_format(job, "%s/%s", source->parent, source->name);
}

/* ---- Reading ---- */

struct field_reader {
    struct jpz_reader *file;
    const struct xml_node *taken[SOURCES]; /* elements that need not be kept */
    const struct source *found[CROSSWORD_FIELDS];
};

static const char *value_in(pzl_job *job, const char *comment, const char *start)
{
    const char *value = comment ? memmem(comment, strcspn(comment, ">"), start, strlen(start)) : NULL;
    return value ? pzl_recast(job, value + strlen(start), strcspn(value + strlen(start), "\">"), 0) : NULL;
}

void jpz_read_comment(struct jpz_reader *reader, pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    const char *comment = strchr(text + (*text != '\0'), '<');
    comment = comment && crossword_line_starts(comment, JPZ_COMMENT) ? comment : NULL;
    reader->language = value_in(reader->job, comment, " language=\"");
    reader->directions = value_in(reader->job, comment, " lists=\"");
}

static const struct xml_node *parent_named(const struct jpz_reader *reader, const char *name)
{
    if (strcmp(name, RECTANGLE) == 0)
        return reader->rectangle;
    return xml_child(strcmp(name, SETTINGS) == 0 ? reader->root : reader->rectangle, name);
}

static void read_source(struct field_reader *reader, const struct source *source)
{
    struct crossword *puzzle = reader->file->puzzle;
    const struct xml_node *element = xml_child(parent_named(reader->file, source->parent), source->name);
    struct crossword_text text = jpz_read_text(reader->file, element, has_lines(source->field));
    struct crossword_text *field = &puzzle->fields[source->field];
    if (is_set(text) && !is_set(*field)) {
        *field = text;
        reader->found[source->field] = source;
        jpz_keep_attributes(reader->file, &puzzle->node, source->name, element);
    } else if (is_set(text) ? strcmp(text.plain, field->plain) != 0 : element && element->attribute_count > 0) {
        return;
    }
    reader->taken[source - sources] = element;
}

static void keep_rest(const struct field_reader *reader, const char *part, const struct xml_node *parent,
                      const struct xml_node *read, const struct xml_node *also_read)
{
    for (const struct xml_node *child = xml_child(parent, NULL); child; child = xml_next(child, NULL)) {
        bool taken = child == read || child == also_read || (xml_is(child, "identifier") && !child->children);
        for (size_t i = 0; i < SOURCES; i++)
            taken |= child == reader->taken[i];
        if (!taken)
            jpz_keep_element(reader->file, &reader->file->puzzle->node, part, child);
    }
}

/* Returns the element if it is a timer that the model can hold. */
static const struct xml_node *read_timer(const struct jpz_reader *reader, const struct xml_node *timer)
{
    struct crossword *puzzle = reader->puzzle;
    int64_t seconds;
    if (!xml_integer(xml_attribute(timer, "initial-value"), &seconds) || seconds < 0 || seconds > INT32_MAX)
        return NULL;
    const char *values[2] = {0};
    jpz_take_attributes(reader, &puzzle->node, "timer", timer, timer_attributes, values);
    puzzle->timer.present = true;
    puzzle->timer.seconds = seconds;
    puzzle->timer.running = xml_true(values[1]);
    return timer;
}

static void read_surroundings(const struct field_reader *fields)
{
    const struct jpz_reader *reader = fields->file;
    const pzl_node **node = &reader->puzzle->node;
    const struct xml_node *settings = parent_named(reader, SETTINGS);
    const struct xml_node *metadata = parent_named(reader, METADATA);
    if (reader->root != reader->rectangle) {
        if (xml_is(reader->root, APPLET_ROOT) && !fields->found[CROSSWORD_EXPLANATION])
            pzl_put_bool(crossword_kept_store(reader->puzzle, node, JPZ, CROSSWORD_KEPT_SPELLING), "applet", true);
        jpz_keep_attributes(reader, node, PLAIN_ROOT, reader->root);
        keep_rest(fields, PLAIN_ROOT, reader->root, settings, reader->rectangle);
        jpz_keep_attributes(reader, node, SETTINGS, settings);
        keep_rest(fields, SETTINGS, settings, read_timer(reader, xml_child(settings, "timer")), NULL);
    }
    reader->puzzle->fields[CROSSWORD_LANGUAGE].plain = reader->language;
    jpz_take_attributes(reader, node, RECTANGLE, reader->rectangle, rectangle_attributes,
                        &reader->puzzle->fields[CROSSWORD_LANGUAGE].plain);
    keep_rest(fields, RECTANGLE, reader->rectangle, metadata, reader->crossword);
    jpz_keep_attributes(reader, node, METADATA, metadata);
    keep_rest(fields, METADATA, metadata, NULL, NULL);
}

void jpz_read_fields(struct jpz_reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    struct field_reader fields = {.file = reader};
    for (const struct source *source = sources; source < sources + SOURCES; source++)
        read_source(&fields, source);
    /* Many programs have only the instructions for their notes. */
    if (!fields.found[CROSSWORD_NOTES]) {
        fields.found[CROSSWORD_NOTES] = fields.found[CROSSWORD_INTRO];
        fields.found[CROSSWORD_INTRO] = NULL;
        puzzle->fields[CROSSWORD_NOTES] = puzzle->fields[CROSSWORD_INTRO];
        puzzle->fields[CROSSWORD_INTRO] = (struct crossword_text){0};
    }
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        if (fields.found[field] && fields.found[field] != usual_source(field))
            jpz_keep_value(reader, &puzzle->node, CROSSWORD_KEPT_SPELLING, crossword_field_name(field),
                           source_name(reader->job, fields.found[field]));
    }
    read_surroundings(&fields);
}

/* ---- Writing ---- */

/* Where a field goes: back to where the file had it, or else to the usual place. */
static const struct source *destination(const struct jpz_writer *writer, enum crossword_field field)
{
    const struct crossword *puzzle = writer->puzzle;
    const char *kept = pzl_text(jpz_kept(puzzle->node, crossword_field_name(field)));
    bool as_instructions = field == CROSSWORD_NOTES && !is_set(puzzle->fields[CROSSWORD_INTRO]);
    for (const struct source *source = sources; kept && source < sources + SOURCES; source++) {
        bool fits = source->field == field || (as_instructions && source->field == CROSSWORD_INTRO);
        if (fits && strcmp(kept, source_name(writer->job, source)) == 0)
            return source;
    }
    return usual_source(field);
}

static bool goes_into(const struct jpz_writer *writer, enum crossword_field field, const char *parent)
{
    const struct source *source = destination(writer, field);
    return is_set(writer->puzzle->fields[field]) && source < sources + SOURCES && strcmp(source->parent, parent) == 0;
}

static void write_fields(struct jpz_writer *writer, const char *parent)
{
    const struct crossword *puzzle = writer->puzzle;
    for (const struct source *usual = sources; usual < sources + SOURCES; usual++) {
        if (usual != usual_source(usual->field) || !goes_into(writer, usual->field, parent))
            continue;
        const char *name = destination(writer, usual->field)->name;
        jpz_begin(writer, name);
        if (usual->field == CROSSWORD_EXPLANATION && !jpz_kept(puzzle->node, "completion/@only-if-correct"))
            jpz_put_attribute(writer, "only-if-correct", "true");
        jpz_put_kept_attributes(writer, puzzle->node, name, NULL);
        struct crossword_text text = puzzle->fields[usual->field];
        if (text.html && strcmp(parent, METADATA) == 0) {
            crossword_lose(puzzle, &jpz_format, "the styling of the %s", crossword_field_name(usual->field));
            text = (struct crossword_text){.plain = crossword_unstyled(writer->job, text)};
        }
        jpz_end_with_text(writer, name, text, has_lines(usual->field));
    }
}

static void write_empty_metadata(struct jpz_writer *writer)
{
    for (size_t i = 0; i < sizeof required / sizeof *required; i++) {
        bool written = jpz_kept(writer->puzzle->node, pzl_format(writer->job, METADATA "/%s", required[i])) != NULL;
        for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++)
            written |= goes_into(writer, field, METADATA) && strcmp(destination(writer, field)->name, required[i]) == 0;
        if (!written) {
            jpz_begin(writer, required[i]);
            jpz_end_empty(writer);
        }
    }
}

static void write_comment(const struct jpz_writer *writer)
{
    const char *language = writer->puzzle->fields[CROSSWORD_LANGUAGE].plain;
    const char *directions = jpz_directions(writer->puzzle);
    if (language && (strpbrk(language, "\"<>&\r\n") || strstr(language, "--"))) {
        crossword_lose(writer->puzzle, &jpz_format, "the language \"%.40s\", which is not a code such as en", language);
        language = NULL;
    }
    if (!language && !directions)
        return;
    pzl_append_text(writer->out, JPZ_COMMENT);
    xml_write_attribute(writer->out, "language", language);
    xml_write_attribute(writer->out, "lists", directions);
    pzl_append_text(writer->out, " -->\n");
}

static bool has_settings(const struct jpz_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool has_field = false;
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++)
        has_field |= goes_into(writer, field, SETTINGS);
    return has_field || puzzle->timer.present || jpz_has_kept(puzzle->node, SETTINGS);
}

static const char *root_name(const struct jpz_writer *writer)
{
    return has_settings(writer) || pzl_bool(jpz_kept(writer->puzzle->node, "applet"), false) ? APPLET_ROOT : PLAIN_ROOT;
}

static void write_settings(struct jpz_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    jpz_begin(writer, SETTINGS);
    jpz_put_kept_attributes(writer, puzzle->node, SETTINGS, NULL);
    jpz_enter(writer);
    write_fields(writer, SETTINGS);
    if (puzzle->timer.present) {
        jpz_begin(writer, "timer");
        pzl_print(writer->out, " initial-value=\"%lld\"", (long long)puzzle->timer.seconds);
        jpz_put_attribute(writer, "start-on-load", puzzle->timer.running ? "true" : "false");
        jpz_put_kept_attributes(writer, puzzle->node, "timer", timer_attributes);
        jpz_end_empty(writer);
    }
    jpz_put_kept_children(writer, puzzle->node, SETTINGS);
    jpz_leave(writer, SETTINGS);
}

void jpz_write_head(struct jpz_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    if (is_set(puzzle->fields[CROSSWORD_INTRO]) && !is_set(puzzle->fields[CROSSWORD_NOTES]))
        crossword_lose(puzzle, &jpz_format, "an intro without notes: it will be read as the notes");
    pzl_append_text(writer->out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write_comment(writer);
    jpz_begin(writer, root_name(writer));
    pzl_print(writer->out, " xmlns=\"" NAMESPACES "%s\"", root_name(writer));
    jpz_put_kept_attributes(writer, puzzle->node, PLAIN_ROOT, NULL);
    jpz_enter(writer);
    if (has_settings(writer))
        write_settings(writer);

    jpz_begin(writer, RECTANGLE);
    jpz_put_attribute(writer, "xmlns", NAMESPACES RECTANGLE);
    jpz_put_kept_attributes(writer, puzzle->node, RECTANGLE, rectangle_attributes);
    jpz_enter(writer);

    jpz_begin(writer, METADATA);
    jpz_put_kept_attributes(writer, puzzle->node, METADATA, NULL);
    jpz_enter(writer);
    write_fields(writer, METADATA);
    write_empty_metadata(writer);
    jpz_put_kept_children(writer, puzzle->node, METADATA);
    jpz_leave(writer, METADATA);
    write_fields(writer, RECTANGLE);
}

void jpz_write_tail(struct jpz_writer *writer)
{
    jpz_put_kept_children(writer, writer->puzzle->node, RECTANGLE);
    jpz_leave(writer, RECTANGLE);
    jpz_put_kept_children(writer, writer->puzzle->node, PLAIN_ROOT);
    jpz_leave(writer, root_name(writer));
}

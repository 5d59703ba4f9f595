/* Building trees from expat's events.
 *
 * Nodes and texts are cut from blocks that the job owns. When elements are visited one by one, the newest and largest
 * block is used again for each. */
#include "source.h"
#include "xml.h"

#include <expat.h>
#include <limits.h>
#include <stdalign.h>
#include <string.h>

enum { FIRST_BLOCK = 512, LARGEST_BLOCK = 1 << 20 };

struct open_element {
    struct xml_node *element;
    struct xml_node *last_child;
};

struct parse {
    pzl_job *job;
    XML_Parser parser;
    pzl_result result;
    const char *file;      /* for messages; NULL for the puzzle's own */
    const pzl_node *where; /* the place of text that is no file */
    size_t lines_skipped;

    const char *const *wanted; /* the names of the elements to visit; NULL to keep the whole tree */
    xml_visitor *visit;
    void *context;

    struct xml_node *root;
    struct open_element open[XML_MAX_DEPTH];
    size_t depth;         /* of the elements being built */
    size_t skipped_depth; /* of those around them */
    size_t nodes;
    pzl_buffer *text; /* since the last tag */

    char *block;
    size_t block_size, block_used;
};

static void stop(struct parse *parse, pzl_result result)
{
    if (parse->result == PZL_DONE)
        parse->result = result;
    XML_StopParser(parse->parser, XML_FALSE);
}

static void refuse(struct parse *parse, const char *code, const char *reason)
{
    pzl_finding finding = {.size = sizeof finding, .code = code, .file = parse->file, .node = parse->where};
    if (!parse->where) {
        finding.line = XML_GetCurrentLineNumber(parse->parser) + parse->lines_skipped;
        finding.column = XML_GetCurrentColumnNumber(parse->parser) + 1;
    }
    stop(parse, pzl_report(parse->job, &finding, "%s", reason));
}

static void *take(struct parse *parse, size_t size)
{
    size = (size + alignof(struct xml_node) - 1) & ~(alignof(struct xml_node) - 1);
    if (!parse->block || size > parse->block_size - parse->block_used) {
        size_t next = parse->block ? 2 * parse->block_size : FIRST_BLOCK;
        if (next > LARGEST_BLOCK && !parse->wanted)
            next = LARGEST_BLOCK;
        parse->block_size = next > size ? next : size;
        parse->block_used = 0;
        parse->block = pzl_alloc(parse->job, parse->block_size, 1);
        if (!parse->block) {
            stop(parse, PZL_NO_MEMORY);
            return NULL;
        }
    }
    parse->block_used += size;
    return parse->block + parse->block_used - size;
}

/* Makes a node with `extra` bytes after it, as the last child of the open element. */
static struct xml_node *add_node(struct parse *parse, size_t attribute_count, size_t extra)
{
    parse->nodes += 1 + attribute_count;
    if (parse->nodes > XML_MAX_NODES) {
        refuse(parse, "limit", pzl_format(parse->job, "the XML has more than %d parts", XML_MAX_NODES));
        return NULL;
    }
    struct xml_node *node = take(parse, sizeof *node + extra);
    if (!node)
        return NULL;
    *node = (struct xml_node){.attribute_count = attribute_count};
    if (parse->depth == 0) {
        parse->root = node;
        return node;
    }
    struct open_element *parent = &parse->open[parse->depth - 1];
    if (parent->last_child)
        parent->last_child->next = node;
    else
        parent->element->children = node;
    parent->last_child = node;
    return node;
}

static void end_text(struct parse *parse)
{
    size_t length = pzl_buffer_length(parse->text);
    if (length == 0)
        return;
    struct xml_node *node = add_node(parse, 0, length + 1);
    if (node)
        node->text = memcpy(node + 1, pzl_buffer_text(parse->text), length + 1);
    pzl_truncate(parse->text, 0);
}

static const char *local_name(const char *tag)
{
    const char *colon = strchr(tag, ':');
    return colon ? colon + 1 : tag;
}

static struct xml_node *add_element(struct parse *parse, const char *tag, const char **pairs)
{
    size_t count = 0;
    size_t text_size = strlen(tag) + 1;
    for (; pairs[2 * count]; count++)
        text_size += strlen(pairs[2 * count]) + strlen(pairs[2 * count + 1]) + 2;
    struct xml_node *element = add_node(parse, count, count * sizeof(struct xml_attribute) + text_size);
    if (!element)
        return NULL;
    struct xml_attribute *attributes = (struct xml_attribute *)(element + 1);
    char *texts = (char *)(attributes + count);
    element->attributes = attributes;
    element->tag = texts;
    texts = stpcpy(texts, tag) + 1;
    element->name = local_name(element->tag);
    for (size_t i = 0; i < count; i++) {
        attributes[i].name = texts;
        texts = stpcpy(texts, pairs[2 * i]) + 1;
        attributes[i].value = texts;
        texts = stpcpy(texts, pairs[2 * i + 1]) + 1;
    }
    element->line = XML_GetCurrentLineNumber(parse->parser) + parse->lines_skipped;
    element->column = XML_GetCurrentColumnNumber(parse->parser) + 1;
    return element;
}

static bool is_wanted(const struct parse *parse, const char *name)
{
    const char *const *wanted = parse->wanted;
    while (*wanted && strcmp(*wanted, name) != 0)
        wanted++;
    return *wanted != NULL;
}

static void on_start(void *data, const char *tag, const char **pairs)
{
    struct parse *parse = data;
    if (parse->result != PZL_DONE)
        return;
    if (parse->depth + parse->skipped_depth == XML_MAX_DEPTH) {
        refuse(parse, "limit", pzl_format(parse->job, "the XML is nested more than %d deep", XML_MAX_DEPTH));
        return;
    }
    if (parse->wanted && parse->depth == 0 && !is_wanted(parse, local_name(tag))) {
        parse->skipped_depth++;
        return;
    }
    end_text(parse);
    struct xml_node *element = parse->result == PZL_DONE ? add_element(parse, tag, pairs) : NULL;
    if (element)
        parse->open[parse->depth++] = (struct open_element){.element = element};
}

static void on_end(void *data, const char *tag)
{
    (void)tag;
    struct parse *parse = data;
    if (parse->result != PZL_DONE)
        return;
    if (parse->depth == 0) {
        parse->skipped_depth--;
        return;
    }
    end_text(parse);
    if (--parse->depth > 0 || !parse->wanted || parse->result != PZL_DONE)
        return;
    bool whole = !pzl_out_of_memory(parse->job);
    pzl_result result = whole ? parse->visit(parse->job, parse->root, parse->context) : PZL_NO_MEMORY;
    if (result != PZL_DONE)
        stop(parse, result);
    parse->nodes = 0;
    parse->block_used = 0;
}

static void on_text(void *data, const char *text, int length)
{
    struct parse *parse = data;
    if (parse->depth > 0)
        pzl_append(parse->text, text, length);
}

/* A DOCTYPE's own declarations can multiply a small file into a huge one, by entities or by default attributes. */
static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id, int has_subset)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_subset)
        refuse(data, "malformed", "XML entity declarations are refused; remove the [...] part of the DOCTYPE");
}

static pzl_result run(struct parse *parse, const char *text, size_t length)
{
    /* Files pasted from elsewhere often have a blank line before the declaration, which XML forbids. */
    for (; *text && strchr(" \t\n", *text); text++, length--)
        parse->lines_skipped += *text == '\n';
    text = xml_mend_references(parse->job, text, &length);
    parse->text = pzl_buffer_new(parse->job);
    if (!text || !parse->text)
        return PZL_NO_MEMORY;
    if (length > INT_MAX / 2)
        return pzl_error(parse->job, parse->where, "limit", "the XML is too large");
    parse->parser = XML_ParserCreate("UTF-8");
    if (!parse->parser)
        return PZL_NO_MEMORY;
    XML_SetUserData(parse->parser, parse);
    XML_SetElementHandler(parse->parser, on_start, on_end);
    XML_SetCharacterDataHandler(parse->parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse->parser, on_doctype);
    if (XML_Parse(parse->parser, text, (int)length, XML_TRUE) != XML_STATUS_OK && parse->result == PZL_DONE) {
        enum XML_Error error = XML_GetErrorCode(parse->parser);
        if (error == XML_ERROR_NO_MEMORY)
            parse->result = PZL_NO_MEMORY;
        else if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
            refuse(parse, "malformed", "the XML ends too early");
        else
            refuse(parse, "malformed", pzl_format(parse->job, "bad XML: %s", XML_ErrorString(error)));
    }
    XML_ParserFree(parse->parser);
    return pzl_checked(parse->job, parse->result);
}

static pzl_result run_on_input(struct parse *parse, pzl_input *input)
{
    size_t length;
    const char *text = xml_decode(parse->job, input, &length);
    if (!text)
        return pzl_input_result(input) != PZL_DONE ? pzl_input_result(input) : pzl_failure(parse->job);
    parse->file = pzl_input_name(input);
    return run(parse, text, length);
}

pzl_result xml_read(pzl_job *job, pzl_input *input, const struct xml_node **root)
{
    struct parse parse = {.job = job};
    pzl_result result = run_on_input(&parse, input);
    *root = result == PZL_DONE ? parse.root : NULL;
    return result;
}

pzl_result xml_read_text(pzl_job *job, const char *text, const pzl_node *where, const struct xml_node **root)
{
    struct parse parse = {.job = job, .where = where};
    pzl_result result = run(&parse, text, strlen(text));
    *root = result == PZL_DONE ? parse.root : NULL;
    return result;
}

pzl_result xml_read_each(pzl_job *job, pzl_input *input, const char *const *names, xml_visitor *visit, void *context)
{
    struct parse parse = {.job = job, .wanted = names, .visit = visit, .context = context};
    return run_on_input(&parse, input);
}

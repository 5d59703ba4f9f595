/* Parsing HTML, with Gumbo. */
#include "io/html.h"

#include <gumbo.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include <pzl/plugin.h>

/* Misnested tags cost time and memory that are quadratic in their number. */
enum { MAX_TAGS = 4096, FIRST_BLOCK = 16 << 10, ALWAYS_ALLOWED = 1 << 20, ALLOWED_PER_BYTE = 500 };

#define SPACES " \t\r\n"

/* Gumbo cannot be told that memory has run out, so it is left by a jump, and all that it took is freed in blocks. */
struct memory {
    struct block {
        struct block *previous;
        alignas(max_align_t) char bytes[];
    } * block;
    size_t used, size, allowed;
    jmp_buf escape;
    pzl_result result;
};

static void *take(void *context, size_t size)
{
    struct memory *memory = context;
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!memory->block || size > memory->size - memory->used) {
        size_t next = 2 * memory->size + size + FIRST_BLOCK;
        struct block *block = memory->size > memory->allowed ? NULL : malloc(sizeof *block + next);
        if (!block) {
            memory->result = memory->size > memory->allowed ? PZL_MALFORMED : PZL_NO_MEMORY;
            longjmp(memory->escape, 1);
        }
        block->previous = memory->block;
        memory->block = block;
        memory->size = next;
        memory->used = 0;
    }
    memory->used += size;
    return memory->block->bytes + memory->used - size;
}

static void leave_taken(void *context, void *pointer)
{
    (void)context;
    (void)pointer;
}

/* A browser would swallow "<DOWN>", "a<b" and "a <b and c> d", which people mean as text. */
static bool starts_tag(const char *text)
{
    if (strncmp(text, "<!--", strlen("<!--")) == 0)
        return true;
    const char *name = text + 1 + (text[1] == '/');
    size_t length = strcspn(name, SPACES "/><");
    if (length == 0 || gumbo_tagn_enum(name, length) == GUMBO_TAG_UNKNOWN)
        return false;
    const char *rest = name + length;
    size_t size = strcspn(rest, "<>");
    return rest[size] == '>' && (strspn(rest, SPACES "/") == size || memchr(rest, '=', size));
}

/* Gumbo aborts on some misnested tags inside <svg> and <math>, so it is shown other embedded things in their place. */
static const char *copy_tag_start(char **end, const char *tag)
{
    const char *name = tag + 1 + (tag[1] == '/');
    size_t length = strcspn(name, SPACES "/><");
    GumboTag known = length ? gumbo_tagn_enum(name, length) : GUMBO_TAG_UNKNOWN;
    *end = mempcpy(*end, tag, name - tag);
    if (known != GUMBO_TAG_SVG && known != GUMBO_TAG_MATH)
        return name;
    *end = stpcpy(*end, known == GUMBO_TAG_SVG ? "iframe" : "object");
    return name + length;
}

/* A copy in which each '<' and '&' that starts nothing is escaped. NULL if it has too many tags. */
static const char *escape_strays(struct memory *memory, const char *html)
{
    char *copy = take(memory, strlen(html) * strlen("&amp;") + 1);
    char *end = copy;
    size_t tags = 0;
    while (*html) {
        if (*html == '<' && starts_tag(html)) {
            html = copy_tag_start(&end, html);
            tags++;
        } else if (*html == '<' || (*html == '&' && !reference_length(html))) {
            end = stpcpy(end, *html++ == '<' ? "&lt;" : "&amp;");
        } else {
            *end++ = *html++;
        }
    }
    *end = '\0';
    return tags > MAX_TAGS ? NULL : copy;
}

static void walk(const GumboNode *parent, pzl_html_visitor *visit, void *context)
{
    for (size_t i = 0; i < parent->v.element.children.length; i++) {
        const GumboNode *node = parent->v.element.children.data[i];
        pzl_html_part part = {.size = sizeof part};
        if (node->type == GUMBO_NODE_COMMENT)
            continue;
        if (node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE) {
            const GumboAttribute *style = gumbo_get_attribute(&node->v.element.attributes, "style");
            part.element = gumbo_normalized_tagname(node->v.element.tag);
            part.style = style ? style->value : "";
            part.coloured = gumbo_get_attribute(&node->v.element.attributes, "color") || strstr(part.style, "color");
            visit(context, &part);
            walk(node, visit, context);
            part.closing = true;
        } else {
            part.text = node->v.text.text;
        }
        visit(context, &part);
    }
}

static const GumboOutput *parse(struct memory *memory, const char *html)
{
    if (setjmp(memory->escape))
        return NULL;
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = take;
    options.deallocator = leave_taken;
    options.userdata = memory;
    options.max_errors = 0;
    options.fragment_context = GUMBO_TAG_DIV;
    const char *escaped = escape_strays(memory, html);
    return escaped ? gumbo_parse_with_options(&options, escaped, strlen(escaped)) : NULL;
}

static pzl_result read_html(pzl_job *job, const char *html, pzl_html_visitor *visit, void *context)
{
    struct memory memory = {.allowed = ALWAYS_ALLOWED + strlen(html) * ALLOWED_PER_BYTE, .result = PZL_MALFORMED};
    const GumboOutput *output = parse(&memory, html);
    if (output)
        walk(output->root, visit, context);
    for (struct block *previous; memory.block; memory.block = previous) {
        previous = memory.block->previous;
        free(memory.block);
    }
    if (output || memory.result == PZL_NO_MEMORY)
        return output ? PZL_DONE : PZL_NO_MEMORY;
    return pzl_error(job, NULL, "limit", "the HTML that starts \"%.40s\" has more than %d tags, or too many left open",
                     html, MAX_TAGS);
}

PZL_API const struct html_calls pzl_gumbo_calls = {read_html};

/* An attribute is kept as its value, and elements as a list of their XML. A user may edit either, so both are checked
 * before they are written. */
#include "file.h"

#include <string.h>

enum { KINDS = CROSSWORD_KEPT_SECRET + 1 };

static bool is_among(const char *name, const char *const *names)
{
    for (; names && *names; names++) {
        if (strcmp(name, *names) == 0)
            return true;
    }
    return false;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* ---- Reading ---- */

/* Whether a key is about how one program shows a puzzle, and not about the puzzle. */
static bool is_setting(const char *key)
{
    static const char *const settings[] = {"rectangular-puzzle/@alphabet", "metadata/type", "grid/grid-look",
                                           "grid/@one-letter-words", NULL};
    return is_among(key, settings) || starts_with(key, "applet-settings/") || starts_with(key, "completion/") ||
           starts_with(key, "timer/") || strstr(key, "/@xmlns") || strstr(key, "/@xsi:") || strstr(key, "/@ordering");
}

/* What the writer puts by itself. */
static bool is_usual(const struct xml_attribute *attribute)
{
    return strcmp(attribute->name, "xmlns") == 0 ||
           (strcmp(attribute->name, "ordering") == 0 && strcmp(attribute->value, "normal") == 0) ||
           (strcmp(attribute->name, "only-if-correct") == 0 && xml_true(attribute->value));
}

void jpz_keep_value(const struct jpz_reader *reader, const pzl_node **node, enum crossword_kept_kind kind,
                    const char *key, const char *value)
{
    if (value)
        pzl_put_text(crossword_kept_store(reader->puzzle, node, JPZ, kind), key, value);
}

void jpz_take_attributes(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                         const struct xml_node *element, const char *const *names, const char **values)
{
    for (size_t i = 0; element && i < element->attribute_count; i++) {
        const struct xml_attribute *attribute = &element->attributes[i];
        size_t which = 0;
        while (names[which] && (names[which][0] != attribute->name[0] || strcmp(names[which], attribute->name) != 0))
            which++;
        if (names[which]) {
            values[which] = *attribute->value ? attribute->value : NULL;
        } else if (!is_usual(attribute)) {
            const char *key = pzl_format(reader->job, "%s/@%s", part, attribute->name);
            bool is_content = *attribute->value && !is_setting(key);
            jpz_keep_value(reader, node, is_content ? CROSSWORD_KEPT_CONTENT : CROSSWORD_KEPT_SPELLING, key,
                           attribute->value);
        }
    }
}

void jpz_keep_attributes(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                         const struct xml_node *element)
{
    const char *none[] = {NULL};
    jpz_take_attributes(reader, node, part, element, none, none);
}

static enum crossword_kept_kind kind_of(const char *key, const struct xml_node *element)
{
    if (xml_attribute(element, "solution") || (xml_is(element, "completion") && element->children))
        return CROSSWORD_KEPT_SECRET;
    /* A word that no clue names adds nothing to the grid, unless it is one to be found. */
    if (xml_is(element, "word"))
        return xml_attribute(element, "hidden") ? CROSSWORD_KEPT_CONTENT : CROSSWORD_KEPT_SPELLING;
    return is_setting(key) || (!element->children && !element->attribute_count) ? CROSSWORD_KEPT_SPELLING
                                                                                : CROSSWORD_KEPT_CONTENT;
}

void jpz_keep_element(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                      const struct xml_node *element)
{
    const char *key = pzl_format(reader->job, "%s/%s", part, element->tag);
    pzl_node *store = crossword_kept_store(reader->puzzle, node, JPZ, kind_of(key, element));
    pzl_node *list = pzl_get(store, key);
    pzl_truncate(reader->scratch, 0);
    xml_write(reader->scratch, element);
    pzl_put_text(list ? list : pzl_put_list(store, key), NULL, pzl_buffer_text(reader->scratch));
}

void jpz_keep_children(const struct jpz_reader *reader, const pzl_node **node, const char *part,
                       const struct xml_node *element, const char *const *known)
{
    for (const struct xml_node *child = xml_child(element, NULL); child; child = xml_next(child, NULL)) {
        if (!is_among(child->name, known))
            jpz_keep_element(reader, node, part, child);
    }
}

/* ---- Writing ---- */

const pzl_node *jpz_kept(const pzl_node *node, const char *key)
{
    const pzl_node *found = NULL;
    for (enum crossword_kept_kind kind = 0; node && !found && (int)kind < KINDS; kind++)
        found = pzl_get(crossword_kept_find(node, JPZ, kind), key);
    return found;
}

/* Goes through what is kept for one part. */
struct walk {
    const pzl_node *node;
    const char *part;
    int kind;
    size_t index;
    const char *key, *name; /* the name is what follows the part in the key */
    const pzl_node *value;
};

static bool step(struct walk *walk)
{
    size_t length = strlen(walk->part);
    for (; walk->node && walk->kind < KINDS; walk->kind++, walk->index = 0) {
        const pzl_node *store = crossword_kept_find(walk->node, JPZ, walk->kind);
        while (walk->index < pzl_count(store)) {
            walk->key = pzl_key(store, walk->index);
            walk->value = pzl_item(store, walk->index++);
            if (strncmp(walk->key, walk->part, length) == 0 && walk->key[length] == '/') {
                walk->name = walk->key + length + 1;
                return true;
            }
        }
    }
    return false;
}

/* Whether the parser takes this for one attribute's name. */
static bool is_attribute_name(struct jpz_writer *writer, const char *name, const pzl_node *where)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_:-.0123456789";
    if (*name >= 'A' && !name[strspn(name, letters)])
        return true;
    const struct xml_node *element = NULL;
    if (writer->result == PZL_DONE)
        writer->result = xml_read_text(writer->job, pzl_format(writer->job, "<a %s=''/>", name), where, &element);
    return element && element->attribute_count == 1 && strcmp(element->attributes[0].name, name) == 0;
}

void jpz_put_kept_attributes(struct jpz_writer *writer, const pzl_node *node, const char *part,
                             const char *const *written)
{
    for (struct walk walk = {.node = node, .part = part}; step(&walk);) {
        const char *name = walk.name + 1;
        if (walk.name[0] != '@' || is_among(name, written) || strcmp(name, "xmlns") == 0)
            continue;
        if (jpz_kept(node, walk.key) == walk.value && is_attribute_name(writer, name, walk.value))
            jpz_put_attribute(writer, name, pzl_text(walk.value));
    }
}

bool jpz_has_kept(const pzl_node *node, const char *part)
{
    return step(&(struct walk){.node = node, .part = part});
}

bool jpz_has_kept_children(const pzl_node *node, const char *part)
{
    for (struct walk walk = {.node = node, .part = part}; step(&walk);) {
        if (walk.name[0] != '@')
            return true;
    }
    return false;
}

void jpz_put_kept_children(struct jpz_writer *writer, const pzl_node *node, const char *part)
{
    for (struct walk walk = {.node = node, .part = part}; step(&walk);) {
        for (size_t i = 0; walk.name[0] != '@' && i < pzl_count(walk.value) && writer->result == PZL_DONE; i++) {
            const pzl_node *item = pzl_item(walk.value, i);
            const struct xml_node *element = NULL;
            writer->result = xml_read_text(writer->job, pzl_text(item) ? pzl_text(item) : "", item, &element);
            jpz_indent(writer);
            xml_write(writer->out, element);
            pzl_append_text(writer->out, "\n");
        }
    }
}

/* A workbook is a zip of XML parts. Each part lists those that it uses in a file of relationships, and only these say
 * which part is which: sheet1.xml need not be the first sheet. */
#include "workbook.h"

#include "archive.h"
#include "xml.h"

#include <string.h>

enum { MAX_SHEETS = 256 }; /* that are looked at; each costs a search of the relationships */

struct package {
    pzl_job *job;
    const char *name;
    struct archive *archive;
};

/* The relationships of a part, and the folder that their targets start from. */
struct relationships {
    const struct xml_node *root;
    const char *folder;
};

static pzl_result refuse(const struct package *package, const char *reason)
{
    if (pzl_out_of_memory(package->job))
        return PZL_NO_MEMORY;
    return pzl_report(package->job, PZL_FINDING(.code = "malformed", .file = package->name), "%s", reason);
}

static pzl_result open_part(const struct package *package, const char *path, pzl_input **part)
{
    size_t index;
    if (!archive_find(package->archive, path, &index))
        return refuse(package, pzl_format(package->job, "the workbook lacks its part %s", path));
    return archive_unpack(package->archive, index, WORKBOOK_MAX_BYTES, part);
}

static pzl_result read_part(const struct package *package, const char *path, const struct xml_node **root)
{
    pzl_input *part = NULL;
    pzl_result result = open_part(package, path, &part);
    return result == PZL_DONE ? xml_read(package->job, part, root) : result;
}

static pzl_result read_relationships(const struct package *package, const char *part, struct relationships *found)
{
    const char *slash = strrchr(part, '/');
    const char *file = slash ? slash + 1 : part;
    found->folder = pzl_format(package->job, "%.*s", (int)(file - part), part);
    return read_part(package, pzl_format(package->job, "%s_rels/%s.rels", found->folder, file), &found->root);
}

/* The path of the first part of this type, which also has this id unless that is NULL. NULL if there is none. */
static const char *find_target(pzl_job *job, const struct relationships *all, const char *type, const char *id)
{
    for (const struct xml_node *one = xml_child(all->root, "Relationship"); one; one = xml_next(one, "Relationship")) {
        const char *its_id = xml_attribute(one, "Id");
        if (id && (!its_id || strcmp(its_id, id) != 0))
            continue;
        /* The strict and the transitional standard differ in all but the last word of a type. */
        const char *its_type = xml_attribute(one, "Type");
        const char *last_word = its_type ? strrchr(its_type, '/') : NULL;
        const char *target = xml_attribute(one, "Target");
        if (!target || !last_word || strcmp(last_word + 1, type) != 0)
            continue;
        if (strncmp(target, "./", 2) == 0)
            target += 2;
        return target[0] == '/' ? target + 1 : pzl_format(job, "%s%s", all->folder, target);
    }
    return NULL;
}

static bool list_tabs(pzl_job *job, const struct xml_node *book, const struct relationships *relationships,
                      struct workbook *workbook)
{
    workbook->tabs = pzl_alloc(job, MAX_SHEETS, sizeof *workbook->tabs);
    bool has_visible = false;
    const struct xml_node *sheet = xml_child(xml_child(book, "sheets"), "sheet");
    for (size_t seen = 0; workbook->tabs && sheet && seen < MAX_SHEETS; sheet = xml_next(sheet, "sheet"), seen++) {
        const char *state = xml_attribute(sheet, "state");
        const char *id = xml_attribute(sheet, "id");
        const char *name = xml_attribute(sheet, "name");
        struct tab tab = {name ? pzl_recast(job, name, strlen(name), PZL_PRINTABLE) : "",
                          id ? find_target(job, relationships, "worksheet", id) : NULL,
                          state && strcmp(state, "visible") != 0};
        if (!tab.path || !tab.name)
            continue;
        workbook->tabs[workbook->tab_count++] = tab;
        has_visible |= !tab.hidden;
    }
    return has_visible;
}

static pzl_result read_tables(const struct package *package, const struct relationships *relationships,
                              struct workbook *workbook)
{
    pzl_job *job = package->job;
    pzl_result result = PZL_DONE;
    size_t index;
    /* Some writers list these parts and leave them out when there is nothing to put in them. */
    const char *path = find_target(job, relationships, "sharedStrings", NULL);
    if (path && archive_find(package->archive, path, &index)) {
        pzl_input *part = NULL;
        result = open_part(package, path, &part);
        if (result == PZL_DONE)
            result = shared_strings_read(job, part, &workbook->strings);
    }
    path = find_target(job, relationships, "styles", NULL);
    if (result == PZL_DONE && path && archive_find(package->archive, path, &index)) {
        const struct xml_node *root = NULL;
        result = read_part(package, path, &root);
        if (result == PZL_DONE)
            result = styles_read(job, root, &workbook->styles);
    }
    return result;
}

static pzl_result read_book(const struct package *package, const char *path, struct workbook *workbook)
{
    const struct xml_node *book = NULL;
    struct relationships relationships = {0};
    pzl_result result = read_part(package, path, &book);
    if (result == PZL_DONE && !xml_is(book, "workbook"))
        result = refuse(package, "this Office file is not a workbook; copy its table into one and save that as CSV");
    if (result == PZL_DONE)
        result = read_relationships(package, path, &relationships);
    if (result != PZL_DONE)
        return result;
    workbook->styles.from_1904 = xml_true(xml_attribute(xml_child(book, "workbookPr"), "date1904"));
    workbook->archive = package->archive;
    if (!list_tabs(package->job, book, &relationships, workbook))
        return refuse(package, "the workbook has no visible sheet");
    return read_tables(package, &relationships, workbook);
}

pzl_result workbook_open(pzl_job *job, pzl_input *input, struct workbook *workbook)
{
    struct package package = {.job = job, .name = pzl_input_name(input)};
    *workbook = (struct workbook){.name = package.name};
    pzl_result result = archive_open(job, input, &package.archive);
    struct relationships relationships = {0};
    size_t index;
    if (result == PZL_DONE && archive_find(package.archive, "_rels/.rels", &index))
        result = read_relationships(&package, "", &relationships);
    if (result != PZL_DONE)
        return result;
    const char *path = find_target(job, &relationships, "officeDocument", NULL);
    return read_book(&package, path ? path : "xl/workbook.xml", workbook);
}

pzl_result workbook_open_tab(pzl_job *job, const struct workbook *workbook, const struct tab *tab, pzl_input **sheet)
{
    return open_part(&(struct package){job, workbook->name, workbook->archive}, tab->path, sheet);
}

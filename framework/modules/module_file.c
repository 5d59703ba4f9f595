#include "modules/module_file.h"

#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <pzl/compare.h>
#include <pzl/parts.h>

#define THROUGH(type, member) (offsetof(type, member) + sizeof(void *))

/* The size of each table as it was first released, and where it has a function that it cannot do without. */
static const struct {
    const char *interface;
    size_t size;
    size_t needed[3];
} tables[] = {
    {PZL_TYPE, THROUGH(pzl_type, verify), {offsetof(pzl_type, normalise)}},
    {PZL_LINE, THROUGH(pzl_line, write), {offsetof(pzl_line, read)}},
    {PZL_ROWS,
     THROUGH(pzl_rows, write),
     {offsetof(pzl_rows, matches), offsetof(pzl_rows, read), offsetof(pzl_rows, write)}},
    {PZL_RECOGNISE, THROUGH(pzl_recognise, matches), {offsetof(pzl_recognise, matches)}},
    {PZL_CONCEAL, THROUGH(pzl_conceal, conceal), {offsetof(pzl_conceal, conceal)}},
    {PZL_DRAW, THROUGH(pzl_draw, draw), {offsetof(pzl_draw, draw)}},
    {PZL_PLAY, THROUGH(pzl_play, enter), {offsetof(pzl_play, move)}},
    {PZL_VIEW, THROUGH(pzl_view, show), {offsetof(pzl_view, show)}},
    {PZL_CODEC, THROUGH(pzl_codec, finish), {0}},
    {PZL_KEYS, THROUGH(pzl_keys, revealing), {0}},
    {PZL_PARTS, THROUGH(pzl_parts, write), {offsetof(pzl_parts, list), offsetof(pzl_parts, write)}},
    {PZL_SHEET, THROUGH(pzl_sheet, write), {offsetof(pzl_sheet, read)}},
    {PZL_COMPARE, THROUGH(pzl_compare, outline), {0}},
    {PZL_EDIT, THROUGH(pzl_edit, apply), {offsetof(pzl_edit, verbs), offsetof(pzl_edit, apply)}},
    {PZL_INVENTORY, THROUGH(pzl_inventory, list), {offsetof(pzl_inventory, list)}},
    {PZL_COMMAND, THROUGH(pzl_command, run), {offsetof(pzl_command, run)}},
};

const pzl_export *export_after(const pzl_export *export)
{
    const pzl_export *next = (const void *)((const char *)export + export->size);
    return next->size ? next : NULL;
}

const pzl_option *first_option(const pzl_export *export)
{
    return export->options && export->options->size ? export->options : NULL;
}

const pzl_option *option_after(const pzl_option *option)
{
    const pzl_option *next = (const void *)((const char *)option + option->size);
    return next->size ? next : NULL;
}

static bool is_name(const char *name)
{
    return name && *name && *name != '-' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

/* An interface that this host does not know is passed over, so that a module may have newer ones too. */
static bool table_is_whole(const pzl_export *export)
{
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        if (strcmp(tables[i].interface, export->interface) != 0)
            continue;
        if (*(const size_t *)export->table < tables[i].size)
            return false;
        for (size_t k = 0; k < sizeof tables[i].needed / sizeof(size_t) && tables[i].needed[k]; k++) {
            void (*function)(void);
            memcpy(&function, (const char *)export->table + tables[i].needed[k], sizeof function);
            if (!function)
                return false;
        }
    }
    return true;
}

static const char *export_problem(pzl_job *job, const pzl_export *export)
{
    if (export->size < THROUGH(pzl_export, table) || !export->interface || !export->table)
        return "an export lacks its size, interface or table";
    if (!is_name(export->name))
        return "an export's name is not made of lower-case letters, digits and hyphens";
    if (!table_is_whole(export))
        return pzl_format(job, "the %s table of %s lacks its size or a function", export->interface, export->name);
    for (const pzl_option *option = first_option(export); option; option = option_after(option))
        if (option->size < offsetof(pzl_option, max) + sizeof option->max || !is_name(option->name))
            return pzl_format(job, "an option of %s lacks its size or a proper name", export->name);
    return NULL;
}

const char *exports_problem(pzl_job *job, const pzl_export *exports)
{
    if (!exports || !exports->size)
        return "it exports nothing";
    for (const pzl_export *export = exports; export; export = export_after(export)) {
        const char *problem = export_problem(job, export);
        if (problem)
            return problem;
    }
    return NULL;
}

/* The dynamic loader maps such a file without looking, and the process dies at the first touch of a missing page. */
static bool is_cut_short(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    ElfW(Ehdr) header;
    struct stat status;
    bool cut = fstat(descriptor, &status) == 0 && read(descriptor, &header, sizeof header) == sizeof header &&
               memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
               header.e_shoff + (size_t)header.e_shnum * header.e_shentsize > (size_t)status.st_size;
    close(descriptor);
    return cut;
}

const pzl_export *module_file_open(pzl_job *job, const char *path, const char **problem)
{
    *problem = "the file is cut short";
    if (is_cut_short(path))
        return NULL;
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!handle) {
        const char *reason = dlerror();
        bool named = reason && strncmp(reason, path, strlen(path)) == 0 && reason[strlen(path)] == ':';
        *problem = pzl_format(job, "%s", named ? reason + strlen(path) + 2 : reason ? reason : "it cannot be loaded");
        return NULL;
    }
    void *symbol = dlsym(handle, "pzl_module_v1");
    dlclose(handle);
    *problem = "it has no pzl_module_v1, so it is not a pzl module or is for another version of the interface";
    if (!symbol)
        return NULL;
    const pzl_export *(*entry)(void);
    memcpy(&entry, &symbol, sizeof entry);
    const pzl_export *exports = entry();
    *problem = exports_problem(job, exports);
    return *problem ? NULL : exports;
}

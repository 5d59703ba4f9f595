/* `pzl cache`: the computed tables on the disk. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/commands.h"
#include "io/paths.h"
#include "io/tables.h"

static const double mebibyte = 1 << 20;

/* Only files that the cache itself makes are ever listed, and so removed. */
static pzl_node *find_tables(pzl_job *job, const char *folder)
{
    pzl_node *tables = pzl_put_list(pzl_document(job), "tables");
    for (const char **names = folder ? folder_names(job, folder) : NULL; names && *names; names++) {
        const char *path = pzl_format(job, "%s/%s", folder, *names);
        struct stat status;
        if (!has_suffix(*names, TABLE_SUFFIX) || stat(path, &status) != 0)
            continue;
        pzl_node *table = pzl_put_map(tables, NULL);
        pzl_put_span(table, "name", *names, stem_length(*names));
        pzl_put_int(table, "bytes", status.st_size);
        pzl_put_text(table, "file", path);
    }
    return tables;
}

static pzl_result remove_table(pzl_job *job, const char *folder, const char *name)
{
    const char *path = pzl_format(job, "%s/%s" TABLE_SUFFIX, folder, name);
    if (unlink(path) != 0 && errno != ENOENT)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = path), "cannot remove it: %s", strerror(errno));
    unlink(pzl_format(job, "%s/%s" LOCK_SUFFIX, folder, name));
    return PZL_DONE;
}

static pzl_result cache(pzl_job *job, const pzl_node *arguments, pzl_buffer *out)
{
    const char *action = pzl_count(arguments) == 1 ? pzl_text(pzl_item(arguments, 0)) : "";
    bool clearing = strcmp(action, "clear") == 0;
    if (!clearing && strcmp(action, "list") != 0)
        return pzl_usage(job, "say `pzl cache list` or `pzl cache clear`");
    if (clearing && is_confined(job))
        return pzl_usage(job, "the cache cannot be cleared from here");
    const char *folder = cache_folder(job);
    const pzl_node *tables = find_tables(job, folder);
    bool json = pzl_option_given(job, "json");
    double total = 0;
    pzl_result result = pzl_checked(job, PZL_DONE);
    for (size_t i = 0; i < pzl_count(tables) && result == PZL_DONE; i++) {
        const char *name = pzl_text(pzl_get(pzl_item(tables, i), "name"));
        double size = (double)pzl_int(pzl_get(pzl_item(tables, i), "bytes"), 0) / mebibyte;
        total += size;
        if (json)
            pzl_append_json(out, pzl_item(tables, i));
        else
            pzl_print(out, "%-32s %9.1f MiB", name, size);
        pzl_append_text(out, "\n");
        if (clearing)
            result = remove_table(job, folder, name);
    }
    if (!json)
        pzl_print(out, "%zu table%s, %.1f MiB, %s %s\n", pzl_count(tables), pzl_count(tables) == 1 ? "" : "s", total,
                  clearing ? "removed from" : "in", folder ? folder : "no cache folder");
    return result;
}

static const pzl_command command = {
    .size = sizeof command,
    .usage = "Usage: pzl cache list|clear [--json]\n\n"
             "Shows or removes the tables that solvers have computed, under $XDG_CACHE_HOME/pzl.\n"
             "A table is built again when it is next needed.\n\n"
             "Examples:\n"
             "  pzl cache list\n"
             "  pzl cache clear\n",
    .run = cache,
};

const pzl_export cache_command = PZL_EXPORT(.interface = PZL_COMMAND, .name = "cache", .table = &command);

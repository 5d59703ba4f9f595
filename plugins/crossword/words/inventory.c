/* The word lists that `pzl list` shows. */
#include "loading.h"

#include <string.h>

static void list_folder(pzl_job *job, pzl_origin origin, const char *suffix, const char *summary, pzl_node *things)
{
    for (const char *const *names = pzl_folder(job, origin, "dicts"); names && *names; names++) {
        const char *dot = strrchr(*names, '.');
        if (!dot || strcmp(dot, suffix) != 0)
            continue;
        pzl_node *list = pzl_put_map(things, NULL);
        pzl_put_span(list, "name", *names, (size_t)(dot - *names));
        pzl_put_text(list, "summary", summary);
        pzl_put_text(list, "file", pzl_path(job, origin, pzl_format(job, "dicts/%s", *names)));
    }
}

static pzl_result list_installed(pzl_job *job, pzl_node *things)
{
    list_folder(job, PZL_SHIPPED, ".csv", "shipped with pzl", things);
    list_folder(job, PZL_USER_DATA, ".tsv", "imported", things);
    return PZL_DONE;
}

const pzl_inventory words_inventory = {.size = sizeof words_inventory, .list = list_installed};

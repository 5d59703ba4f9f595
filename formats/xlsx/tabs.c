#include "tabs.h"

#include "sheet.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Each costs its unpacking, so further sheets are taken to have values. */
enum { MOST_EMPTY_SHEETS = 3, MOST_NAMED = 12 };

static size_t next_visible(const struct workbook *workbook, size_t index)
{
    while (index < workbook->tab_count && workbook->tabs[index].hidden)
        index++;
    return index;
}

static const char *visible_names(pzl_job *job, const struct workbook *workbook, size_t index)
{
    pzl_buffer *names = pzl_buffer_new(job);
    size_t count = 0;
    for (; (index = next_visible(workbook, index)) < workbook->tab_count && count < MOST_NAMED; index++)
        pzl_print(names, "%s\"%s\"", count++ ? ", " : "", workbook->tabs[index].name);
    pzl_append_text(names, index < workbook->tab_count ? " and more" : "");
    return pzl_buffer_text(names);
}

/* Moves `index` on to a visible sheet with values, or to the end. */
static pzl_result pass_empty_sheets(pzl_job *job, const struct workbook *workbook, size_t *index)
{
    for (size_t empty = 0; (*index = next_visible(workbook, *index)) < workbook->tab_count; ++*index) {
        bool found = true;
        pzl_result result =
            empty++ < MOST_EMPTY_SHEETS ? sheet_has_values(job, workbook, &workbook->tabs[*index], &found) : PZL_DONE;
        if (result != PZL_DONE || found)
            return result;
    }
    return PZL_DONE;
}

struct forwarding {
    pzl_row_reader *reader;
    void *context;
    size_t rows;
};

static pzl_result forward(pzl_job *job, const pzl_row *row, void *context)
{
    struct forwarding *forwarding = context;
    forwarding->rows++;
    return forwarding->reader(job, row, forwarding->context);
}

static pzl_result read_first(pzl_job *job, struct workbook *workbook, struct forwarding *forwarding)
{
    size_t first = next_visible(workbook, 0);
    size_t next = first + 1;
    pzl_result result = sheet_read(job, workbook, &workbook->tabs[first], forward, forwarding);
    if (result == PZL_DONE)
        result = pass_empty_sheets(job, workbook, &next);
    if (result == PZL_DONE && forwarding->rows == 0 && next < workbook->tab_count) {
        first = next++;
        result = sheet_read(job, workbook, &workbook->tabs[first], forward, forwarding);
        result = result == PZL_DONE ? pass_empty_sheets(job, workbook, &next) : result;
    }
    if (result != PZL_DONE || next == workbook->tab_count)
        return result;
    return pzl_report(job, PZL_FINDING(.severity = PZL_WARNING, .code = "skipped", .file = workbook->name),
                      "only the sheet \"%s\" is read, and not %s; choose with --sheet NAME or --sheet all",
                      workbook->tabs[first].name, visible_names(job, workbook, next));
}

/* By its name, or else by its number among the visible ones. The count of tabs if there is none. */
static size_t find_tab(pzl_job *job, const struct workbook *workbook, const char *wanted)
{
    const char *name = pzl_recast(job, wanted, strlen(wanted), 0);
    for (size_t index = 0; name && index < workbook->tab_count; index++)
        if (strcasecmp(workbook->tabs[index].name, name) == 0)
            return index;
    size_t number = wanted[strspn(wanted, "0123456789")] ? 0 : strtoul(wanted, NULL, 10);
    size_t index = number ? next_visible(workbook, 0) : workbook->tab_count;
    for (; number > 1 && index < workbook->tab_count; number--)
        index = next_visible(workbook, index + 1);
    return index;
}

static pzl_result read_chosen(pzl_job *job, struct workbook *workbook, const char *name, struct forwarding *forwarding)
{
    size_t index = find_tab(job, workbook, name);
    if (index < workbook->tab_count)
        return sheet_read(job, workbook, &workbook->tabs[index], forward, forwarding);
    size_t first = next_visible(workbook, 0);
    bool all = strcmp(name, "all") == 0;
    if (!all && next_visible(workbook, first + 1) < workbook->tab_count)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = workbook->name),
                          "there is no sheet \"%s\"; the workbook has %s", name, visible_names(job, workbook, 0));
    /* The option may be meant for another workbook of the same command. */
    if (!all && forwarding->rows > 0)
        return PZL_DONE;
    if (!all)
        pzl_note(job, "%s has no sheet \"%s\", so its only one is read", workbook->name, name);
    pzl_result result = PZL_DONE;
    for (index = first; result == PZL_DONE && index < workbook->tab_count; index = next_visible(workbook, index + 1))
        result = sheet_read(job, workbook, &workbook->tabs[index], forward, forwarding);
    return result;
}

pzl_result tabs_read(pzl_job *job, struct workbook *workbook, pzl_row_reader *reader, void *context)
{
    struct forwarding forwarding = {reader, context, 0};
    if (!pzl_option_given(job, "sheet"))
        return read_first(job, workbook, &forwarding);
    pzl_result result = PZL_DONE;
    const char *name;
    for (size_t i = 0; result == PZL_DONE && (name = pzl_option_nth(job, "sheet", i)); i++)
        result = read_chosen(job, workbook, name, &forwarding);
    return result;
}

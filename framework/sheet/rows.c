/* Rows on their way from a sheet to whoever asked for them. */
#include <string.h>

#include "job/job.h"
#include "sheet/sheet.h"
#include "text/unicode.h"

struct composer {
    pzl_row_reader *reader;
    void *context;
};

static pzl_result compose_row(pzl_job *job, const pzl_row *row, void *context)
{
    const struct composer *composer = context;
    size_t plain = 0;
    while (plain < row->count && is_plainly_composed(row->cells[plain], strlen(row->cells[plain])))
        plain++;
    if (plain == row->count)
        return composer->reader(job, row, composer->context);

    struct arena arena = {0};
    const char **cells = arena_take(&arena, row->count * sizeof *cells, sizeof *cells);
    size_t done = 0;
    while (cells && done < row->count &&
           (cells[done] = compose_into(&arena, row->cells[done], strlen(row->cells[done]))))
        done++;
    pzl_row composed = {sizeof composed, row->line, row->count, cells, row->literal};
    pzl_result result = done == row->count ? composer->reader(job, &composed, composer->context) : PZL_NO_MEMORY;
    arena_free(&arena);
    return result;
}

pzl_result sheet_read_rows(pzl_job *job, const pzl_sheet *sheet, pzl_input *input, pzl_row_reader *reader,
                           void *context)
{
    pzl_result result = sheet->read(job, input, compose_row, &(struct composer){reader, context});
    return pzl_checked(job, result == PZL_DONE ? pzl_input_result(input) : result);
}

/* Excel workbooks. A sheet is read wherever a CSV file is. */
#include "archive.h"
#include "foreign.h"
#include "tabs.h"

static int probe(pzl_input *input)
{
    if (foreign_advice(input))
        return PZL_PROBE_CERTAIN;
    bool is_workbook = archive_mentions(input, "xl/workbook.xml") || archive_mentions(input, "xl/worksheets/");
    return archive_is_zip(input) && is_workbook ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

static pzl_result read_rows(pzl_job *job, pzl_input *input, pzl_row_reader *reader, void *context)
{
    const char *advice = foreign_advice(input);
    if (!advice && !archive_is_zip(input))
        advice = "this is not an .xlsx workbook; open it in a spreadsheet and save it as CSV";
    if (advice)
        return pzl_report(job, PZL_FINDING(.code = "malformed", .file = pzl_input_name(input)), "%s", advice);
    struct workbook workbook;
    pzl_result result = workbook_open(job, input, &workbook);
    return result == PZL_DONE ? tabs_read(job, &workbook, reader, context) : result;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_sheet sheet = {.size = sizeof sheet, .suffixes = "xlsx xlsm", .probe = probe, .read = read_rows};
    static const pzl_option options[] = {
        PZL_OPTION(.name = "sheet", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_READING, .value = "NAME",
                   .help = "a workbook's sheet, by name or number from 1, or all; may be repeated (the first)"),
        {0},
    };
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_SHEET, .name = "xlsx", .summary = "a sheet of an Excel workbook",
                   .options = options, .table = &sheet),
        {0},
    };
    return exports;
}

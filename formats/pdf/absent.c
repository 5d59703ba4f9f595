/* The `pdf` format in a build without cairo and pango, so that asking for it gets the reason. */
#include "sheet.h"

static pzl_result refuse(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)puzzle;
    (void)out;
    return pzl_usage(job, "PDF is missing from this pzl, which was built without cairo and pango; "
                          "write svg or html, or install them and build it again");
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {PAPER_OPTION("the size of the pages (default a4)"), PER_PAGE_OPTION, {0}};
    static const pzl_codec codec = {.size = sizeof codec, .suffixes = "pdf", .flags = PZL_CODEC_MANY, .write = refuse};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "pdf", .summary = "missing: built without cairo and pango",
                   .options = options, .table = &codec),
        {0},
    };
    return exports;
}

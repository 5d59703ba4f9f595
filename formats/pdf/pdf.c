/* The `pdf` format: a page to print, or a booklet of them. */
#include "booklet.h"
#include "sheet.h"

static pzl_result write_pdf(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)out;
    struct booklet *booklet = pzl_file_state(job, sizeof *booklet, booklet_release);
    puzzle = without_progress(job, puzzle);
    if (!puzzle)
        return PZL_NO_MEMORY;
    struct drawing drawing;
    pzl_result result =
        booklet ? drawing_make(job, puzzle, pzl_option_given(job, "solution"), &drawing) : PZL_NO_MEMORY;
    if (result != PZL_DONE)
        return result;
    drawing_ensure_title(job, puzzle, &drawing);
    return booklet_add(job, booklet, &drawing);
}

static pzl_result finish_pdf(pzl_job *job, pzl_buffer *out)
{
    struct booklet *booklet = pzl_file_state(job, sizeof *booklet, booklet_release);
    return booklet ? booklet_print(job, booklet, out) : PZL_NO_MEMORY;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_option options[] = {
        PAPER_OPTION("the size of the pages (default a4)"), PER_PAGE_OPTION, PROGRESS_OPTION, {0}};
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "pdf",
                                    .flags = PZL_CODEC_MANY | PZL_CODEC_BINARY,
                                    .write = write_pdf,
                                    .finish = finish_pdf};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "pdf", .summary = "a page to print, or a booklet of many puzzles",
                   .options = options, .table = &codec),
        {0},
    };
    return exports;
}

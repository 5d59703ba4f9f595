/* HTML and its character references, for which the parser is loaded. */
#include "io/html.h"

#include <string.h>

#include "io/on_demand.h"
#include "job/job.h"

pzl_result pzl_read_html(pzl_job *job, const char *html, pzl_html_visitor *visit, void *context)
{
    static const void *_Atomic loaded;
    const struct html_calls *parser = load_on_demand(job, "gumbo", &loaded);
    if (!parser)
        return pzl_checked(job, pzl_error(job, NULL, "malformed", "pzl's module for HTML, gumbo.so, cannot be loaded"));
    pzl_result result = parser->read(job, html, visit, context);
    if (result == PZL_NO_MEMORY)
        job_out_of_memory(job);
    return pzl_checked(job, result);
}

enum { LONGEST_REFERENCE = 40 };

static void keep_text(void *kept, const pzl_html_part *part)
{
    if (part->text && strlen(part->text) <= LONGEST_REFERENCE)
        memcpy(kept, part->text, strlen(part->text) + 1);
}

size_t pzl_append_entity(pzl_job *job, pzl_buffer *buffer, const char *text)
{
    size_t length = reference_length(text);
    char reference[LONGEST_REFERENCE + 1] = {0};
    char meaning[LONGEST_REFERENCE + 1] = {0};
    memcpy(reference, text, length);
    if (length == 0 || pzl_read_html(job, reference, keep_text, meaning) != PZL_DONE)
        return 0;
    /* Of a name that HTML does not know, at least the semicolon is left over. */
    if (*meaning && strchr(meaning + 1, ';'))
        return 0;
    pzl_append_text(buffer, meaning);
    return length;
}

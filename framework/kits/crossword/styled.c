#include <pzl/kits/crossword.h>

void crossword_warn_of_styles(pzl_job *job, size_t line, size_t column)
{
    pzl_report(job, PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = line, .column = column),
               "markup such as a link, a picture or a colour is left out of this text");
}

struct crossword_text crossword_take_html(pzl_job *job, const char *html, size_t line, size_t column)
{
    bool dropped = false;
    struct crossword_text text = crossword_from_html(job, html, &dropped);
    if (dropped)
        crossword_warn_of_styles(job, line, column);
    return text;
}

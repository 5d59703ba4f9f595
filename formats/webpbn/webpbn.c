#include "webpbn.h"

const struct webpbn_field webpbn_fields[] = {
    {"source", "source", .own = true, .inherited = true},
    {"id", "id", .own = true},
    {"title", "title", .own = false},
    {"author", "author", .inherited = true},
    {"authorid", "authorid", .own = true, .inherited = true},
    {"copyright", "copyright", .inherited = true},
    {"description", "notes", .own = false},
    {"note", "note", .own = true},
    {0},
};

static int probe(pzl_input *input)
{
    return xml_has_root(pzl_peek_text(input, NULL), "puzzleset") ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "pbn xml",
                                    .type = "nonogram",
                                    .flags = PZL_CODEC_MANY,
                                    .probe = probe,
                                    .read = webpbn_read,
                                    .write = webpbn_write,
                                    .finish = webpbn_finish};
    static const pzl_export exports[] = {
        LOGIC_FORMAT_EXPORTS(WEBPBN, "nonograms in Web Paint-by-Number's XML", &codec),
        {0},
    };
    return exports;
}

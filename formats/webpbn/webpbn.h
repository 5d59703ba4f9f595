/* Nonograms in the XML of Web Paint-by-Number. */
#ifndef WEBPBN_H
#define WEBPBN_H

#include "logic_files.h"
#include "xml.h"

#define WEBPBN "webpbn"

struct webpbn_field {
    const char *element, *key;
    bool own;       /* it goes into the format's own map */
    bool inherited; /* a puzzle without it has that of its set */
};

/* In the order that they are written in, and ending with {0}. */
extern const struct webpbn_field webpbn_fields[];

pzl_result webpbn_read(pzl_job *job, pzl_input *input);
pzl_result webpbn_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);
pzl_result webpbn_finish(pzl_job *job, pzl_buffer *out);

#endif

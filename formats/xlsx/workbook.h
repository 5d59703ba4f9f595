/* Finding the sheets of a workbook, and the tables that their cells refer to. */
#ifndef XLSX_WORKBOOK_H
#define XLSX_WORKBOOK_H

#include "shared_strings.h"
#include "styles.h"

enum { WORKBOOK_MAX_BYTES = 256 << 20 }; /* of one part once it is unpacked, and of all the cells of the sheet */

struct tab {
    const char *name, *path;
    bool hidden;
};

struct workbook {
    const char *name; /* of the file */
    struct archive *archive;
    struct tab *tabs; /* those that have cells, as a chart has not */
    size_t tab_count;
    struct shared_strings strings;
    struct styles styles;
};

/* What is wrong has been reported. */
pzl_result workbook_open(pzl_job *job, pzl_input *input, struct workbook *workbook);
pzl_result workbook_open_tab(pzl_job *job, const struct workbook *workbook, const struct tab *tab, pzl_input **sheet);

#endif

/* The rows of a worksheet. */
#ifndef XLSX_SHEET_H
#define XLSX_SHEET_H

#include "workbook.h"

/* Passes each row that has anything in it to `reader`, with the row's number as its line. */
pzl_result sheet_read(pzl_job *job, struct workbook *workbook, const struct tab *tab, pzl_row_reader *reader,
                      void *context);

/* Whether any cell has a value. */
pzl_result sheet_has_values(pzl_job *job, const struct workbook *workbook, const struct tab *tab, bool *found);

#endif

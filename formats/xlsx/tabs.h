/* Which of a workbook's sheets are read. */
#ifndef XLSX_TABS_H
#define XLSX_TABS_H

#include "workbook.h"

/* Reads those of --sheet, each with lines from 1. Without it, the first that is visible and has values is read, and a
 * warning names the others. */
pzl_result tabs_read(pzl_job *job, struct workbook *workbook, pzl_row_reader *reader, void *context);

#endif

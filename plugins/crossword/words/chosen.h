/* The columns that --answer-column and --clue-column name. */
#ifndef CROSSWORD_WORD_CHOSEN_H
#define CROSSWORD_WORD_CHOSEN_H

#include "columns.h"

#include <pzl/plugin.h>

bool columns_are_chosen(const pzl_job *job);

/* Corrects the columns that were found. A column that the table lacks is a usage error. */
pzl_result choose_columns(pzl_job *job, const char *file, struct table_rows sample, struct columns *columns);

#endif

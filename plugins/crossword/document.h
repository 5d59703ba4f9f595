/* What the host asks of a crossword document: its canonical form, whether it is one, and the same with no answers. */
#ifndef CROSSWORD_DOCUMENT_H
#define CROSSWORD_DOCUMENT_H

#include <pzl/plugin.h>

bool crossword_recognise(const pzl_node *document);
pzl_result crossword_conceal(pzl_job *job, pzl_node *document);

#endif

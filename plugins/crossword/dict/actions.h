/* What `pzl dict` does. The first of the arguments is the action's own name. */
#ifndef CROSSWORD_DICT_ACTIONS_H
#define CROSSWORD_DICT_ACTIONS_H

#include <pzl/plugin.h>

pzl_result dict_import(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
pzl_result dict_match(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
pzl_result dict_anagram(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
pzl_result dict_candidates(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
pzl_result dict_history(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);
pzl_result dict_stats(pzl_job *job, const pzl_node *arguments, pzl_buffer *out);

#endif

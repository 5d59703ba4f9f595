/* The definitions of ksolve and twsearch. Their pieces count from 1, and a move's orientations are listed by where each
 * piece was; a document's count from 0, and are listed by where it arrives. */
#ifndef TWS_TWS_H
#define TWS_TWS_H

#include <pzl/kits/permutation.h>

pzl_result tws_read(pzl_job *job, pzl_input *input);
pzl_result tws_write(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out);

#endif

/* What a document claims about its fills: their `count`, and the scores under `solution`. */
#ifndef CROSSWORD_FILL_CLAIMS_H
#define CROSSWORD_FILL_CLAIMS_H

#include "grid_request.h"
#include "listing.h"

/* What `verify` needs to count as `solve` did. It has --dict and --fold-accents already. */
#define CROSSWORD_CLAIM_OPTIONS                                                                                        \
    FILL_RULE_OPTIONS(PZL_FOR_VERIFY),                                                                                 \
        PZL_OPTION(.name = "exclude", .kind = PZL_OPTION_TEXT, .commands = PZL_FOR_VERIFY, .value = "WORDS",           \
                   .help = "words to keep out of the lists"),                                                          \
        PZL_OPTION(.name = "allow-offensive", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_VERIFY,                     \
                   .help = "count the fills that have slurs and obscenities too"),                                     \
        PZL_OPTION(.name = "unique", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_VERIFY,                              \
                   .help = "check that the empty cells have exactly one fill")

/* Reads "K/N". False if it is not that. */
bool read_shard(const char *text, struct fill_listing *listing);

void record_count(pzl_job *job, const struct grid_request *grid, const struct fill_listing *listing, uint64_t count,
                  pzl_node *document);

/* For after any change to the grid. */
void forget_claims(pzl_node *document);

/* Reports each false claim, and with --unique a second fill. */
pzl_result verify_claims(pzl_job *job, const pzl_node *document);

#endif

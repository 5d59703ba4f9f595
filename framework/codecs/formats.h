/* File formats, whether codecs or sheets: choosing one, and reading with it. */
#ifndef CODECS_FORMATS_H
#define CODECS_FORMATS_H

#include "modules/registry.h"

/* Exactly one of `codec` and `sheet` is set, unless it is zeroed for "no format". */
struct format {
    struct registration *registered;
    const char *name;
    const char *suffixes;
    const pzl_codec *codec;
    const pzl_sheet *sheet;
};

/* Zeroed if the export is not a format. */
struct format format_of(struct registration *registered);

bool format_reads(const struct format *format);
bool format_writes(const struct format *format);

/* Whether it is a codec for any tree, as JSON is, so that its files need not be puzzles. */
static inline bool format_is_general(const struct format *format)
{
    return format->codec && !format->codec->type && (format->codec->flags & PZL_CODEC_MANY);
}

/* The format of that name, or else the one that writes files with that suffix. */
struct format format_named(pzl_job *job, const char *name);

/* Why there is no such format, to follow its name in a message. */
const char *format_hint(pzl_job *job, const char *name);

/* Checks --type and --from, and gives the format of the latter; zeroed without it. */
pzl_result format_forced(pzl_job *job, struct format *format);

enum search {
    SEARCH_NAMED_FILE, /* the user expects a puzzle, so a weak sign is enough */
    SEARCH_FOLDER,     /* it may well be some other file */
    SEARCH_SHEETS
};

/* Finds an input's format from its content and its suffix. It stays zeroed if none knows it. */
pzl_result format_detect(pzl_job *job, pzl_input *input, enum search search, struct format *format);

/* Passes each puzzle of the input, not yet normalised, to the job's `emit`. If the format is zeroed, it is found and
 * stored. */
pzl_result format_read_all(pzl_job *job, pzl_input *input, struct format *format);

/* pzl_read_puzzle, with a format likewise. */
pzl_node *format_read_first(pzl_job *job, pzl_input *input, struct format *format);

/* pzl_read_puzzles, likewise. */
pzl_result format_read_list(pzl_job *job, pzl_input *input, struct format format, pzl_node *list);

#endif

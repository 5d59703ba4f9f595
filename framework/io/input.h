/* The inside of inputs: stored bytes, then the same with gzip undone (`raw`), then text. */
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include <zlib.h>

#include <pzl/io.h>

#include "io/decode.h"
#include "memory/arena.h"
#include "text/buffer.h"

enum { PIECE_SIZE = 64 << 10, PEEK_SIZE = 1 << 20, MAX_WHOLE_SIZE = 256 << 20 };

struct pzl_input {
    pzl_job *job;
    const char *name;
    pzl_result result;
    const char *code, *problem; /* a problem met while peeking is reported only when the input is read */
    size_t problem_line;

    int descriptor; /* or -1 for bytes in memory */
    bool owns_descriptor, regular;
    const unsigned char *memory;
    size_t size; /* as stored, where it is known */
    size_t stored_read;

    enum { UNSEEN, PLAIN, PACKED } packing;
    z_stream inflater;
    bool within_member;
    pzl_buffer packed;
    size_t unpacked;

    pzl_buffer raw;
    bool raw_ended;

    struct decoder decoder;
    pzl_buffer text;
    size_t text_used;
    bool text_ended;
    const char *peeked; /* in `raw` or `peeked_text`; NULL once `raw` has changed */
    size_t peeked_length;
    pzl_buffer peeked_text;
    pzl_node *peeked_json;
    const pzl_node *whole_json; /* the same, if it had no fault; else NULL */
    size_t json_length;         /* of the text that it was parsed from */
    struct arena composed;      /* the last line, if it had to be composed */
};

/* pzl_open for a run's own sources, which are already noted as its inputs. */
pzl_input *input_from_file(pzl_job *job, pzl_origin origin, const char *name);

pzl_input *input_from_standard_input(pzl_job *job, const char *name);

/* Whether fetching would not have to wait. */
bool input_is_ready(const pzl_input *input);

/* Adds up to about `wanted` bytes to `raw`. False at the end, and on failure. */
bool input_fetch(pzl_input *input, size_t wanted);

/* Notes why the input cannot be read further. */
void input_fail(pzl_input *input, const char *code, const char *problem);

/* Reports a problem that has been noted, once. True if there is none. */
bool input_is_sound(pzl_input *input);

#endif

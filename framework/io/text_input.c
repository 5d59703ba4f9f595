/* Reading an input as text: whole, by lines, or in pieces. */
#include <string.h>

#include "io/input.h"
#include "job/job.h"
#include "text/unicode.h"

static void set_length(size_t *length, size_t value)
{
    if (length)
        *length = value;
}

void pzl_declare_encoding(pzl_input *input, const char *encoding)
{
    if (input && encoding && !input->decoder.named)
        input->decoder.named = pzl_format(input->job, "%s", encoding);
}

const char *pzl_peek_text(pzl_input *input, size_t *length)
{
    if (input && !input->peeked) {
        size_t size;
        const char *bytes = (const char *)pzl_peek_bytes(input, &size);
        input->peeked = bytes;
        input->peeked_length = size;
        if (!is_clean_text(bytes, size)) {
            struct decoder decoder = {.job = input->job, .named = input->decoder.named};
            pzl_buffer *text = &input->peeked_text;
            pzl_truncate(text, 0);
            decoder_run(&decoder, bytes, size, input->raw_ended, text);
            if (decoder.problem && memchr(bytes, '\0', size))
                pzl_truncate(text, 0);
            decoder_end(&decoder);
            input->peeked = pzl_buffer_text(text);
            input->peeked_length = text->length;
        }
    }
    set_length(length, input ? input->peeked_length : 0);
    return input ? input->peeked : "";
}

/* An encoding is told better from more text, but whoever writes to a pipe may be waiting for an answer. */
static void fetch_sample(pzl_input *input)
{
    const pzl_buffer *raw = &input->raw;
    while (raw->length < PEEK_SIZE && (input_is_ready(input) || !memchr(raw->bytes, '\n', raw->length)) &&
           input_fetch(input, PIECE_SIZE))
        continue;
}

static void note_encoding(const pzl_input *input)
{
    const struct decoder *decoder = &input->decoder;
    if (decoder->converter && !decoder->marked && !pzl_option_given(input->job, "encoding"))
        pzl_note(input->job, "%s is not UTF-8, and was read as %s; if that is wrong, give --encoding", input->name,
                 decoder->encoding);
}

/* Decodes more of the input into `text`. False when no more will come. */
static bool decode_more(pzl_input *input)
{
    if (input->text_ended)
        return false;
    buffer_drop_front(&input->text, input->text_used);
    input->text_used = 0;
    input->peeked = NULL;
    if (input->raw.length < PIECE_SIZE)
        input_fetch(input, PIECE_SIZE);
    bool undecided = !input->decoder.encoding;
    if (!input->raw_ended && input->raw.length < PEEK_SIZE &&
        decoder_would_choose(&input->decoder, pzl_buffer_text(&input->raw), input->raw.length))
        fetch_sample(input);
    bool last = input->raw_ended || input->problem;
    size_t used = decoder_run(&input->decoder, pzl_buffer_text(&input->raw), input->raw.length, last, &input->text);
    buffer_drop_front(&input->raw, used);
    if (input->decoder.problem && !input->problem) {
        input_fail(input, "malformed", input->decoder.problem);
        input->problem_line = input->decoder.lines + 1;
    } else if (undecided) {
        note_encoding(input);
    }
    input->text_ended = last || input->problem || pzl_out_of_memory(input->job);
    return true;
}

char *pzl_read_text(pzl_input *input, size_t *length)
{
    size_t size;
    if (!pzl_read_bytes(input, &size))
        return NULL;
    char *text = input->raw.bytes;
    if (!is_plainly_composed(text, size) || memchr(text, '\r', size)) {
        decode_more(input);
        if (!input_is_sound(input))
            return NULL;
        text = compose_into(&input->composed, pzl_buffer_text(&input->text), input->text.length);
        if (!text)
            return job_out_of_memory(input->job);
        size = strlen(text);
        buffer_release(&input->text);
    }
    set_length(length, size);
    return text;
}

const char *pzl_read_piece(pzl_input *input, size_t *length)
{
    if (!input)
        return NULL;
    while (input->text_used == input->text.length)
        if (!decode_more(input)) {
            input_is_sound(input);
            return NULL;
        }
    input->text_used = input->text.length;
    set_length(length, input->text.length);
    return input->text.bytes;
}

/* The length of the next line, once all of it has been decoded; SIZE_MAX if there is none. */
static size_t find_line(pzl_input *input)
{
    size_t searched = 0;
    do {
        size_t unused = input->text.length - input->text_used;
        const char *start = pzl_buffer_text(&input->text) + input->text_used;
        const char *end = memchr(start + searched, '\n', unused - searched);
        searched = end ? (size_t)(end - start) : unused;
        if (searched > MAX_WHOLE_SIZE)
            input_fail(input, "limit", "a line may have 256 MiB at most");
        else if (end)
            return searched;
    } while (decode_more(input));
    return input_is_sound(input) && searched > 0 ? searched : SIZE_MAX;
}

const char *pzl_read_line(pzl_input *input, size_t *length)
{
    size_t size = input ? find_line(input) : SIZE_MAX;
    if (size == SIZE_MAX)
        return NULL;
    char *line = input->text.bytes + input->text_used;
    input->text_used += size + (line[size] == '\n');
    line[size] = '\0';
    if (!is_plainly_composed(line, size)) {
        arena_free(&input->composed);
        line = compose_into(&input->composed, line, size);
        if (!line)
            return job_out_of_memory(input->job);
        size = strlen(line);
    }
    set_length(length, size);
    return line;
}

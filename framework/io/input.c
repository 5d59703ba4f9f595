/* Opening inputs and reading their bytes, with gzip undone. */
#include "io/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/paths.h"
#include "job/influences.h"
#include "job/request.h"

enum { GZIP_WINDOW = 16 + MAX_WBITS, MAX_RATIO = 100, POLL_MILLISECONDS = 100 };

static void close_input(void *thing)
{
    pzl_input *input = thing;
    if (input->owns_descriptor)
        close(input->descriptor);
    if (input->packing == PACKED)
        inflateEnd(&input->inflater);
    decoder_end(&input->decoder);
    buffer_release(&input->packed);
    buffer_release(&input->raw);
    buffer_release(&input->text);
    buffer_release(&input->peeked_text);
    arena_free(&input->composed);
}

static pzl_input *new_input(pzl_job *job, const char *name)
{
    pzl_input *input = pzl_alloc(job, 1, sizeof *input);
    if (!input)
        return NULL;
    input->job = input->packed.job = input->raw.job = input->text.job = input->peeked_text.job = job;
    input->name = pzl_format(job, "%s", name);
    input->descriptor = -1;
    input->decoder = (struct decoder){.job = job, .named = pzl_option_text(job, "encoding", NULL)};
    return pzl_defer(job, close_input, input) ? input : NULL;
}

pzl_input *pzl_open_bytes(pzl_job *job, const char *name, const void *bytes, size_t length)
{
    pzl_input *input = new_input(job, name);
    if (input) {
        input->memory = bytes;
        input->size = length;
    }
    return input;
}

static void use_descriptor(pzl_input *input, int descriptor)
{
    struct stat status;
    input->descriptor = descriptor;
    input->regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    input->size = input->regular ? (size_t)status.st_size : 0;
}

pzl_input *input_from_standard_input(pzl_job *job, const char *name)
{
    pzl_input *input = new_input(job, name);
    if (input)
        use_descriptor(input, STDIN_FILENO);
    return input;
}

pzl_input *input_from_file(pzl_job *job, pzl_origin origin, const char *name)
{
    const char *path = pzl_path(job, origin, name);
    pzl_input *input = new_input(job, path ? path : name);
    if (!input || pzl_out_of_memory(job))
        return NULL;
    if (path && job->influences)
        influences_add_file(job->influences, path);
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0) {
        pzl_report(job, PZL_FINDING(.code = "malformed", .file = input->name), "cannot open it: %s",
                   strerror(path ? errno : ENOENT));
        return NULL;
    }
    use_descriptor(input, descriptor);
    input->owns_descriptor = true;
    return input;
}

pzl_input *pzl_open(pzl_job *job, pzl_origin origin, const char *name)
{
    pzl_input *input = input_from_file(job, origin, name);
    struct stat status;
    if (input && fstat(input->descriptor, &status) == 0)
        request_note_input(job, file_identity(job, &status), INPUT_OTHER);
    return input;
}

const char *pzl_input_name(const pzl_input *input)
{
    return input ? input->name : "";
}

pzl_result pzl_input_result(const pzl_input *input)
{
    return input ? pzl_checked(input->job, input->result) : PZL_MALFORMED;
}

void input_fail(pzl_input *input, const char *code, const char *problem)
{
    if (!input->problem) {
        input->code = code;
        input->problem = problem;
    }
}

bool input_is_sound(pzl_input *input)
{
    if (input->problem && input->result == PZL_DONE)
        input->result =
            pzl_report(input->job, PZL_FINDING(.code = input->code, .file = input->name, .line = input->problem_line),
                       "%s", input->problem);
    return pzl_input_result(input) == PZL_DONE;
}

/* Waits for a pipe or a terminal. Whoever is on its other end may be waiting for the answers so far. */
static bool await_bytes(pzl_input *input)
{
    struct request *request = input->job->request;
    struct pollfd wanted = {.fd = input->descriptor, .events = POLLIN};
    if (poll(&wanted, 1, 0) > 0)
        return true;
    reporter_set_waiting(&request->reporter, true);
    while (!request_is_stopping(request) && poll(&wanted, 1, POLL_MILLISECONDS) <= 0)
        continue;
    reporter_set_waiting(&request->reporter, false);
    return !request_is_stopping(request);
}

/* Appends stored bytes, and returns how many. */
static size_t read_stored(pzl_input *input, pzl_buffer *into, size_t wanted)
{
    size_t left = input->size > input->stored_read ? input->size - input->stored_read : 0;
    if ((input->descriptor < 0 || (input->regular && input->size > 0)) && wanted > left)
        wanted = left;
    if (request_is_stopping(input->job->request) || (input->descriptor >= 0 && !input->regular && !await_bytes(input)))
        input->result = PZL_STOP;
    if (wanted == 0 || input->result != PZL_DONE || !buffer_reserve(into, wanted))
        return 0;
    ssize_t got = (ssize_t)wanted;
    if (input->descriptor < 0)
        memcpy(into->bytes + into->length, input->memory + input->stored_read, wanted);
    else
        got = TEMP_FAILURE_RETRY(read(input->descriptor, into->bytes + into->length, wanted));
    if (got < 0) {
        input_fail(input, "malformed", pzl_format(input->job, "cannot read it: %s", strerror(errno)));
        return 0;
    }
    buffer_commit(into, (size_t)got);
    input->stored_read += (size_t)got;
    return (size_t)got;
}

/* Makes sure that the inflater has something to work on. */
static bool feed_inflater(pzl_input *input)
{
    z_stream *inflater = &input->inflater;
    if (inflater->avail_in > 0)
        return true;
    pzl_truncate(&input->packed, 0);
    inflater->avail_in = (uInt)read_stored(input, &input->packed, PIECE_SIZE);
    inflater->next_in = (Bytef *)input->packed.bytes;
    if (inflater->avail_in == 0 && input->within_member)
        input_fail(input, "malformed", "the gzip data is cut short");
    return inflater->avail_in > 0;
}

static size_t read_packed(pzl_input *input)
{
    z_stream *inflater = &input->inflater;
    if (!buffer_reserve(&input->raw, PIECE_SIZE))
        return 0;
    inflater->next_out = (Bytef *)input->raw.bytes + input->raw.length;
    inflater->avail_out = PIECE_SIZE;
    while (inflater->avail_out == PIECE_SIZE && !input->problem && !pzl_out_of_memory(input->job) &&
           feed_inflater(input)) {
        if (!input->within_member && *inflater->next_in == 0) /* padding after the last member */
            break;
        int status = inflate(inflater, Z_NO_FLUSH);
        input->within_member = status != Z_STREAM_END;
        if (status == Z_STREAM_END)
            inflateReset(inflater);
        else if (status == Z_MEM_ERROR)
            job_out_of_memory(input->job);
        else if (status != Z_OK)
            input_fail(input, "malformed", "the gzip data is damaged");
    }
    size_t got = PIECE_SIZE - inflater->avail_out;
    buffer_commit(&input->raw, got);
    input->unpacked += got;
    if (input->unpacked > MAX_WHOLE_SIZE && input->unpacked / MAX_RATIO > input->stored_read)
        input_fail(input, "limit", "the gzip data unpacks to more than 256 MiB and 100 times its size");
    return got;
}

/* Reads the first bytes, which show whether the input is packed. */
static size_t read_first(pzl_input *input, size_t wanted)
{
    size_t got = read_stored(input, &input->raw, wanted);
    /* The third byte counts too, since a .puz starts with a checksum, which may be any two. */
    static const char gzip_start[] = "\x1F\x8B\x08";
    const size_t start_size = strlen(gzip_start);
    for (size_t more = got; more && got < start_size && input->raw.bytes[0] == gzip_start[0]; got += more)
        more = read_stored(input, &input->raw, wanted);
    input->packing = PLAIN;
    if (got < start_size || memcmp(input->raw.bytes, gzip_start, start_size) != 0)
        return got;
    input->packed = input->raw;
    input->raw = (pzl_buffer){.job = input->job};
    input->inflater = (z_stream){.next_in = (Bytef *)input->packed.bytes, .avail_in = (uInt)got};
    if (inflateInit2(&input->inflater, GZIP_WINDOW) != Z_OK) {
        job_out_of_memory(input->job);
        return 0;
    }
    input->packing = PACKED;
    return read_packed(input);
}

bool input_is_ready(const pzl_input *input)
{
    struct pollfd wanted = {.fd = input->descriptor, .events = POLLIN};
    return input->descriptor < 0 || input->inflater.avail_in > 0 || poll(&wanted, 1, 0) > 0;
}

bool input_fetch(pzl_input *input, size_t wanted)
{
    if (input->raw_ended || input->problem)
        return false;
    input->peeked = NULL;
    size_t got = input->packing == UNSEEN   ? read_first(input, wanted)
                 : input->packing == PACKED ? read_packed(input)
                                            : read_stored(input, &input->raw, wanted);
    input->raw_ended = got == 0;
    return got > 0;
}

const unsigned char *pzl_peek_bytes(pzl_input *input, size_t *length)
{
    while (input && input->raw.length < PEEK_SIZE && input_fetch(input, PEEK_SIZE - input->raw.length))
        continue;
    if (length)
        *length = input ? input->raw.length : 0;
    return (const unsigned char *)pzl_buffer_text(input ? &input->raw : NULL);
}

const unsigned char *pzl_read_bytes(pzl_input *input, size_t *length)
{
    if (!input)
        return NULL;
    size_t step = input->size > PIECE_SIZE ? input->size : PIECE_SIZE;
    while (input->size <= MAX_WHOLE_SIZE && input->raw.length <= MAX_WHOLE_SIZE && input_fetch(input, step))
        continue;
    if (input->size > MAX_WHOLE_SIZE || input->raw.length > MAX_WHOLE_SIZE)
        input_fail(input, "limit", "a file in this format may have 256 MiB at most");
    input->peeked = NULL;
    if (!buffer_reserve(&input->raw, 0) || !input_is_sound(input))
        return NULL;
    if (length)
        *length = input->raw.length;
    return (const unsigned char *)input->raw.bytes;
}

#include "context/sink.h"

#include <errno.h>
#include <string.h>

#include "io/paths.h"
#include "job/request.h"
#include "modules/types.h"

enum { BATCH_SIZE = 64 << 10, GZIP_WINDOW = 16 + MAX_WBITS, GZIP_MEMORY_LEVEL = 8 };

static bool fail(struct sink *sink, const char *cause)
{
    if (!sink->failed && cause)
        reporter_say(&sink->job.request->reporter, "error", "cannot write %s: %s",
                     sink->path ? sink->path : "the output", pzl_out_of_memory(&sink->job) ? "out of memory" : cause);
    sink->failed = true;
    return false;
}

bool sink_open(struct sink *sink, struct request *request, const struct target *target, const char *path)
{
    *sink = (struct sink){.target = target, .path = path};
    job_begin(&sink->job, request, path);
    sink->pending.job = &sink->job;
    sink->sheet = (struct sheet_writer){.sheet = target->format.sheet, .owner = &sink->job};
    if (path &&
        ((target->folder && !make_parents(&sink->job, path)) || !replacement_begin(&sink->file, &sink->job, path)))
        return fail(sink, strerror(errno));
    struct stat status;
    if (path && sink->file.existed && stat(path, &status) == 0)
        sink->old_identity = file_identity(&sink->job, &status);
    sink->deflating = target->gzipped && deflateInit2(&sink->deflater, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
                                                      GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    return sink->deflating == target->gzipped || fail(sink, "out of memory");
}

/* The listener says for itself why standard output failed. */
static bool store(struct sink *sink, const void *bytes, size_t length)
{
    if (!sink->path)
        return reporter_output(&sink->job.request->reporter, bytes, length) || fail(sink, NULL);
    return replacement_write(&sink->file, bytes, length) || fail(sink, strerror(errno));
}

static bool pack_and_store(struct sink *sink, const char *bytes, size_t length, bool last)
{
    if (!sink->deflating)
        return store(sink, bytes, length);
    z_stream *deflater = &sink->deflater;
    unsigned char packed[BATCH_SIZE / 4];
    deflater->next_in = (Bytef *)bytes;
    do {
        size_t slice = deflater->avail_in == 0 && length > BATCH_SIZE ? BATCH_SIZE : deflater->avail_in ? 0 : length;
        deflater->avail_in += (uInt)slice;
        length -= slice;
        deflater->next_out = packed;
        deflater->avail_out = sizeof packed;
        deflate(deflater, last && length == 0 ? Z_FINISH : Z_NO_FLUSH);
        if (!store(sink, packed, sizeof packed - deflater->avail_out))
            return false;
    } while (deflater->avail_out == 0 || deflater->avail_in > 0 || length > 0);
    return true;
}

static bool drain(struct sink *sink, bool last)
{
    if (pzl_out_of_memory(&sink->job))
        return fail(sink, "out of memory");
    bool stored = pack_and_store(sink, pzl_buffer_text(&sink->pending), sink->pending.length, last);
    pzl_truncate(&sink->pending, 0);
    return stored;
}

bool sink_append(struct sink *sink, const void *bytes, size_t length)
{
    if (sink->failed)
        return false;
    if (!sink->path || sink->pending.length + length > BATCH_SIZE)
        return (sink->pending.length == 0 || drain(sink, false)) && pack_and_store(sink, bytes, length, false);
    pzl_append(&sink->pending, bytes, length);
    return !pzl_out_of_memory(&sink->job) || fail(sink, "out of memory");
}

static void render_in_turn(struct sink *sink, struct item *item)
{
    pzl_job *job = &item->job;
    job->file_state = &sink->codec_state;
    struct sheet_writer before = sink->sheet;
    item_conclude_writing(item, sink->sheet.sheet ? sheet_write_puzzle(job, &sink->sheet, item->puzzle, &item->bytes)
                                                  : target_render(sink->target, item));
    if (!item->writable)
        sink->sheet = before;
    job->file_state = NULL;
}

bool sink_write(struct sink *sink, struct item *item)
{
    if (sink->failed || !item->writable)
        return !sink->failed;
    if (sink->full)
        return fail(sink,
                    pzl_format(&sink->job,
                               "a file in the format %s holds one %s, and there are more; give --out-dir DIR for a "
                               "file each",
                               sink->target->format.name, puzzle_type_name(item->puzzle)));
    if (!item->rendered)
        render_in_turn(sink, item);
    if (!item->writable)
        return true;
    if (sink->old_identity && item->file_identity && strcmp(item->file_identity, sink->old_identity) == 0) {
        sink->carries_old = true;
        sink->holds_less |= item->read_as != sink->target->format.registered || item->job.findings.loses;
    }
    const pzl_codec *codec = sink->target->format.codec;
    if (sink->puzzles++ == 0)
        sink->full = target_holds_one(sink->target, item);
    else if (codec && codec->separator)
        sink_append(sink, codec->separator, strlen(codec->separator));
    return sink_append(sink, pzl_buffer_text(&item->bytes), item->bytes.length);
}

static bool finish(struct sink *sink)
{
    const pzl_codec *codec = sink->target->format.codec;
    if (!codec || !codec->finish || sink->puzzles == 0)
        return true;
    pzl_job *job = &sink->job;
    job->file_state = &sink->codec_state;
    pzl_result result = codec->finish(job, &sink->pending);
    findings_conclude(job, result);
    for (const struct finding *finding = job->findings.first; finding; finding = finding->next)
        if (finding->weight == WEIGHT_ERROR)
            fail(sink, finding->message);
        else
            reporter_say(&job->request->reporter, finding->weight == WEIGHT_NOTE ? "note" : "warning", "%s",
                         finding->message);
    return result == PZL_DONE && !sink->failed;
}

/* Only an input whose puzzles are written back whole, in the format that they came in, needs no copy. */
static bool keep_input(struct sink *sink)
{
    pzl_job *job = &sink->job;
    enum input_use use = sink->old_identity ? request_input_use(job->request, sink->old_identity) : INPUT_UNUSED;
    bool whole = use == INPUT_PUZZLES && sink->carries_old && !sink->holds_less && !job->findings.loses &&
                 !pzl_option_given(job, "no-solution");
    if (use == INPUT_UNUSED || whole || host_setting(job, "force"))
        return true;
    const char *kept;
    if (!replacement_keep_old(&sink->file, &kept))
        return fail(sink, pzl_format(job, "it is an input, and no copy of it can be kept: %s", strerror(errno)));
    if (kept)
        reporter_say(&job->request->reporter, "note", "%s was an input, so the old file is kept as %s", sink->path,
                     base_name(kept));
    return true;
}

bool sink_close(struct sink *sink, bool keep)
{
    if (!sink->target)
        return true;
    bool sound = !sink->failed;
    if (sound && (keep || !sink->path))
        sound = finish(sink) && drain(sink, true);
    if (sound && keep && sink->path && !request_is_stopping(sink->job.request))
        sound =
            keep_input(sink) && (replacement_commit(&sink->file, !sink->target->folder) || fail(sink, strerror(errno)));
    replacement_abandon(&sink->file);
    if (sink->deflating)
        deflateEnd(&sink->deflater);
    file_state_release(&sink->codec_state);
    buffer_release(&sink->pending);
    job_end(&sink->job);
    *sink = (struct sink){0};
    return sound;
}

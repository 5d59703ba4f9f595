#include "stream/delivery.h"

#include "modules/options.h"

static void note_failure(struct delivery *delivery)
{
    delivery->status = worse_status(delivery->status, PZL_STATUS_FAILED);
    if (!delivery->target->folder)
        request_abort(delivery->request, NULL);
}

bool delivery_open(struct delivery *delivery, struct request *request, const struct target *target,
                   struct sources *sources)
{
    *delivery = (struct delivery){.request = request, .target = target, .sources = sources};
    job_begin(&delivery->job, request, NULL);
    for (size_t i = 0; i < sources->count && (target->path || target->folder); i++)
        if (sources->items[i].identity)
            request_note_input(&delivery->job, sources->items[i].identity, INPUT_PUZZLES);
    if (request->verb == VERB_VERIFY && target_writes(target) && !table_open(&delivery->table, &delivery->job))
        return false;
    if (target->folder)
        names_plan(&delivery->names, &delivery->job, target, sources);
    else if (target_writes(target) && !sink_open(&delivery->sink, request, target, target->path))
        note_failure(delivery);
    if (pzl_out_of_memory(&delivery->job))
        request_abort(request, "out of memory");
    return !request->aborted;
}

static void count(struct tally *tally, const struct item *item)
{
    if (item->kind == ITEM_SKIPPED) {
        tally->skipped++;
    } else if (item->kind == ITEM_UNREADABLE) {
        tally->unreadable++;
    } else if (item->kind == ITEM_PUZZLE) {
        bool faulty = item->job.findings.status != PZL_STATUS_DONE;
        tally->puzzles++;
        tally->faulty += faulty;
        tally->warned += !faulty && item->job.findings.warned;
    }
}

static void retire(struct delivery *delivery, struct item *item)
{
    if (!request_is_stopping(delivery->request) || item->job.findings.status == PZL_STATUS_FAILED)
        item_report(item);
    if (delivery->table.rows && (item->kind == ITEM_PUZZLE || item->kind == ITEM_UNREADABLE))
        table_add(&delivery->table, item);
    misses_add(&delivery->misses, &delivery->job, item->job.stats);
    count(&delivery->tally, item);
    delivery->status = worse_status(delivery->status, item->job.findings.status);
    item_free(item);
}

static void write_to_sink(struct delivery *delivery, struct item *item)
{
    if (delivery->sink.target && !sink_write(&delivery->sink, item))
        note_failure(delivery);
    delivery->incomplete |= item->withheld && !delivery->table.rows;
}

static void open_in_folder(struct delivery *delivery, const struct source *source, size_t number, const char *part)
{
    const char *path = names_path(&delivery->names, source, number, part);
    if (pzl_out_of_memory(&delivery->job))
        request_abort(delivery->request, "out of memory");
    else if (!sink_open(&delivery->sink, delivery->request, delivery->target, path))
        note_failure(delivery);
}

static void close_sink(struct delivery *delivery)
{
    bool had_puzzles = delivery->sink.puzzles > 0 || (!delivery->target->folder && delivery->tally.puzzles > 0) ||
                       (delivery->table.rows && delivery->tally.unreadable > 0);
    bool keep = had_puzzles && !delivery->incomplete && !request_is_stopping(delivery->request);
    if (sink_close(&delivery->sink, keep))
        delivery->tally.written += keep;
    else
        note_failure(delivery);
    delivery->incomplete = false;
}

static void write_parts(struct delivery *delivery, const struct item *item, size_t number)
{
    for (const struct item_part *part = item->parts; part < item->parts + item->part_count; part++) {
        open_in_folder(delivery, item->source, number, part->name);
        if (delivery->sink.target &&
            sink_append(&delivery->sink, pzl_buffer_text(&item->bytes) + part->start, part->length))
            delivery->sink.puzzles++;
        close_sink(delivery);
    }
}

static void write_alone(struct delivery *delivery, struct item *item, size_t number)
{
    delivery->incomplete = false;
    if (item->part_count > 0) {
        write_parts(delivery, item, number);
    } else {
        open_in_folder(delivery, item->source, number, NULL);
        write_to_sink(delivery, item);
        close_sink(delivery);
    }
    retire(delivery, item);
}

static void release_first(struct delivery *delivery, size_t number)
{
    struct item *first = delivery->first;
    delivery->first = NULL;
    if (first)
        write_alone(delivery, first, number);
}

static void take_into_folder(struct delivery *delivery, struct item *item)
{
    if (item->writable || item->withheld) {
        delivery->source_outputs++;
        release_first(delivery, 1);
    }
    if (item->writable && !delivery->sink.target && target_holds_one(delivery->target, item)) {
        if (delivery->source_outputs == 1)
            delivery->first = item;
        else
            write_alone(delivery, item, delivery->source_outputs);
        return;
    }
    if (item->writable && !delivery->sink.target)
        open_in_folder(delivery, item->source, 0, NULL);
    write_to_sink(delivery, item);
    retire(delivery, item);
}

static void end_source(struct delivery *delivery)
{
    struct tally *tally = &delivery->tally;
    tally->files++;
    if (delivery->target->folder) {
        release_first(delivery, 0);
        close_sink(delivery);
        delivery->source_outputs = 0;
    }
    /* A file that gave no puzzle at all is one unreadable thing, however many errors it had. */
    if (tally->puzzles == delivery->before_source.puzzles && tally->unreadable > delivery->before_source.unreadable)
        tally->unreadable = delivery->before_source.unreadable + 1;
    delivery->before_source = *tally;
}

void delivery_take(struct item *item, void *context)
{
    struct delivery *delivery = context;
    struct reporter *reporter = &delivery->request->reporter;
    if (item->kind == (delivery->sources->count > 1 ? ITEM_SOURCE_END : ITEM_PUZZLE))
        reporter->done++;
    if (item->kind == ITEM_PUZZLE)
        pzl_progress(&delivery->job, -1, "%s", "");
    reporter_pulse(reporter, clock_now());
    if (request_is_stopping(delivery->request)) {
        if (item->job.findings.first && item->job.findings.status == PZL_STATUS_FAILED)
            item_report(item); /* it may be what stopped the run */
        item_free(item);
        return;
    }
    if (item->has_fingerprint)
        duplicates_check(&delivery->duplicates, &delivery->job, item);
    if (item->writable && reporter->listener.puzzle)
        reporter_puzzle(reporter, item->puzzle);
    if (item->kind == ITEM_SOURCE_END) {
        end_source(delivery);
        item_free(item);
    } else if (delivery->target->folder) {
        take_into_folder(delivery, item);
    } else {
        write_to_sink(delivery, item);
        retire(delivery, item);
    }
}

static void add_count(pzl_buffer *line, size_t count, const char *what)
{
    if (count > 0)
        pzl_print(line, ", %zu %s", count, what);
}

static void say_tally(struct delivery *delivery)
{
    const struct tally *tally = &delivery->tally;
    pzl_buffer *line = pzl_buffer_new(&delivery->job);
    pzl_print(line, "%zu puzzle%s", tally->puzzles, tally->puzzles == 1 ? "" : "s");
    if (delivery->sources->has_folder || tally->files > 1)
        pzl_print(line, " in %zu file%s", tally->files, tally->files == 1 ? "" : "s");
    pzl_print(line, ": %zu ok", tally->puzzles - tally->warned - tally->faulty);
    add_count(line, tally->warned, "with warnings");
    add_count(line, tally->faulty, "with errors");
    add_count(line, tally->unreadable, "unreadable");
    add_count(line, tally->skipped, "skipped");
    if (delivery->target->folder)
        pzl_print(line, "; %zu file%s written", tally->written, tally->written == 1 ? "" : "s");
    reporter_say(&delivery->request->reporter, NULL, "%s", pzl_buffer_text(line));
    const char *misses = misses_summary(&delivery->misses, &delivery->job);
    if (misses)
        reporter_say(&delivery->request->reporter, NULL, "%s", misses);
}

pzl_status delivery_close(struct delivery *delivery)
{
    struct request *request = delivery->request;
    const struct target *target = delivery->target;
    if (delivery->first)
        item_free(delivery->first);
    if (delivery->incomplete && target->path && !request_is_stopping(request))
        reporter_say(&request->reporter, "note", "%s was not written, because a puzzle would be missing from it",
                     target->path);
    if (!request_is_stopping(request) && delivery->tally.puzzles > 0 && options_conclude(request) != PZL_STATUS_DONE) {
        delivery->status = worse_status(delivery->status, PZL_STATUS_NO);
        delivery->incomplete = true;
    }
    if (delivery->table.rows && !request_is_stopping(request) && !table_write(&delivery->table, &delivery->sink))
        note_failure(delivery);
    close_sink(delivery);
    if (!request_is_stopping(request)) {
        if (request->verb == VERB_VERIFY || delivery->sources->has_folder || target->folder)
            say_tally(delivery);
        if (delivery->tally.puzzles + delivery->tally.unreadable == 0)
            request_abort(request, "there are no puzzles in the input");
    }
    job_end(&delivery->job);
    return delivery->status;
}

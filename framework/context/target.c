#include "context/target.h"

#include <string.h>

#include <pzl/parts.h>

#include "context/losses.h"
#include "io/paths.h"
#include "modules/options.h"
#include "modules/types.h"
#include "sheet/sheet.h"
#include "tree/node.h"

/* `pzl show --slots` is `pzl show --to slots`. */
static const char *format_to_show(struct request *request)
{
    for (size_t i = 0; i < request->setting_count; i++) {
        const struct setting *setting = &request->settings[i];
        if (!setting->heeded && !setting->value && pzl_interface(&request->job, setting->name, PZL_CODEC))
            return setting->name;
    }
    return NULL;
}

static pzl_result choose_format(struct request *request, struct target *target)
{
    pzl_job *job = &request->job;
    const char *name = pzl_option_text(job, "to", request->verb == VERB_SHOW ? format_to_show(request) : NULL);
    const char *suffix = target->path ? suffix_of(job, target->path) : "";
    if (name && has_suffix(name, ".gz")) {
        target->gzipped = true;
        name = pzl_format(job, "%.*s", (int)(strlen(name) - strlen(".gz")), name);
    }
    if (!name && request->verb == VERB_SHOW && (!*suffix || strcmp(suffix, "txt") == 0))
        name = TERMINAL_FORMAT;
    target->format = format_named(job, name ? name : *suffix ? suffix : DEFAULT_FORMAT);
    if (!target->format.registered && !name && *suffix)
        return pzl_usage(job, "%s: no format has the suffix .%s, so give --to FORMAT%s", target->path, suffix,
                         format_hint(job, suffix));
    if (!target->format.registered)
        return pzl_usage(job, "there is no format \"%s\"%s", name ? name : DEFAULT_FORMAT,
                         format_hint(job, name ? name : ""));
    if (!format_writes(&target->format))
        return pzl_usage(job, "the format %s can be read but not written", target->format.name);
    bool binary = target->gzipped || (target->format.codec && (target->format.codec->flags & PZL_CODEC_BINARY));
    if (binary && !target->path && !target->folder && request->reporter.listener.terminal)
        return pzl_usage(job, "this output is not text, so it cannot go to a terminal; give -o FILE");
    return options_check_for(job, target->format.registered);
}

static pzl_result choose_table(struct request *request, struct target *target)
{
    pzl_job *job = &request->job;
    const struct setting *to = host_setting(job, "to");
    const struct format format = format_named(job, to ? to->value : suffix_of(job, target->path));
    if (!format.sheet || !format_writes(&format))
        return pzl_usage(job, "verify writes only a table, such as csv or tsv; use --json or > FILE for anything else");
    target->format = format;
    return options_check_for(job, format.registered);
}

pzl_result target_choose(struct request *request, struct target *target, const char *path)
{
    pzl_job *job = &request->job;
    *target = (struct target){.key = pzl_option_text(job, "get", NULL),
                              .path = pzl_option_text(job, "output", path),
                              .folder = pzl_option_text(job, "out-dir", NULL)};
    if (target->path && strcmp(target->path, "-") == 0)
        target->path = NULL;
    if (target->path && target->folder)
        return pzl_usage(job, "give -o or --out-dir, not both");
    if (target->path && is_folder(target->path))
        return pzl_usage(job, "%s is a folder; to write into it give --out-dir %s", target->path, target->path);
    target->gzipped = target->path && has_suffix(target->path, ".gz");
    if (request->verb == VERB_VERIFY)
        return target->path || host_setting(job, "to") ? choose_table(request, target) : PZL_DONE;
    if (target->key)
        return pzl_option_given(job, "to") ? pzl_usage(job, "give --get or --to, not both") : PZL_DONE;
    if (request->reporter.listener.puzzle && !target->path && !target->folder && !pzl_option_given(job, "to"))
        return PZL_DONE;
    return choose_format(request, target);
}

bool target_holds_one(const struct target *target, struct item *item)
{
    if (target->format.sheet)
        return sheet_holds_one(&item->job, item->puzzle);
    return target->format.codec && !(target->format.codec->flags & PZL_CODEC_MANY);
}

bool target_is_stateless(const struct target *target)
{
    return target->key || (target->format.codec && !target->format.codec->finish);
}

/* Line feeds and tabs are the only controls that pass, since what is piped often ends on a terminal too. */
static void append_harmless(pzl_job *job, pzl_buffer *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n\t");
        pzl_append_text(out, pzl_recast(job, text, length, PZL_PRINTABLE));
        size_t breaks = strspn(text + length, "\n\t");
        pzl_append(out, text + length, breaks);
        text += length + breaks;
    }
}

/* A missing value is an empty line, so that the lines still match the puzzles. */
static void render_value(const char *key, struct item *item)
{
    pzl_job *job = &item->job;
    const pzl_node *value = pzl_find(item->puzzle, key);
    const char *text = pzl_text(value) ? pzl_text(value) : value ? json_text(job, value) : "";
    append_harmless(job, &item->bytes, text);
    if (!value && job->findings.status == PZL_STATUS_DONE)
        pzl_warn(job, item->puzzle, "unknown-key", "the puzzle has no `%s`", key);
    if (!*text || text[strlen(text) - 1] != '\n')
        pzl_append_text(&item->bytes, "\n");
}

/* Leaves an item without parts if its codec has none for it. */
static pzl_result render_parts(const struct target *target, struct item *item)
{
    pzl_job *job = &item->job;
    if (!target->folder || !target_is_stateless(target) || !target_holds_one(target, item))
        return PZL_DONE;
    const pzl_parts *parts = pzl_interface(job, target->format.name, PZL_PARTS);
    if (!parts)
        return PZL_DONE;
    pzl_node *names = pzl_put_list(pzl_document(job), "names");
    pzl_result result = pzl_checked(job, parts->list(job, item->puzzle, names));
    item->parts = pzl_alloc(job, pzl_count(names) + 1, sizeof *item->parts);
    for (size_t i = 0; item->parts && i < pzl_count(names) && result == PZL_DONE; i++) {
        const char *name = pzl_text(pzl_item(names, i));
        struct item_part part = {name ? name : "", item->bytes.length, 0};
        result = parts->write(job, item->puzzle, part.name, &item->bytes);
        part.length = item->bytes.length - part.start;
        item->parts[item->part_count++] = part;
    }
    return pzl_checked(job, result);
}

pzl_result target_render(const struct target *target, struct item *item)
{
    const pzl_codec *codec = target->format.codec;
    const char *type = puzzle_type_name(item->puzzle);
    if (!codec) {
        render_value(target->key, item);
        return PZL_DONE;
    }
    if (codec->type && strcmp(codec->type, type) != 0)
        return pzl_error(&item->job, item->puzzle, "malformed",
                         "a %s cannot be written as %s, which holds only the "
                         "type %s",
                         type, target->format.name, codec->type);
    pzl_result result = render_parts(target, item);
    if (result != PZL_DONE || item->part_count > 0)
        return result;
    result = pzl_checked(&item->job, codec->write(&item->job, item->puzzle, &item->bytes));
    if (result == PZL_DONE && target->format.registered->outside && codec->read)
        losses_report_unsaid(&item->job, &target->format, item->puzzle);
    return result;
}

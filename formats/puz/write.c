/* From a puzzle to a .puz file. The kept bytes (see spare.h) are tried first, and the result is read back. If that is
 * not the puzzle, it has been edited since they were kept, and those that describe cells are left out. */
#include "cells.h"
#include "codec.h"
#include "lock.h"
#include "spare.h"
#include "text.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

struct writer {
    pzl_job *job;
    struct crossword *puzzle;
    struct crossword_format format;
    const pzl_node *spare, *solution;
    struct puz_file file;
    struct puz_span scrambled;
};

static const struct crossword_format usual_format = {
    .name = "puz",
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_CIRCLES | CROSSWORD_HOLDS_VOIDS |
             CROSSWORD_HOLDS_PLAYER | CROSSWORD_HOLDS_MARKS | CROSSWORD_HOLDS_TIMER | CROSSWORD_HOLDS_DIAGRAMLESS |
             CROSSWORD_HOLDS_LOCK | CROSSWORD_HOLDS_CLUES,
    .fields = CROSSWORD_USUAL_FIELDS,
    .max_side = PUZ_MAX_SIDE,
};

static struct puz_span kept(const struct writer *writer, const pzl_node *map, const char *key)
{
    return puz_get_bytes(writer->job, pzl_get(map, key));
}

static void check_lock(struct writer *writer)
{
    struct crossword *puzzle = writer->puzzle;
    if (!puzzle->locked)
        return;
    writer->scrambled = kept(writer, writer->solution, "scrambled");
    puzzle->locked = writer->scrambled.length == puzzle->area;
    for (size_t i = 0; i < puzzle->area && puzzle->locked; i++)
        puzzle->locked = puz_is_closed(writer->scrambled.bytes[i]) == (puzzle->cells[i].kind != CROSSWORD_OPEN);
    if (!puzzle->locked)
        crossword_lose(puzzle, &writer->format, "the locked answers, which do not fit this grid");
}

/* The rebus table ends each text with a semicolon, and has no way to escape one. */
static void check_rebuses(const struct writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *answer = puzzle->cells[i].answer;
        if (answer && answer[1] && strchr(answer, ';')) {
            crossword_lose(puzzle, &writer->format, "the rebus at %s, which has a semicolon: it keeps its first letter",
                           crossword_cell_name(puzzle, i));
            puzzle->cells[i].answer =
                crossword_letters(writer->job, answer, *answer == ';' ? 1 : pzl_letter_size(answer));
        }
    }
}

static void copy_kept(unsigned char *to, size_t size, struct puz_span bytes)
{
    if (!bytes.bytes || bytes.length > size)
        return;
    memset(to, 0, size);
    memcpy(to, bytes.bytes, bytes.length);
}

/* Most programs would show the tags, so a clue gets back only those that it came with, while it still says the same. */
static void restore_tags(const struct writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    const pzl_node *spellings = pzl_get(writer->spare, "strings");
    struct puz_file file = {.version = PUZ_OLD_VERSION};
    copy_kept(file.version, PUZ_VERSION_SIZE, kept(writer, writer->spare, "version"));
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        struct crossword_text *text = entry->clue ? &entry->clue->text : NULL;
        if (text && !text->html && puz_clue_text(writer->job, text->plain).html)
            crossword_lose(puzzle, &writer->format, "tags as the text of a clue (%s): they will be read as its styling",
                           crossword_entry_name(puzzle, entry));
        struct puz_span bytes =
            text && text->html ? kept(writer, spellings, crossword_entry_name(puzzle, entry)) : (struct puz_span){0};
        const char *tagged = bytes.bytes ? puz_decode_string(writer->job, &file, bytes) : NULL;
        if (tagged && crossword_same_text(puz_clue_text(writer->job, tagged).html, text->html))
            *text = (struct crossword_text){.plain = tagged};
    }
}

static void write_header(struct writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    struct puz_file *file = &writer->file;
    *file = (struct puz_file){
        .version = PUZ_OLD_VERSION, .rows = puzzle->rows, .columns = puzzle->columns, .area = puzzle->area};
    copy_kept(file->version, PUZ_VERSION_SIZE, kept(writer, writer->spare, "version"));
    copy_kept(file->reserved, PUZ_RESERVED_SIZE, kept(writer, writer->spare, "reserved"));
    file->preamble = kept(writer, writer->spare, "preamble");
    file->trailer = kept(writer, writer->spare, "trailer");
    file->unterminated = pzl_bool(pzl_get(writer->spare, "unterminated"), false);
    file->type = (uint16_t)pzl_int(pzl_get(writer->spare, "type"), PUZ_TYPE_NORMAL) & ~PUZ_TYPE_DIAGRAMLESS;
    file->type |= puzzle->diagramless ? PUZ_TYPE_DIAGRAMLESS : 0;
    file->state = (uint16_t)pzl_int(pzl_get(writer->spare, "state"), puzzle->locked ? 0 : PUZ_STATE_NO_ANSWERS);
    file->state = (file->state & ~PUZ_STATE_LOCKED) | (puzzle->locked ? PUZ_STATE_LOCKED : 0);
    if (crossword_has_answers(puzzle))
        file->state &= ~PUZ_STATE_NO_ANSWERS;
    file->lock_sum = (uint16_t)pzl_int(pzl_get(writer->solution, "sum"), 0);
}

/* Returns false if the file's version cannot hold them all. */
static bool write_strings(struct writer *writer, const pzl_node *spellings)
{
    const struct crossword *puzzle = writer->puzzle;
    struct puz_file *file = &writer->file;
    for (size_t i = 0; i < file->string_count; i++) {
        enum crossword_field field = puz_string_field(file, i);
        const char *text = field == CROSSWORD_FIELDS ? puzzle->entries[i - PUZ_FIRST_CLUE].clue->text.plain
                                                     : puzzle->fields[field].plain;
        text = text ? text : "";
        struct puz_span bytes =
            spellings ? kept(writer, spellings, puz_string_name(puzzle, file, i)) : (struct puz_span){0};
        file->strings[i] =
            puz_spells(writer->job, file, bytes, text) ? bytes : puz_encode_string(writer->job, file, text);
        if (!file->strings[i].bytes)
            return false;
    }
    return true;
}

/* Many programs cannot open version 2.0, so it is used only when some text needs it. */
static void change_to_utf8(struct writer *writer)
{
    memcpy(writer->file.version, PUZ_UTF8_VERSION, PUZ_VERSION_SIZE);
    write_strings(writer, NULL);
}

/* The data of a section that the kept list names, or absent to leave it out. */
static struct puz_span listed_data(const struct writer *writer, const struct puz_cells *cells, const pzl_node *item,
                                   enum puz_section_kind kind, bool exactly)
{
    if (kind == PUZ_UNKNOWN || (exactly && pzl_kind_of(item) == PZL_MAP))
        return kept(writer, item, "data");
    if (puz_find_section(&writer->file, kind))
        return (struct puz_span){0};
    /* The rebuses of a locked file are among its answers, so the puzzle does not have them. */
    if ((exactly || writer->puzzle->locked) && pzl_has(writer->solution, puz_section_name(kind)))
        return kept(writer, writer->solution, puz_section_name(kind));
    return exactly || cells->needed[kind] ? cells->sections[kind] : (struct puz_span){0};
}

static bool write_sections(struct writer *writer, const struct puz_cells *cells, bool exactly)
{
    struct puz_file *file = &writer->file;
    const pzl_node *list = pzl_get(writer->spare, "sections");
    file->section_count = 0;
    for (size_t i = 0; i < pzl_count(list) && i < PUZ_MAX_SECTIONS; i++) {
        const pzl_node *item = pzl_item(list, i);
        const char *name = pzl_text(pzl_kind_of(item) == PZL_MAP ? pzl_get(item, "name") : item);
        if (!name || !puz_is_section_name(name))
            continue;
        struct puz_span data = listed_data(writer, cells, item, puz_section_kind(name), exactly);
        if (data.bytes && !puz_add_section(writer->job, file, name, data))
            return false;
    }
    for (enum puz_section_kind kind = PUZ_GRBS; kind < PUZ_UNKNOWN && !(exactly && list); kind++)
        if (cells->needed[kind] && !puz_find_section(file, kind) &&
            !puz_add_section(writer->job, file, puz_section_name(kind), cells->sections[kind]))
            return false;
    return true;
}

static bool write_cells(struct writer *writer, bool exactly, struct puz_cells *cells)
{
    struct puz_file *file = &writer->file;
    struct puz_span table = exactly ? kept(writer, writer->solution, "RTBL") : (struct puz_span){0};
    unsigned char block =
        crossword_same_text(pzl_text(pzl_get(writer->spare, "block")), ".") ? '.' : puz_usual_block(file);
    if (!puz_write_cells(writer->puzzle, file, block, table, cells))
        return false;
    file->answers = cells->answers;
    file->player = cells->player;
    for (size_t i = 0; i < file->area && writer->puzzle->locked; i++)
        if (exactly || !puz_is_closed(file->answers[i]))
            file->answers[i] = writer->scrambled.bytes[i];
    if (exactly) {
        puz_apply_differences(writer->job, pzl_get(writer->solution, "board"), file, file->answers);
        puz_apply_differences(writer->job, pzl_get(writer->spare, "player"), file, file->player);
    }
    return write_sections(writer, cells, exactly);
}

static bool kept_cells_fit(struct writer *writer)
{
    struct puz_cells cells;
    if (!writer->solution && !pzl_has(writer->spare, "player") && !pzl_has(writer->spare, "sections"))
        return false;
    const struct crossword *again =
        write_cells(writer, true, &cells) ? puz_read_cells(writer->job, &writer->file) : NULL;
    return again && puz_same_cells(writer->puzzle, again);
}

static pzl_result derive_cells(struct writer *writer)
{
    struct puz_cells cells;
    if (!write_cells(writer, false, &cells))
        return PZL_NO_MEMORY;
    if (cells.needs_utf8) {
        change_to_utf8(writer);
        if (!write_cells(writer, false, &cells))
            return PZL_NO_MEMORY;
    }
    if (cells.overflows)
        return crossword_refuse(writer->puzzle, &writer->format,
                                "more than %d different rebuses and letters beyond A to Z", PUZ_MAX_REBUSES);
    return PZL_DONE;
}

static pzl_result lock(struct writer *writer, const char *key)
{
    pzl_result result = crossword_has_answers(writer->puzzle)
                            ? puz_lock(writer->job, &writer->file, strtoul(key, NULL, 10))
                            : PZL_WRONG;
    if (result != PZL_WRONG)
        return result;
    if (writer->puzzle->locked)
        return crossword_refuse(writer->puzzle, &writer->format, "a second lock: add --unlock to change the key");
    return crossword_refuse(writer->puzzle, &writer->format,
                            "a lock on this grid: every answer must be known, and be A to Z");
}

static pzl_result write_file(struct writer *writer)
{
    struct puz_file *file = &writer->file;
    write_header(writer);
    file->string_count = writer->puzzle->entry_count + PUZ_OTHER_STRINGS;
    file->strings = pzl_alloc(writer->job, file->string_count, sizeof *file->strings);
    if (!file->strings)
        return PZL_NO_MEMORY;
    if (!write_strings(writer, pzl_get(writer->spare, "strings")))
        change_to_utf8(writer);
    pzl_result result = kept_cells_fit(writer) ? PZL_DONE : derive_cells(writer);
    for (size_t i = 0; i < file->section_count && result == PZL_DONE; i++)
        if (file->sections[i].data.length > PUZ_MAX_SECTION)
            return crossword_refuse(writer->puzzle, &writer->format, "more than %d bytes in the section %s",
                                    PUZ_MAX_SECTION, file->sections[i].name);
    return pzl_checked(writer->job, result);
}

pzl_result puz_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    const char *key = pzl_option_text(job, "lock", NULL);
    if (key && (strlen(key) != PUZ_KEY_DIGITS || strspn(key, "0123456789") != PUZ_KEY_DIGITS))
        return pzl_usage(job, "--lock takes a key of four digits, such as 1234");
    struct writer writer = {.job = job, .puzzle = crossword_read(job, document), .format = usual_format};
    if (!writer.puzzle)
        return pzl_failure(job);
    writer.spare = pzl_get(document, "puz");
    writer.solution = pzl_get(writer.spare, "solution");
    /* The byte for a void cell is the one for a block in a diagramless file. */
    if (writer.puzzle->diagramless)
        writer.format.holds &= ~(unsigned)CROSSWORD_HOLDS_VOIDS;
    restore_tags(&writer);
    pzl_result result = crossword_fit(writer.puzzle, &writer.format);
    if (result != PZL_DONE)
        return result;
    check_lock(&writer);
    check_rebuses(&writer);
    result = write_file(&writer);
    if (result == PZL_DONE && key)
        result = lock(&writer, key);
    if (result == PZL_DONE)
        puz_serialise(&writer.file, out);
    return result;
}

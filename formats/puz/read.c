/* From a .puz file to a puzzle. To learn which bytes must be kept, it works out what the writer would make of the
 * puzzle, and keeps the differences (see spare.h). */
#include "cells.h"
#include "codec.h"
#include "lock.h"
#include "spare.h"
#include "text.h"

#include <string.h>

static bool reserve_clues(struct crossword *puzzle)
{
    size_t counts[CROSSWORD_DIRECTIONS] = {0};
    for (size_t i = 0; i < puzzle->entry_count; i++)
        counts[puzzle->entries[i].direction]++;
    return crossword_reserve_clues(puzzle, &puzzle->lists[CROSSWORD_ACROSS], counts[CROSSWORD_ACROSS]) &&
           crossword_reserve_clues(puzzle, &puzzle->lists[CROSSWORD_DOWN], counts[CROSSWORD_DOWN]);
}

/* Also says whether the texts need version 2.0. */
static bool read_strings(struct crossword *puzzle, const struct puz_file *file, pzl_node *spare, bool *needs_utf8)
{
    pzl_job *job = puzzle->job;
    const struct puz_file older = {.version = PUZ_OLD_VERSION};
    bool utf8 = puz_version_from(file, 2, 0);
    for (size_t i = 0; i < file->string_count; i++) {
        /* A string is followed by a NUL, even at the end of the input. */
        bool simple = puz_is_simple(file->strings[i]);
        const char *text =
            simple ? (const char *)file->strings[i].bytes : puz_decode_string(job, file, file->strings[i]);
        if (!text)
            return false;
        enum crossword_field field = puz_string_field(file, i);
        bool styled = false;
        if (field == CROSSWORD_FIELDS) {
            const struct crossword_entry *entry = &puzzle->entries[i - PUZ_FIRST_CLUE];
            struct crossword_clue *clue =
                crossword_add_clue(puzzle, &puzzle->lists[entry->direction], entry->number, NULL);
            if (!clue)
                return false;
            clue->text = puz_clue_text(job, text);
            styled = clue->text.html != NULL;
        } else {
            puzzle->fields[field].plain = text;
        }
        if (simple && !styled)
            continue;
        struct puz_span derived = puz_encode_string(job, file, text);
        if (styled || !derived.bytes || !puz_same_span(derived, file->strings[i]))
            puz_put_bytes(job, puz_submap(spare, "strings"), puz_string_name(puzzle, file, i), file->strings[i]);
        *needs_utf8 = *needs_utf8 || (utf8 && !puz_encode_string(job, &older, text).bytes);
    }
    return true;
}

static void keep_header(const struct crossword *puzzle, const struct puz_file *file, bool needs_utf8, pzl_node *spare)
{
    static const unsigned char zeros[PUZ_RESERVED_SIZE];
    pzl_job *job = puzzle->job;
    /* Kept strings are only used under the version that they were kept for. */
    bool derived = needs_utf8 && !pzl_has(spare, "strings");
    if (memcmp(file->version, derived ? PUZ_UTF8_VERSION : PUZ_OLD_VERSION, PUZ_VERSION_SIZE) != 0)
        puz_put_bytes(job, spare, "version",
                      (struct puz_span){file->version, PUZ_VERSION_SIZE - !file->version[PUZ_VERSION_SIZE - 1]});
    if ((file->type & ~PUZ_TYPE_DIAGRAMLESS) != PUZ_TYPE_NORMAL)
        pzl_put_int(spare, "type", file->type & ~PUZ_TYPE_DIAGRAMLESS);
    if (file->state != (puzzle->locked ? PUZ_STATE_LOCKED : crossword_has_answers(puzzle) ? 0 : PUZ_STATE_NO_ANSWERS))
        pzl_put_int(spare, "state", file->state);
    if (memcmp(file->reserved, zeros, PUZ_RESERVED_SIZE) != 0)
        puz_put_bytes(job, spare, "reserved", (struct puz_span){file->reserved, PUZ_RESERVED_SIZE});
    if (file->preamble.length)
        puz_put_bytes(job, spare, "preamble", file->preamble);
    if (file->trailer.length)
        puz_put_bytes(job, spare, "trailer", file->trailer);
    if (file->unterminated)
        pzl_put_bool(spare, "unterminated", true);
}

static unsigned char keep_block(const struct crossword *puzzle, const struct puz_file *file, pzl_node *spare)
{
    size_t first = 0;
    while (first < puzzle->area && puzzle->cells[first].kind != CROSSWORD_BLOCK)
        first++;
    if (first == puzzle->area || file->answers[first] == puz_usual_block(file))
        return puz_usual_block(file);
    puz_put_bytes(puzzle->job, spare, "block", (struct puz_span){&file->answers[first], 1});
    return file->answers[first];
}

static void keep_boards(pzl_job *job, const struct puz_file *file, const struct puz_cells *derived, pzl_node *spare)
{
    if (file->state & PUZ_STATE_LOCKED) {
        puz_put_bytes(job, puz_submap(spare, "solution"), "scrambled", (struct puz_span){file->answers, file->area});
        pzl_put_int(puz_submap(spare, "solution"), "sum", file->lock_sum);
    } else if (memcmp(file->answers, derived->answers, file->area) != 0) {
        puz_put_differences(job, pzl_put_list(puz_submap(spare, "solution"), "board"), file, file->answers,
                            derived->answers);
    }
    if (memcmp(file->player, derived->player, file->area) != 0)
        puz_put_differences(job, pzl_put_list(spare, "player"), file, file->player, derived->player);
}

static bool has_usual_sections(const struct puz_file *file, const struct puz_cells *derived)
{
    size_t next = 0;
    for (enum puz_section_kind kind = PUZ_GRBS; kind < PUZ_UNKNOWN; kind++) {
        if (!derived->needed[kind])
            continue;
        if (next == file->section_count || puz_section_kind(file->sections[next].name) != kind ||
            !puz_same_span(file->sections[next].data, derived->sections[kind]))
            return false;
        next++;
    }
    return next == file->section_count;
}

static void keep_sections(pzl_job *job, const struct puz_file *file, const struct puz_cells *derived, pzl_node *spare)
{
    if (has_usual_sections(file, derived))
        return;
    pzl_node *list = pzl_put_list(spare, "sections");
    for (size_t i = 0; i < file->section_count; i++) {
        const struct puz_section *section = &file->sections[i];
        enum puz_section_kind kind = puz_section_kind(section->name);
        bool counts = kind != PUZ_UNKNOWN && puz_find_section(file, kind) == section;
        bool same = counts && derived->sections[kind].bytes && puz_same_span(section->data, derived->sections[kind]);
        bool revealing = counts && (kind == PUZ_GRBS || kind == PUZ_RTBL);
        if (same || revealing) {
            pzl_put_text(list, NULL, section->name);
            if (!same)
                puz_put_bytes(job, puz_submap(spare, "solution"), section->name, section->data);
        } else {
            pzl_node *item = pzl_put_map(list, NULL);
            pzl_put_text(item, "name", section->name);
            puz_put_bytes(job, item, "data", section->data);
        }
    }
}

/* Whether the boards have only capitals, blocks and no player's letters, which the writer is sure to give back. */
static bool has_plain_cells(const struct puz_file *file)
{
    if (file->section_count || file->state || file->type != PUZ_TYPE_NORMAL)
        return false;
    bool plain = true;
    for (size_t i = 0; i < file->area; i++) {
        unsigned char answer = file->answers[i];
        unsigned char player = file->player[i];
        plain &= ((answer >= 'A') & (answer <= 'Z') & (player == '-')) | ((answer == '.') & (player == '.'));
    }
    return plain;
}

static bool keep_cells(const struct crossword *puzzle, const struct puz_file *file, pzl_node *spare)
{
    if (has_plain_cells(file))
        return true;
    unsigned char block = keep_block(puzzle, file, spare);
    struct puz_cells derived;
    if (!puz_write_cells(puzzle, file, block, (struct puz_span){0}, &derived))
        return false;
    /* A table with other keys is kept, and then GRBS follows from it. */
    const struct puz_section *table = puz_find_section(file, PUZ_RTBL);
    if (table && !puz_same_span(table->data, derived.sections[PUZ_RTBL])) {
        puz_put_bytes(puzzle->job, puz_submap(spare, "solution"), table->name, table->data);
        if (!puz_write_cells(puzzle, file, block, table->data, &derived))
            return false;
    }
    keep_boards(puzzle->job, file, &derived, spare);
    keep_sections(puzzle->job, file, &derived, spare);
    return true;
}

pzl_result puz_read(pzl_job *job, pzl_input *input)
{
    size_t length;
    const unsigned char *bytes = pzl_read_bytes(input, &length);
    if (!bytes)
        return pzl_input_result(input);
    struct puz_file file;
    pzl_result result = puz_parse(job, bytes, length, &file);
    if (result == PZL_DONE && (file.state & PUZ_STATE_LOCKED) && pzl_option_given(job, "unlock"))
        result = puz_unlock(job, &file);
    if (result != PZL_DONE)
        return result;
    struct crossword *puzzle = puz_read_cells(job, &file);
    if (!puzzle || !crossword_number(puzzle))
        return pzl_failure(job);
    if (file.string_count != puzzle->entry_count + PUZ_OTHER_STRINGS)
        return pzl_error(job, NULL, "malformed",
                         "the file has %zu clues for a grid of %zu entries, and does not say which is whose",
                         file.string_count - PUZ_OTHER_STRINGS, puzzle->entry_count);
    pzl_node *node = crossword_new_node(puzzle);
    pzl_node *spare = pzl_put_map(node, "puz");
    bool needs_utf8 = false;
    if (!reserve_clues(puzzle) || !read_strings(puzzle, &file, spare, &needs_utf8))
        return pzl_failure(job);
    keep_header(puzzle, &file, needs_utf8, spare);
    if (!keep_cells(puzzle, &file, spare))
        return pzl_failure(job);
    puzzle->node = pzl_count(spare) ? node : NULL;
    return crossword_emit_playable(puzzle);
}

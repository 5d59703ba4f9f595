#include "file.h"

#include "checksum.h"

#include <ctype.h>
#include <string.h>

enum {
    AT_WHOLE_SUM = 0x00,
    AT_SIGNATURE = 0x02,
    AT_HEADER_SUM = 0x0E,
    AT_MASKED_SUMS = 0x10,
    AT_VERSION = 0x18,
    AT_RESERVED = 0x1C,
    AT_LOCK_SUM = 0x1E,
    AT_COLUMNS = 0x2C,
    AT_ROWS = 0x2D,
    AT_CLUE_COUNT = 0x2E,
    AT_TYPE = 0x30,
    AT_STATE = 0x32,
    HEADER_SIZE = 0x34
};
enum { AT_SECTION_LENGTH = 4, AT_SECTION_SUM = 6, SECTION_HEADER_SIZE = 8 };

static const char signature[] = "ACROSS&DOWN";

static uint16_t get_word(const unsigned char *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static void set_word(unsigned char *bytes, size_t value)
{
    bytes[0] = (unsigned char)value;
    bytes[1] = (unsigned char)(value >> 8);
}

struct puz_span puz_span_of(const pzl_buffer *buffer)
{
    return (struct puz_span){(const unsigned char *)pzl_buffer_text(buffer), pzl_buffer_length(buffer)};
}

bool puz_same_span(struct puz_span one, struct puz_span other)
{
    return one.length == other.length && (one.length == 0 || memcmp(one.bytes, other.bytes, one.length) == 0);
}

bool puz_version_from(const struct puz_file *file, unsigned major, unsigned minor)
{
    if (!isdigit(file->version[0]) || !isdigit(file->version[2]))
        return false;
    unsigned own_major = file->version[0] - '0';
    unsigned own_minor = file->version[2] - '0';
    return own_major > major || (own_major == major && own_minor >= minor);
}

const char *puz_section_name(enum puz_section_kind kind)
{
    static const char names[PUZ_UNKNOWN][PUZ_NAME_SIZE + 1] = {"GRBS", "RTBL", "LTIM", "GEXT", "RUSR"};
    return names[kind];
}

enum puz_section_kind puz_section_kind(const char *name)
{
    enum puz_section_kind kind = PUZ_GRBS;
    while (kind < PUZ_UNKNOWN && strcmp(name, puz_section_name(kind)) != 0)
        kind++;
    return kind;
}

bool puz_is_section_name(const char *name)
{
    size_t length = 0;
    while (name[length] >= ' ' && name[length] <= '~')
        length++;
    return length == PUZ_NAME_SIZE && !name[length];
}

bool puz_add_section(pzl_job *job, struct puz_file *file, const char *name, struct puz_span data)
{
    struct puz_section *sections =
        pzl_grow(job, file->sections, file->section_count, &file->section_capacity, sizeof *sections);
    if (!sections)
        return false;
    file->sections = sections;
    sections[file->section_count] = (struct puz_section){.data = data};
    memcpy(sections[file->section_count++].name, name, PUZ_NAME_SIZE);
    return true;
}

static bool has_possible_size(const struct puz_file *file, const struct puz_section *section)
{
    enum puz_section_kind kind = puz_section_kind(section->name);
    return (kind != PUZ_GRBS && kind != PUZ_GEXT) || section->data.length == file->area;
}

const struct puz_section *puz_find_section(const struct puz_file *file, enum puz_section_kind kind)
{
    for (size_t i = 0; i < file->section_count; i++)
        if (strcmp(file->sections[i].name, puz_section_name(kind)) == 0 && has_possible_size(file, &file->sections[i]))
            return &file->sections[i];
    return NULL;
}

const unsigned char *puz_find_header(const unsigned char *bytes, size_t length)
{
    if (length < AT_SIGNATURE)
        return NULL;
    if (!memchr(bytes, '\0', length)) /* the signature ends in one, and this is quicker at ruling out a text */
        return NULL;
    const unsigned char *found = memmem(bytes + AT_SIGNATURE, length - AT_SIGNATURE, signature, sizeof signature);
    return found ? found - AT_SIGNATURE : NULL;
}

static const pzl_finding damage = {.size = sizeof damage, .severity = PZL_DAMAGE, .code = "checksum"};

static void check_sums(pzl_job *job, const struct puz_file *file, const unsigned char *header)
{
    static const char *const parts[] = {"the header", "the answers", "the player's letters", "the text"};
    const size_t count = sizeof parts / sizeof *parts;
    struct puz_checksums sums = puz_checksums(file, header + AT_COLUMNS);
    const char *wrong = "";
    for (size_t i = 0; i < count; i++) {
        bool fits = sums.masked[i] == header[AT_MASKED_SUMS + i] &&
                    sums.masked[count + i] == header[AT_MASKED_SUMS + count + i];
        if (!fits || (i == 0 && sums.header != get_word(header + AT_HEADER_SUM)))
            wrong = pzl_format(job, "%s%s%s", wrong, *wrong ? ", " : "", parts[i]);
    }
    if (*wrong || sums.whole != get_word(header + AT_WHOLE_SUM))
        pzl_report(job, &damage, "the checksums do not fit %s: the file was damaged, or edited by hand",
                   *wrong ? wrong : "the file as a whole");
}

static pzl_result parse_strings(pzl_job *job, const unsigned char **at, const unsigned char *end, struct puz_file *file)
{
    size_t notes = file->string_count - 1;
    for (size_t i = 0; i <= notes; i++) {
        const unsigned char *nul = memchr(*at, 0, end - *at);
        if (!nul && i < PUZ_FIRST_CLUE)
            return pzl_error(job, NULL, "malformed", "the file ends before its first clue");
        if (!nul && i < notes)
            return pzl_error(job, NULL, "malformed", "the file ends in clue %zu of the %zu that its header promises",
                             i - PUZ_FIRST_CLUE + 1, notes - PUZ_FIRST_CLUE);
        file->unterminated = !nul;
        file->strings[i] = (struct puz_span){*at, (nul ? nul : end) - *at};
        *at = nul ? nul + 1 : end;
    }
    return PZL_DONE;
}

static pzl_result parse_sections(pzl_job *job, const unsigned char *at, const unsigned char *end, struct puz_file *file)
{
    while (end - at >= SECTION_HEADER_SIZE) {
        char name[PUZ_NAME_SIZE + 1] = "";
        memcpy(name, at, PUZ_NAME_SIZE);
        struct puz_span data = {at + SECTION_HEADER_SIZE, get_word(at + AT_SECTION_LENGTH)};
        size_t room = end - data.bytes;
        if (!puz_is_section_name(name) || data.length > room || (data.length < room && data.bytes[data.length] != 0)) {
            if (puz_section_kind(name) == PUZ_UNKNOWN)
                break;
            pzl_report(job, &damage, "the section %s is not as long as it says, so it and what follows are left out",
                       name);
            return PZL_DONE;
        }
        if (file->section_count == PUZ_MAX_SECTIONS)
            return pzl_error(job, NULL, "limit", "the file has more than %d sections", PUZ_MAX_SECTIONS);
        if (!puz_add_section(job, file, name, data))
            return PZL_NO_MEMORY;
        if (puz_sum(data.bytes, data.length, 0) != get_word(at + AT_SECTION_SUM))
            pzl_report(job, &damage, "the checksum of the section %s does not fit it", name);
        if (!has_possible_size(file, &file->sections[file->section_count - 1])) {
            pzl_report(job, &damage, "the section %s has %zu bytes for %zu cells, so it is left out", name, data.length,
                       file->area);
            file->section_count--;
        }
        file->unterminated = data.length == room;
        at = file->unterminated ? end : data.bytes + data.length + 1;
    }
    file->trailer = (struct puz_span){at, end - at};
    return PZL_DONE;
}

static void parse_header(const unsigned char *header, struct puz_file *file)
{
    memcpy(file->version, header + AT_VERSION, PUZ_VERSION_SIZE);
    memcpy(file->reserved, header + AT_RESERVED, PUZ_RESERVED_SIZE);
    file->columns = header[AT_COLUMNS];
    file->rows = header[AT_ROWS];
    file->area = file->rows * file->columns;
    file->string_count = get_word(header + AT_CLUE_COUNT) + PUZ_OTHER_STRINGS;
    file->type = get_word(header + AT_TYPE);
    file->state = get_word(header + AT_STATE);
    if (file->state & PUZ_STATE_LOCKED) {
        file->lock_sum = get_word(header + AT_LOCK_SUM);
        set_word(file->reserved + (AT_LOCK_SUM - AT_RESERVED), 0);
    }
}

pzl_result puz_parse(pzl_job *job, const unsigned char *bytes, size_t length, struct puz_file *file)
{
    const unsigned char *end = bytes + length;
    const unsigned char *header = puz_find_header(bytes, length);
    if (!header)
        return pzl_error(job, NULL, "malformed", "this is not a .puz file: it lacks the signature %s", signature);
    if (end - header < HEADER_SIZE)
        return pzl_error(job, NULL, "malformed", "the file ends inside its header, after %zu bytes", length);
    *file = (struct puz_file){.preamble = {bytes, header - bytes}};
    parse_header(header, file);
    const unsigned char *at = header + HEADER_SIZE;
    if (file->area == 0)
        return pzl_error(job, NULL, "malformed", "the header gives the grid %zu rows and %zu columns", file->rows,
                         file->columns);
    if ((size_t)(end - at) < 2 * file->area)
        return pzl_error(job, NULL, "malformed",
                         "the file ends inside its grid of %zu rows and %zu columns, after %zu bytes", file->rows,
                         file->columns, length);
    file->answers = pzl_alloc(job, 2, file->area);
    file->strings = pzl_alloc(job, file->string_count, sizeof *file->strings);
    if (!file->answers || !file->strings)
        return PZL_NO_MEMORY;
    memcpy(file->answers, at, 2 * file->area);
    file->player = file->answers + file->area;
    at += 2 * file->area;
    pzl_result result = parse_strings(job, &at, end, file);
    if (result != PZL_DONE)
        return result;
    check_sums(job, file, header);
    return parse_sections(job, at, end, file);
}

static void append_ended(pzl_buffer *out, struct puz_span span)
{
    if (span.length)
        pzl_append(out, span.bytes, span.length);
    pzl_append(out, "", 1);
}

static void append_header(const struct puz_file *file, pzl_buffer *out)
{
    unsigned char header[HEADER_SIZE];
    memcpy(header + AT_SIGNATURE, signature, sizeof signature);
    memcpy(header + AT_VERSION, file->version, PUZ_VERSION_SIZE);
    memcpy(header + AT_RESERVED, file->reserved, PUZ_RESERVED_SIZE);
    if (file->state & PUZ_STATE_LOCKED)
        set_word(header + AT_LOCK_SUM, file->lock_sum);
    header[AT_COLUMNS] = (unsigned char)file->columns;
    header[AT_ROWS] = (unsigned char)file->rows;
    set_word(header + AT_CLUE_COUNT, file->string_count - PUZ_OTHER_STRINGS);
    set_word(header + AT_TYPE, file->type);
    set_word(header + AT_STATE, file->state);
    struct puz_checksums sums = puz_checksums(file, header + AT_COLUMNS);
    set_word(header + AT_WHOLE_SUM, sums.whole);
    set_word(header + AT_HEADER_SUM, sums.header);
    memcpy(header + AT_MASKED_SUMS, sums.masked, PUZ_MASKED_SIZE);
    pzl_append(out, header, sizeof header);
}

void puz_serialise(const struct puz_file *file, pzl_buffer *out)
{
    if (file->preamble.length)
        pzl_append(out, file->preamble.bytes, file->preamble.length);
    append_header(file, out);
    pzl_append(out, file->answers, file->area);
    pzl_append(out, file->player, file->area);
    for (size_t i = 0; i < file->string_count; i++)
        append_ended(out, file->strings[i]);
    for (size_t i = 0; i < file->section_count; i++) {
        const struct puz_section *section = &file->sections[i];
        unsigned char header[SECTION_HEADER_SIZE];
        memcpy(header, section->name, PUZ_NAME_SIZE);
        set_word(header + AT_SECTION_LENGTH, section->data.length);
        set_word(header + AT_SECTION_SUM, puz_sum(section->data.bytes, section->data.length, 0));
        pzl_append(out, header, sizeof header);
        append_ended(out, section->data);
    }
    if (file->trailer.length)
        pzl_append(out, file->trailer.bytes, file->trailer.length);
    else if (file->unterminated && pzl_buffer_length(out))
        pzl_truncate(out, pzl_buffer_length(out) - 1);
}

/* jpz, the XML format of Crossword Compiler, plain or in a zip. */
#include "file.h"

#include "archive.h"
#include "packing.h"

#include <string.h>

enum { MAX_UNPACKED_BYTES = 64 << 20 };

const struct crossword_format jpz_format = {
    .name = JPZ,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_CIRCLES | CROSSWORD_HOLDS_SHADING |
             CROSSWORD_HOLDS_COLOURS | CROSSWORD_HOLDS_BARS | CROSSWORD_HOLDS_VOIDS | CROSSWORD_HOLDS_GIVENS |
             CROSSWORD_HOLDS_PLAYER | CROSSWORD_HOLDS_MARKS | CROSSWORD_HOLDS_TIMER | CROSSWORD_HOLDS_OWN_NUMBERS |
             CROSSWORD_HOLDS_CLUES | CROSSWORD_HOLDS_STYLED_CLUES | CROSSWORD_HOLDS_STYLED_FIELDS |
             CROSSWORD_HOLDS_ENUMERATIONS | CROSSWORD_HOLDS_LINKS | CROSSWORD_HOLDS_LABELS |
             CROSSWORD_HOLDS_CLUE_ANSWERS | CROSSWORD_HOLDS_ANNOTATIONS | CROSSWORD_HOLDS_CLUE_CELLS |
             CROSSWORD_HOLDS_OTHER_LISTS | CROSSWORD_HOLDS_HEADINGS | CROSSWORD_HOLDS_UNCLUED |
             CROSSWORD_HOLDS_STRAY_CLUES,
    .fields = CROSSWORD_ALL_FIELDS & ~CROSSWORD_FIELD(CROSSWORD_DIFFICULTY) & ~CROSSWORD_FIELD(CROSSWORD_URL),
};

static bool is_jpz_text(const char *text)
{
    return xml_has_root(text, "crossword-compiler") || xml_has_root(text, "crossword-compiler-applet") ||
           xml_has_root(text, "rectangular-puzzle");
}

static int probe(pzl_input *input)
{
    if (archive_is_zip(input))
        return packing_finds(input, is_jpz_text) ? PZL_PROBE_CERTAIN : PZL_PROBE_NO;
    const char *text = pzl_peek_text(input, NULL);
    if (is_jpz_text(text))
        return PZL_PROBE_CERTAIN;
    return text[strspn(text, " \t\n")] == '<' && strstr(text, "<rectangular-puzzle") ? PZL_PROBE_LIKELY : PZL_PROBE_NO;
}

/* ---- Reading ---- */

/* A Mac adds a member of its own for each file that it zips. */
static bool is_litter(const char *name)
{
    const char *slash = strrchr(name, '/');
    return strncmp(name, "__MACOSX/", strlen("__MACOSX/")) == 0 || (slash ? slash[1] : name[0]) == '.';
}

static bool is_named_like_puzzle(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && (strcasecmp(suffix, ".xml") == 0 || strcasecmp(suffix, ".jpz") == 0);
}

static pzl_result unzip(pzl_job *job, pzl_input **input)
{
    struct archive *archive = NULL;
    pzl_result result = archive_open(job, *input, &archive);
    if (result != PZL_DONE)
        return result;
    size_t chosen = SIZE_MAX, puzzles = 0;
    for (size_t i = 0; archive_name(archive, i); i++) {
        const char *name = archive_name(archive, i);
        if (!is_litter(name) && ((is_named_like_puzzle(name) && puzzles++ == 0) || chosen == SIZE_MAX))
            chosen = i;
    }
    if (chosen == SIZE_MAX)
        return pzl_error(job, NULL, "malformed", "the zip file holds no puzzle");
    if (puzzles > 1)
        pzl_warn(job, NULL, "skipped", "only %s is read of the %zu files in the zip; unpack it to read the others",
                 archive_name(archive, chosen), puzzles);
    return archive_unpack(archive, chosen, MAX_UNPACKED_BYTES, input);
}

static pzl_result find_crossword(struct jpz_reader *reader)
{
    bool is_bare = xml_is(reader->root, "rectangular-puzzle");
    reader->rectangle = is_bare ? reader->root : xml_child(reader->root, "rectangular-puzzle");
    if (!reader->rectangle)
        return xml_error(reader->job, reader->root, "malformed", "this is not a jpz file: no <rectangular-puzzle>");
    reader->crossword = xml_child(reader->rectangle, "crossword");
    if (reader->crossword)
        return PZL_DONE;
    for (const struct xml_node *other = xml_child(reader->rectangle, NULL); other; other = xml_next(other, NULL)) {
        if (xml_child(other, "grid"))
            return xml_error(reader->job, other, "malformed", "this jpz file is of the kind '%.40s', not a crossword",
                             xml_is(other, "coded") ? "codeword" : other->name);
    }
    return xml_error(reader->job, reader->rectangle, "malformed", "the jpz file has no <crossword>");
}

static pzl_result read_jpz(pzl_job *job, pzl_input *input)
{
    struct jpz_reader reader = {.job = job, .scratch = pzl_buffer_new(job)};
    pzl_result result = archive_is_zip(input) ? unzip(job, &input) : PZL_DONE;
    if (result == PZL_DONE) {
        jpz_read_comment(&reader, input);
        result = xml_read(job, input, &reader.root);
    }
    if (result == PZL_DONE)
        result = find_crossword(&reader);
    if (result == PZL_DONE)
        result = jpz_read_grid(&reader);
    if (result == PZL_DONE)
        result = jpz_read_clues(&reader);
    if (result != PZL_DONE)
        return result;
    static const char *const known[] = {"grid", "word", "clues", NULL};
    jpz_keep_attributes(&reader, &reader.puzzle->node, "crossword", reader.crossword);
    jpz_keep_children(&reader, &reader.puzzle->node, "crossword", reader.crossword, known);
    jpz_read_fields(&reader);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : crossword_emit_playable(reader.puzzle);
}

/* ---- Writing ---- */

static pzl_result write_jpz(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    bool zipped = pzl_option_given(job, "zip");
    struct jpz_writer writer = {
        .job = job, .puzzle = crossword_read(job, document), .out = zipped ? pzl_buffer_new(job) : out};
    writer.result = writer.puzzle ? crossword_fit(writer.puzzle, &jpz_format) : pzl_failure(job);
    if (writer.result != PZL_DONE)
        return writer.result;
    jpz_write_head(&writer);
    jpz_begin(&writer, "crossword");
    jpz_put_kept_attributes(&writer, writer.puzzle->node, "crossword", NULL);
    jpz_enter(&writer);
    jpz_write_grid(&writer);
    jpz_write_clues(&writer);
    jpz_leave(&writer, "crossword");
    jpz_write_tail(&writer);
    if (writer.lost_controls)
        crossword_lose(writer.puzzle, &jpz_format, "control characters in text");
    if (writer.lost_strikes)
        crossword_lose(writer.puzzle, &jpz_format, "the line through styled clues that are struck out");
    if (writer.result != PZL_DONE || !zipped)
        return writer.result;
    return packing_write(job, &(struct packing_member){"puzzle.xml", writer.out}, 1, out);
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec,
                                    .suffixes = "jpz",
                                    .type = "crossword",
                                    .probe = probe,
                                    .read = read_jpz,
                                    .write = write_jpz};
    static const pzl_option options[] = {
        PZL_OPTION(.name = "zip", .kind = PZL_OPTION_FLAG, .commands = PZL_FOR_WRITING,
                   .help = "write jpz as a zip, not as plain XML"),
        {0},
    };
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = JPZ, .summary = "Crossword Compiler's XML, plain or zipped",
                   .options = options, .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = JPZ, .table = &crossword_kept_keys),
        {0},
    };
    return exports;
}

/* Files that pzl can tell but not read. Naming them spares the user a guess at what is wrong with the file. */
#include "archive.h"
#include "feed.h"
#include "packing.h"
#include "xml.h"

#include <string.h>

/* It beats any guess, and still lets a walk through a folder skip the file. */
enum { BELOW_LIKELY = PZL_PROBE_LIKELY - 1 };

#define ACROSTIC "an acrostic, which pzl does not read"
#define ROWS_GARDEN "a Rows Garden puzzle, which pzl does not read"

static bool has_suffix(const pzl_input *input, const char *suffix)
{
    const char *dot = strrchr(pzl_input_name(input), '.');
    return dot && strcasecmp(dot, suffix) == 0;
}

/* Those of the New York Times and of the Wall Street Journal. */
static bool is_json_acrostic(pzl_input *input)
{
    const pzl_node *root = feed_peek(input);
    const pzl_node *data = pzl_get(root, "data") ? pzl_get(root, "data") : root;
    return !pzl_get(root, "type") && (pzl_text(pzl_get(root, "puzzle_data")) || pzl_get(data, "celldata"));
}

static bool has_rows(const char *text)
{
    return strstr(text, "\nrows:") && strstr(text, "clue:") && strstr(text, "answer:") && !strstr(text, "type:");
}

/* What the file is, to follow "this is"; NULL if that is not known. */
static const char *identify(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    const char *start = text + strspn(text, " \t\n");
    if (strncmp(text, "#QXW2", strlen("#QXW2")) == 0 || has_suffix(input, ".qxw"))
        return "a Qxw file (.qxw), which pzl does not read; export it from Qxw as Crossword Compiler XML";
    if (has_suffix(input, ".ccw"))
        return "Crossword Compiler's own file (.ccw), which pzl does not read; export it as XML, ipuz or .puz";
    if (has_suffix(input, ".apz") || (xml_has_root(text, "puzzle") && strstr(text, "<gridkey")) ||
        is_json_acrostic(input))
        return ACROSTIC;
    if (has_suffix(input, ".rg") || has_suffix(input, ".rgz") ||
        (archive_is_zip(input) && packing_finds(input, has_rows)))
        return ROWS_GARDEN;
    if (*start == '{')
        return NULL;
    if (has_rows(text))
        return ROWS_GARDEN;
    if (*start == '<' &&
        (strstr(text, "window.rawc") || strstr(text, "window.puzzleEnv.rawc") || strstr(text, "\"rawc\"")))
        return "a PuzzleMe page, whose puzzle is scrambled; pzl reads only PuzzleMe's plain JSON";
    return NULL;
}

static int probe(pzl_input *input)
{
    if (is_json_acrostic(input))
        return PZL_PROBE_CERTAIN - 1; /* or it would be taken for pzl's own JSON */
    return identify(input) ? BELOW_LIKELY : PZL_PROBE_NO;
}

static pzl_result refuse(pzl_job *job, pzl_input *input)
{
    const char *what = identify(input);
    return pzl_error(job, NULL, "malformed", "this is %s", what ? what : "not a puzzle in any format that pzl knows");
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .probe = probe, .read = refuse};
    static const pzl_keys keys = {.size = sizeof keys};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "unsupported",
                   .summary = "names what pzl cannot read: acrostics, Rows Garden, .ccw, .qxw", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "unsupported", .table = &keys),
        {0},
    };
    return exports;
}

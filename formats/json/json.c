/* JSON: one puzzle, one a line, or an array of them. The text is cut into puzzles as it streams past, by counting
 * brackets, and each is parsed by itself. */
#include <string.h>

#include <pzl/plugin.h>

enum { MAX_PUZZLE_BYTES = 256 << 20, SAMPLE_LINES = 5 };

struct cutter {
    pzl_job *job;
    pzl_buffer *puzzle; /* the part of one that came in earlier pieces */
    size_t line, column, puzzle_line, puzzle_column;
    int depth; /* within a puzzle */
    bool in_string, escaped;
    bool one_a_line; /* so a line that ends within a puzzle costs only that puzzle */
    bool skipping;   /* the rest of a bad line */
    enum { NO_ARRAY, AT_START, AFTER_PUZZLE, AFTER_COMMA } array;
};

static pzl_result fault(const struct cutter *cutter, const char *code, const char *message)
{
    return pzl_report(cutter->job, PZL_FINDING(.code = code, .line = cutter->line, .column = cutter->column), "%s",
                      message);
}

static pzl_result check_length(const struct cutter *cutter, size_t more)
{
    if (pzl_buffer_length(cutter->puzzle) + more > MAX_PUZZLE_BYTES)
        return fault(cutter, "limit", "one puzzle may have 256 MiB of JSON at most");
    return PZL_DONE;
}

static pzl_result emit_puzzle(struct cutter *cutter, const char *rest, size_t length)
{
    if (check_length(cutter, length) != PZL_DONE)
        return PZL_MALFORMED;
    if (pzl_buffer_length(cutter->puzzle) > 0) {
        pzl_append(cutter->puzzle, rest, length);
        rest = pzl_buffer_text(cutter->puzzle);
        length = pzl_buffer_length(cutter->puzzle);
    }
    pzl_node *puzzle = pzl_document(cutter->job);
    if (!pzl_put_json(puzzle, NULL, rest, length, cutter->puzzle_line, cutter->puzzle_column)) {
        pzl_discard(puzzle);
        puzzle = NULL;
    }
    pzl_truncate(cutter->puzzle, 0);
    if (puzzle && cutter->array == NO_ARRAY && cutter->line == cutter->puzzle_line)
        cutter->one_a_line = true;
    cutter->depth = 0;
    cutter->in_string = cutter->escaped = false;
    return pzl_emit(cutter->job, puzzle);
}

/* Takes a character that is not part of a puzzle, or is its first. */
static pzl_result between_puzzles(struct cutter *cutter, char next)
{
    cutter->skipping &= next != '\n';
    if (cutter->skipping || next == ' ' || next == '\t' || next == '\n')
        return PZL_DONE;
    if (next == '{' && cutter->array != AFTER_PUZZLE) {
        cutter->depth = 1;
        cutter->puzzle_line = cutter->line;
        cutter->puzzle_column = cutter->column;
        cutter->array = cutter->array == NO_ARRAY ? NO_ARRAY : AFTER_PUZZLE;
    } else if (next == '[' && cutter->array == NO_ARRAY && !cutter->one_a_line) {
        cutter->array = AT_START;
    } else if (next == ',' && cutter->array == AFTER_PUZZLE) {
        cutter->array = AFTER_COMMA;
    } else if (next == ']' && (cutter->array == AT_START || cutter->array == AFTER_PUZZLE)) {
        cutter->array = NO_ARRAY;
    } else {
        pzl_result result = fault(cutter, "malformed",
                                  cutter->array == AFTER_PUZZLE ? "bad JSON: a comma or ] should be here"
                                                                : "a puzzle should start here, with {");
        cutter->skipping = true;
        return cutter->one_a_line ? pzl_emit(cutter->job, NULL) : result;
    }
    return PZL_DONE;
}

/* Takes a character within a puzzle, and says whether the puzzle ends with it. */
static bool ends_puzzle(struct cutter *cutter, char next)
{
    if (cutter->escaped)
        cutter->escaped = false;
    else if (cutter->in_string && next == '\\')
        cutter->escaped = true;
    else if (next == '"')
        cutter->in_string = !cutter->in_string;
    else if (!cutter->in_string)
        cutter->depth += (next == '{' || next == '[') - (next == '}' || next == ']');
    return cutter->depth == 0 ||
           (next == '\n' && cutter->in_string && cutter->array == NO_ARRAY && cutter->line == cutter->puzzle_line);
}

static pzl_result cut(struct cutter *cutter, const char *piece, size_t length)
{
    size_t start = 0;
    for (size_t at = 0; at < length; at++) {
        pzl_result result = PZL_DONE;
        char next = piece[at];
        if (cutter->depth > 0 && cutter->one_a_line && next == '{' && cutter->column == 1) {
            result = emit_puzzle(cutter, piece + start, at - start); /* the last line was cut short */
            if (result != PZL_DONE)
                return result;
        }
        if (cutter->depth == 0) {
            start = at;
            result = between_puzzles(cutter, next);
        } else if (ends_puzzle(cutter, next)) {
            result = emit_puzzle(cutter, piece + start, at + 1 - start);
        } else if (cutter->depth > PZL_MAX_DEPTH) {
            result = fault(cutter, "limit", "lists and maps nest more than 64 deep");
        }
        if (result != PZL_DONE)
            return result;
        cutter->line += next == '\n';
        cutter->column = next == '\n' ? 1 : cutter->column + ((next & 0xC0) != 0x80);
    }
    if (cutter->depth > 0)
        pzl_append(cutter->puzzle, piece + start, length - start);
    return check_length(cutter, 0);
}

static bool is_one_object(const char *line, const char *end)
{
    while (end > line && end[-1] == ' ')
        end--;
    if (end - line < 2 || line[0] != '{' || line[1] != '"')
        return false;
    struct cutter cutter = {.depth = 1};
    while (++line < end && !ends_puzzle(&cutter, *line))
        continue;
    return line + 1 == end;
}

/* How many of the first lines can only be JSON Lines, whatever is wrong with the others: each is a whole object, and
 * is followed by no comma or bracket, as it would be within a larger value. */
static int count_lone_objects(const char *text, size_t length)
{
    const char *end = text + length;
    int count = 0;
    for (int i = 0; i < SAMPLE_LINES && text < end && (i > 0 || *text != '['); i++) {
        const char *line_feed = memchr(text, '\n', (size_t)(end - text));
        const char *next = line_feed ? line_feed : end;
        bool whole = is_one_object(text, next);
        while (next < end && (*next == '\n' || *next == ' ' || *next == '\t'))
            next++;
        count += whole && (next == end || !strchr(",]}", *next));
        text = next;
    }
    return count;
}

static pzl_result read_json(pzl_job *job, pzl_input *input)
{
    struct cutter cutter = {.job = job, .puzzle = pzl_buffer_new(job), .line = 1, .column = 1};
    pzl_result result = PZL_DONE;
    size_t length;
    const char *piece = pzl_read_piece(input, &length);
    cutter.one_a_line = piece && count_lone_objects(piece, length) > 0;
    while (piece && (result = cut(&cutter, piece, length)) == PZL_DONE)
        piece = pzl_read_piece(input, &length);
    if (result != PZL_DONE || pzl_input_result(input) != PZL_DONE)
        return result == PZL_DONE ? pzl_input_result(input) : result;
    if (cutter.depth > 0)
        return emit_puzzle(&cutter, "", 0);
    return cutter.array == NO_ARRAY ? PZL_DONE : fault(&cutter, "malformed", "bad JSON: the array is not closed");
}

static pzl_result write_json(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    (void)job;
    pzl_append_json(out, puzzle);
    pzl_append_text(out, "\n");
    return PZL_DONE;
}

static const char *skip_space(const char *text)
{
    return text + strspn(text, " \t\n");
}

/* Other formats are JSON too, so only pzl's own first keys make it certain. */
static int probe(pzl_input *input)
{
    size_t length;
    const char *whole = pzl_peek_text(input, &length);
    const char *text = skip_space(whole);
    if (*text == '[')
        text = skip_space(text + 1);
    if (*text != '{' || *(text = skip_space(text + 1)) != '"') {
        /* The first line may be broken. One object after a comment could be YAML, and more look like CSV. */
        int objects = count_lone_objects(whole, length);
        return objects > 1 ? PZL_PROBE_LIKELY + 25 : objects ? PZL_PROBE_PERHAPS - 10 : PZL_PROBE_NO;
    }
    bool own = strncmp(text, "\"pzl\"", strlen("\"pzl\"")) == 0 || strncmp(text, "\"type\"", strlen("\"type\"")) == 0;
    return own ? PZL_PROBE_CERTAIN : PZL_PROBE_LIKELY + 10;
}

static const pzl_codec codec = {
    .size = sizeof codec,
    .suffixes = "json jsonl ndjson",
    .flags = PZL_CODEC_MANY,
    .probe = probe,
    .read = read_json,
    .write = write_json,
};

const pzl_export *pzl_module_v1(void)
{
    static const pzl_keys keys = {.size = sizeof keys}; /* it keeps none, so a key of its name is the user's */
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "json", .summary = "any puzzle, one a line", .table = &codec),
        PZL_EXPORT(.interface = PZL_KEYS, .name = "json", .table = &keys),
        {0},
    };
    return exports;
}

/* Only the layout is checked here. Each number keeps its place, so the type's checks name the line too. */
#include "tws.h"

#include <string.h>

#define SPACES " \t\r\f\v"

struct reader {
    pzl_job *job;
    char *rest; /* the lines to come, or NULL */
    char *line, *at;
    size_t number;
    pzl_node *definition;
};

enum block { BLOCK_SOLVED, BLOCK_MOVE };

/* Goes to the next line that has words. */
static bool next_line(struct reader *reader)
{
    while (reader->rest) {
        reader->line = strsep(&reader->rest, "\n");
        reader->number++;
        size_t length = strcspn(reader->line, "#");
        while (length > 0 && strchr(SPACES, reader->line[length - 1]))
            length--;
        reader->line[length] = '\0';
        reader->at = reader->line + strspn(reader->line, SPACES);
        if (*reader->at)
            return true;
    }
    return false;
}

/* NULL at the end of the line. */
static const char *next_word(struct reader *reader)
{
    char *word = reader->at;
    char *end = word + strcspn(word, SPACES);
    reader->at = end + strspn(end, SPACES);
    *end = '\0';
    return *word ? word : NULL;
}

static pzl_node *placed(const struct reader *reader, const char *word, pzl_node *node)
{
    return pzl_set_place(node, reader->number, (size_t)(word - reader->line) + 1);
}

static pzl_result refuse(const struct reader *reader, const char *message)
{
    return pzl_report(reader->job, PZL_FINDING(.code = "malformed", .line = reader->number), "%s", message);
}

static bool starts_numbers(const struct reader *reader)
{
    size_t length = strcspn(reader->at, SPACES);
    return strspn(reader->at, "0123456789?-") >= length;
}

/* `first` is the number of the file's first piece. */
static pzl_result read_numbers(struct reader *reader, pzl_node *list, int first)
{
    for (const char *word; (word = next_word(reader));) {
        pzl_node *node = placed(reader, word, pzl_put_bare(list, NULL, word));
        if (node && pzl_int(node, -1) < first && strcmp(word, "?") != 0)
            return refuse(reader, pzl_format(reader->job, "\"%.40s\" is not a number from %d up", word, first));
    }
    return pzl_checked(reader->job, PZL_DONE);
}

static void put_like(pzl_node *list, const pzl_node *number, int64_t less)
{
    int64_t value = pzl_int(number, -1);
    pzl_node *copy = value < 0 ? pzl_put_text(list, NULL, pzl_text(number)) : pzl_put_int(list, NULL, value - less);
    pzl_set_place(copy, pzl_line_of(number), pzl_column_of(number));
}

/* Makes the lists of a set what a document has. Faulty ones are copied in order, for the type to refuse. */
static void convert(pzl_node *set, const pzl_node *rows, int first, bool by_source)
{
    const pzl_node *pieces = pzl_item(rows, 0);
    const pzl_node *turns = pzl_item(rows, 1);
    pzl_node *list = pzl_set_place(pzl_put_list(set, "pieces"), pzl_line_of(pieces), 1);
    for (size_t i = 0; i < pzl_count(pieces); i++)
        put_like(list, pzl_item(pieces, i), first);
    list = turns ? pzl_set_place(pzl_put_list(set, "orientations"), pzl_line_of(turns), 1) : NULL;
    for (size_t i = 0; i < pzl_count(turns); i++) {
        const pzl_node *source = pzl_item(turns, (size_t)(pzl_int(pzl_item(pieces, i), 0) - first));
        put_like(list, by_source && source ? source : pzl_item(turns, i), 0);
    }
}

/* twsearch's newer blocks count from 0, and list a move's orientations as a document does. */
static pzl_result read_block(struct reader *reader, pzl_node *block, enum block kind, bool is_newer)
{
    size_t opening = reader->number;
    pzl_node *scratch = pzl_document(reader->job);
    pzl_node *set = NULL;
    pzl_node *rows = NULL;
    pzl_result result = PZL_DONE;
    while (result == PZL_DONE && next_line(reader)) {
        if (pzl_out_of_memory(reader->job))
            return PZL_NO_MEMORY;
        if (starts_numbers(reader)) {
            if (!set || pzl_count(rows) == 2)
                return refuse(reader, "a set's name is followed by a line of pieces, and one of orientations at most");
            int first = pzl_count(rows) == 0 && !is_newer;
            result = read_numbers(reader, pzl_set_place(pzl_put_list(rows, NULL), reader->number, 1), first);
            continue;
        }
        if (set && pzl_count(rows) == 0)
            return refuse(reader, "the set before this line has no line of pieces");
        convert(set, rows, !is_newer, kind == BLOCK_MOVE && !is_newer);
        const char *name = next_word(reader);
        if (*reader->at)
            return refuse(reader,
                          pzl_format(reader->job, "the block from line %zu needs its End before this", opening));
        if (strcmp(name, "End") == 0) {
            pzl_discard(scratch);
            return PZL_DONE;
        }
        if (pzl_get(block, name))
            return refuse(reader, pzl_format(reader->job, "the set %.40s stands twice in this block", name));
        set = placed(reader, name, pzl_put_map(block, name));
        rows = pzl_put_list(scratch, "rows");
    }
    reader->number = opening;
    return result != PZL_DONE ? result : refuse(reader, "this block has no End");
}

static pzl_result read_set(struct reader *reader)
{
    static const char *const keys[] = {"name", "count", "orientations"};
    pzl_node *set = placed(reader, reader->line, pzl_put_map(pzl_get(reader->definition, "sets"), NULL));
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        const char *word = next_word(reader);
        if (!word || (i == 2 && *reader->at))
            return refuse(reader, "write Set, its name, the number of its pieces and that of their orientations");
        placed(reader, word, i == 0 ? pzl_put_text(set, keys[i], word) : pzl_put_bare(set, keys[i], word));
    }
    return PZL_DONE;
}

static pzl_result read_move(struct reader *reader, const char *keyword)
{
    bool is_alias = strcmp(keyword, "MoveAlias") == 0;
    bool is_derived = is_alias || strcmp(keyword, "MoveSequence") == 0;
    const char *name = next_word(reader);
    if (!name || is_derived != (*reader->at != '\0'))
        return refuse(reader,
                      pzl_format(reader->job, "%s takes a name%s", keyword, is_derived ? " and moves" : " alone"));
    if (pzl_get(pzl_get(reader->definition, "moves"), name) ||
        pzl_get(pzl_get(reader->definition, "other_moves"), name))
        return refuse(reader, pzl_format(reader->job, "there are two moves named %.40s", name));
    const char *key = is_alias || pzl_perm_names_rotation(name) ? "other_moves" : "moves";
    pzl_node *moves =
        pzl_has(reader->definition, key) ? pzl_get(reader->definition, key) : pzl_put_map(reader->definition, key);
    if (!is_derived)
        return read_block(reader, placed(reader, name, pzl_put_map(moves, name)), BLOCK_MOVE,
                          strcmp(keyword, "Move") != 0);
    placed(reader, reader->at, pzl_put_text(moves, name, reader->at));
    return PZL_DONE;
}

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && strcmp(word, *words) != 0)
        words++;
    return *words;
}

static pzl_result read_statement(struct reader *reader)
{
    const char *keyword = next_word(reader);
    if (strcmp(keyword, "Name") == 0) {
        pzl_put_text(reader->definition, "name", reader->at);
        return PZL_DONE;
    }
    if (strcmp(keyword, "Set") == 0)
        return read_set(reader);
    if (is_one_of(keyword, (const char *[]){"Move", "MoveTransformation", "MoveAlias", "MoveSequence", NULL}))
        return read_move(reader, keyword);
    if (strcmp(keyword, "Illegal") == 0)
        return refuse(reader, "Illegal is not supported: pzl has no bandaged puzzles, whose moves depend on the state");
    if (!is_one_of(keyword, (const char *[]){"Solved", "StartState", NULL}))
        return refuse(reader, pzl_format(reader->job, "the keyword \"%.40s\" is not supported", keyword));
    if (pzl_get(reader->definition, "solved") || *reader->at)
        return refuse(reader, "the solved state is given once, with its keyword alone on a line");
    return read_block(reader, placed(reader, keyword, pzl_put_map(reader->definition, "solved")), BLOCK_SOLVED,
                      strcmp(keyword, "Solved") != 0);
}

pzl_result tws_read(pzl_job *job, pzl_input *input)
{
    struct reader reader = {.job = job, .rest = pzl_read_text(input, NULL)};
    if (!reader.rest)
        return pzl_input_result(input);
    pzl_node *puzzle = pzl_document(job);
    reader.definition = pzl_set_place(pzl_put_map(puzzle, "definition"), 1, 1);
    pzl_set_place(pzl_put_list(reader.definition, "sets"), 1, 1);
    pzl_result result = pzl_checked(job, PZL_DONE);
    while (result == PZL_DONE && next_line(&reader))
        result = pzl_checked(job, read_statement(&reader));
    return result == PZL_DONE ? pzl_emit(job, puzzle) : result;
}

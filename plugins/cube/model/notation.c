/* A recursive descent over this grammar, which spells out each bracket as soon as it closes:
 *
 *     sequence = { move | "(" sequence ")" repeat | "[" pair "]" repeat }
 *     pair     = sequence [ ("," | ":") pair ]
 */
#include "model/notation.h"

#include <pzl/kits/permutation.h>

#include <string.h>

#define DIGITS "0123456789"

struct parser {
    pzl_job *job;
    const char *text;
    const char *at;
    int size;
    struct moves moves;
    size_t capacity;
    struct notation_fault *fault;
};

static pzl_result fail(struct parser *parser, const char *place, const char *code, const char *message)
{
    *parser->fault = (struct notation_fault){.code = code, .message = message, .line = 1, .column = 1};
    for (const char *at = parser->text; at < place; at++) {
        bool continues_a_character = (*at & 0xC0) == 0x80;
        parser->fault->line += *at == '\n';
        parser->fault->column = *at == '\n' ? 1 : parser->fault->column + !continues_a_character;
    }
    return PZL_MALFORMED;
}

static pzl_result too_long(struct parser *parser, const char *place)
{
    return fail(parser, place, "limit", pzl_format(parser->job, "there are more than %d moves", NOTATION_MAX_MOVES));
}

static bool take(struct parser *parser, const char *word)
{
    size_t bytes = strlen(word);
    if (strncmp(parser->at, word, bytes) != 0)
        return false;
    parser->at += bytes;
    return true;
}

static bool take_prime(struct parser *parser)
{
    size_t bytes = pzl_perm_prime(parser->at);
    parser->at += bytes;
    return bytes > 0 || take(parser, "i");
}

/* The bytes of a length as solvers append it: (21), (21f), (18f*). */
static size_t length_note(const char *text)
{
    size_t digits = *text == '(' ? strspn(text + 1, DIGITS) : 0;
    if (digits == 0)
        return 0;
    size_t end = 1 + digits + strspn(text + 1 + digits, "fqhs*");
    return text[end] == ')' ? end + 1 : 0;
}

/* The bytes of a scramble's number in a list, as timers export it: "12. R U". */
static size_t list_number(const char *text)
{
    size_t start = strspn(text, " \t");
    size_t end = start + strspn(text + start, DIGITS);
    return end > start && (text[end] == '.' || text[end] == ')') ? end + 1 : 0;
}

/* The bytes of one space, comment or separator. Some solvers put a full stop between their two phases. */
static size_t ignored_bytes(const char *text, bool commas)
{
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\n");
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : 0;
    }
    if (*text == '.' || (commas && *text == ','))
        return 1;
    return *text == '(' ? length_note(text) : pzl_space_size(text);
}

static pzl_result append(struct parser *parser, cube_move move, const char *place)
{
    struct moves *moves = &parser->moves;
    if (moves->count == NOTATION_MAX_MOVES)
        return too_long(parser, place);
    moves->items = pzl_grow(parser->job, moves->items, moves->count, &parser->capacity, sizeof move);
    if (!moves->items)
        return PZL_NO_MEMORY;
    moves->items[moves->count++] = move;
    return PZL_DONE;
}

static pzl_result append_inverse(struct parser *parser, size_t start, size_t end, const char *place)
{
    pzl_result result = PZL_DONE;
    while (end > start && result == PZL_DONE)
        result = append(parser, move_inverse(parser->moves.items[--end]), place);
    return result;
}

/* -1 if the letter names none. */
static int layer_of(char letter)
{
    static const char usual[] = FACE_LETTERS "urfdlbMESxyz";
    static const char other_case[] = "mesXYZ";
    const char *found = strchr(usual, letter);
    if (found)
        return (int)(found - usual);
    found = strchr(other_case, letter);
    return found ? LAYER_M + (int)(found - other_case) : -1;
}

static pzl_result not_a_move(struct parser *parser, const char *start, size_t bytes, const char *advice)
{
    const char *typed = pzl_recast(parser->job, start, bytes, PZL_PRINTABLE);
    if (!typed)
        return PZL_NO_MEMORY;
    return fail(parser, start, "malformed", pzl_format(parser->job, "\"%.40s\" is not a move%s", typed, advice));
}

static pzl_result parse_move(struct parser *parser)
{
    const char *start = parser->at;
    int layer = layer_of(*start);
    if (layer < 0) {
        bool is_suffix = pzl_perm_prime(start) > 0 || strchr(DIGITS, *start);
        return not_a_move(parser, start, pzl_letter_size(start), is_suffix ? "; it must follow a letter directly" : "");
    }
    parser->at++;
    if (layer < LAYER_WIDE && take(parser, "w"))
        layer += LAYER_WIDE;
    bool reversed = take_prime(parser);
    size_t digits = strspn(parser->at, DIGITS);
    int quarters = digits > 0 ? *parser->at - '0' : 1;
    parser->at += digits;
    if (digits == 0 && take(parser, "\u00B2"))
        quarters = 2;
    reversed = reversed || take_prime(parser);
    size_t bytes = (size_t)(parser->at - start);
    if (digits > 1 || quarters < 1 || quarters > TURNS)
        return not_a_move(parser, start, bytes, "; a layer turns by 1, 2 or 3 quarters");
    if (parser->size == 2 && layer >= LAYER_WIDE && layer < LAYER_X)
        return not_a_move(parser, start, bytes, " on a cube of size 2, which has no slices or wide turns");
    return append(parser, move_of(layer, reversed ? 4 - quarters : quarters), start);
}

/* Applies what follows a closing bracket to the moves from `start` on. */
static pzl_result parse_repeat(struct parser *parser, size_t start)
{
    const char *place = parser->at;
    if (place[0] == 'x' && place[1] >= '2' && place[1] <= '9')
        return fail(parser, place, "malformed", "x may be a rotation or \"times\"; drop it, or put a space before it");
    bool reversed = take_prime(parser);
    bool has_sign = take(parser, "*") || take(parser, "\u00D7");
    size_t digits = strspn(parser->at, DIGITS);
    size_t times = digits > 0 || has_sign ? 0 : 1;
    for (size_t i = 0; i < digits && times <= NOTATION_MAX_MOVES; i++)
        times = 10 * times + (size_t)(parser->at[i] - '0');
    parser->at += digits;
    if (times == 0)
        return fail(parser, place, "malformed", "a group is repeated 1 or more times");
    size_t length = parser->moves.count - start;
    if ((reversed || take_prime(parser)) && length > 0)
        moves_invert(parser->moves.items + start, length);
    pzl_result result = PZL_DONE;
    for (size_t i = 0; i < (times - 1) * length && result == PZL_DONE; i++)
        result = append(parser, parser->moves.items[start + i], place);
    return result;
}

static pzl_result parse_sequence(struct parser *parser, int depth, bool in_pair);

static pzl_result parse_pair(struct parser *parser, int depth, bool after_comma)
{
    size_t first = parser->moves.count;
    pzl_result result = parse_sequence(parser, depth, true);
    const char *place = parser->at;
    if (result != PZL_DONE || (*place != ',' && *place != ':'))
        return result;
    if (after_comma)
        return fail(parser, place, "malformed", "a commutator has two parts; use more brackets");
    size_t second = parser->moves.count;
    parser->at++;
    result = parse_pair(parser, *place == ':' ? depth + 1 : depth, *place == ',');
    size_t end = parser->moves.count;
    if (result == PZL_DONE)
        result = append_inverse(parser, first, second, place);
    if (result == PZL_DONE && *place == ',')
        result = append_inverse(parser, second, end, place);
    return result;
}

static pzl_result parse_brackets(struct parser *parser, int depth)
{
    const char *opening = parser->at++;
    size_t start = parser->moves.count;
    bool square = *opening == '[';
    pzl_result result = square ? parse_pair(parser, depth + 1, false) : parse_sequence(parser, depth + 1, false);
    if (result != PZL_DONE)
        return result;
    if (!take(parser, square ? "]" : ")"))
        return fail(parser, opening, "malformed", square ? "\"[\" is not closed" : "\"(\" is not closed");
    return parse_repeat(parser, start);
}

static pzl_result parse_sequence(struct parser *parser, int depth, bool in_pair)
{
    if (depth > NOTATION_MAX_NESTING)
        return fail(parser, parser->at - 1, "limit",
                    pzl_format(parser->job, "brackets nest more than %d deep", NOTATION_MAX_NESTING));
    pzl_result result = PZL_DONE;
    while (result == PZL_DONE && *parser->at && !strchr(in_pair ? ")],:" : ")]", *parser->at)) {
        size_t skipped = ignored_bytes(parser->at, !in_pair);
        if (skipped > 0)
            parser->at += skipped;
        else if (*parser->at == '(' || *parser->at == '[')
            result = parse_brackets(parser, depth);
        else
            result = parse_move(parser);
    }
    return result;
}

pzl_result notation_parse(pzl_job *job, const char *text, int size, struct moves *moves, struct notation_fault *fault)
{
    struct parser parser = {.job = job, .text = text, .at = text + list_number(text), .size = size, .fault = fault};
    pzl_result result = parse_sequence(&parser, 0, false);
    if (result == PZL_DONE && *parser.at)
        result = fail(&parser, parser.at, "malformed", pzl_format(job, "\"%c\" closes nothing", *parser.at));
    *moves = result == PZL_DONE ? parser.moves : (struct moves){0};
    return result;
}

pzl_result notation_read(pzl_job *job, const char *text, int size, const pzl_node *where, const char *what,
                         struct moves *moves)
{
    struct notation_fault fault = {0};
    pzl_result result = notation_parse(job, text, size, moves, &fault);
    if (result != PZL_MALFORMED)
        return result;
    pzl_finding *finding = PZL_FINDING(.code = fault.code, .node = where);
    /* In a document, quotes and indentation hide where a text's characters stand. */
    if (pzl_kind_of(where) == PZL_MAP && pzl_line_of(where) > 0) {
        finding->line = pzl_line_of(where) + fault.line - 1;
        finding->column = fault.column;
    }
    const char *line = fault.line > 1 ? pzl_format(job, "line %zu, ", fault.line) : "";
    return pzl_report(job, finding, "%scolumn %zu of %s: %s", line, fault.column, what, fault.message);
}

#include "model/notation.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SMALL_FACE_LETTERS "urfdlb"

struct scanner {
    const char *at;
    int size;
    const char **advice;
};

static bool take(struct scanner *scanner, const char *word)
{
    size_t bytes = strlen(word);
    if (strncmp(scanner->at, word, bytes) != 0)
        return false;
    scanner->at += bytes;
    return true;
}

static bool take_prime(struct scanner *scanner)
{
    size_t bytes = pzl_perm_prime(scanner->at);
    scanner->at += bytes;
    return bytes > 0 || take(scanner, "i");
}

/* The position of the next character among some; -1 if it is none of them. */
static int take_one_of(struct scanner *scanner, const char *letters)
{
    const char *found = *scanner->at ? strchr(letters, *scanner->at) : NULL;
    scanner->at += found != NULL;
    return found ? (int)(found - letters) : -1;
}

/* -1 if there is none. */
static int take_number(struct scanner *scanner)
{
    size_t digits = strspn(scanner->at, DIGITS);
    int number = digits == 0 ? -1 : digits > 2 || *scanner->at == '0' ? 0 : (int)strtol(scanner->at, NULL, 10);
    scanner->at += digits;
    return number;
}

/* R, Rw, r, 2R, 3Rw, 3r, 2-3Rw, 2-3r, and Rv for the whole cube. */
static bool take_face(struct scanner *scanner, struct block *block)
{
    int last = take_number(scanner);
    int first = last >= 0 && take(scanner, "-") ? last : -1;
    last = first >= 0 ? take_number(scanner) : last;
    int letter = take_one_of(scanner, FACE_LETTERS SMALL_FACE_LETTERS);
    if (letter < 0 || (first >= 0 && last < 0))
        return false;
    if (last < 0 && letter < FACES && take(scanner, "v")) {
        *block = (struct block){letter, 0, scanner->size - 1};
        return true;
    }
    bool wide = letter >= FACES || take(scanner, "w");
    last = last >= 0 ? last : wide ? 2 : 1;
    first = first >= 0 ? first : wide ? 1 : last;
    if (scanner->size == 2 && last > 1)
        *scanner->advice = " on a cube of size 2, which has no slices or wide turns";
    else if (first < 1 || first > last || last > scanner->size)
        *scanner->advice = "; a cube of this size has no such layers";
    *block = *scanner->advice ? (struct block){0} : (struct block){letter % FACES, first - 1, last - 1};
    return true;
}

/* x y z in either case, M E S for the middle layer, and m e s for all the inner ones. */
static bool take_letter(struct scanner *scanner, struct block *block)
{
    static const int rotations_follow[AXES] = {FACE_R, FACE_U, FACE_F};
    static const int slices_follow[AXES] = {FACE_L, FACE_D, FACE_F};
    int size = scanner->size;
    int letter = take_one_of(scanner, "xyzXYZ");
    if (letter >= 0) {
        *block = (struct block){rotations_follow[letter % AXES], 0, size - 1};
        return true;
    }
    letter = take_one_of(scanner, "MESmes");
    if (letter < 0)
        return false;
    if (size == 2)
        *scanner->advice = " on a cube of size 2, which has no slices or wide turns";
    else if (size % 2 == 0 && letter < AXES)
        *scanner->advice = " on a cube with no middle layer; write m, e or s for all the inner layers";
    int first = letter < AXES ? size / 2 : 1;
    *block = (struct block){slices_follow[letter % AXES], first, size - 1 - first};
    return true;
}

static int take_quarters(struct scanner *scanner)
{
    bool reversed = take_prime(scanner);
    int quarters = take_number(scanner);
    bool could_be_layers = quarters >= 0 && (quarters != 2 || reversed) && scanner->size > 3;
    if (could_be_layers && *scanner->at && strchr(FACE_LETTERS SMALL_FACE_LETTERS, *scanner->at))
        *scanner->advice = "; on a large cube the number may belong to the next move, so put a space between them";
    else if (quarters == 0 || quarters > TURNS)
        *scanner->advice = "; a layer turns by 1, 2 or 3 quarters";
    if (quarters < 0)
        quarters = take(scanner, "\u00B2") ? 2 : 1;
    return reversed || take_prime(scanner) ? -quarters : quarters;
}

/* [u], [r'] and [f2] are rotations in the WCA's older notation. */
static size_t read_bracketed(struct scanner scanner, pzl_perm_step *step)
{
    const char *start = scanner.at++;
    int face = take_one_of(&scanner, SMALL_FACE_LETTERS);
    const char *advice = NULL;
    scanner.advice = &advice;
    int quarters = face >= 0 ? take_quarters(&scanner) : 0;
    if (face < 0 || advice || !take(&scanner, "]"))
        return 0;
    *step = turn_of(face, 0, scanner.size - 1, quarters);
    return (size_t)(scanner.at - start);
}

static size_t read_move(const void *size, const char *text, pzl_perm_step *step, const char **advice)
{
    struct scanner scanner = {text, *(const int *)size, advice};
    if (*text == '[')
        return read_bracketed(scanner, step);
    struct block block;
    if (!take_letter(&scanner, &block) && !take_face(&scanner, &block))
        return 0;
    *step = turn_of(block.face, block.first, block.last, take_quarters(&scanner));
    return (size_t)(scanner.at - text);
}

pzl_result notation_read(pzl_job *job, const char *text, int size, const pzl_node *where, const char *what,
                         pzl_perm_word *turns)
{
    pzl_perm_notation notation = {.size = sizeof notation, .read_move = read_move, .context = &size};
    return pzl_perm_read(job, &notation, text, where, what, turns);
}

/* Where one cell of a picture ends and the next begins. */
#include <pzl/kits/grid.h>
#include <string.h>

enum { LONGEST_LETTER = 64, DELETE = 0x7F, LAST_CONTROL = 0x9F, FIRST_BOX_PART = 0x2500, LAST_BOX_PART = 0x257F };

size_t pzl_space_size(const char *text)
{
    if ((unsigned char)*text <= DELETE)
        return *text == ' ' || (*text >= '\t' && *text <= '\r');
    uint32_t letter = 0;
    size_t bytes = pzl_code_point(text, &letter);
    bool typographic = letter == 0xA0 || (letter >= 0x2000 && letter <= 0x200B) || letter == 0x202F;
    return typographic || letter == 0x2028 || letter == 0x3000 || letter == 0xFEFF ? bytes : 0;
}

bool pzl_letter_stands_alone(const char *letter, size_t length)
{
    if (length == 1)
        return *letter > ' ' && *letter < DELETE;
    uint32_t first = 0;
    pzl_code_point(letter, &first);
    if (length > LONGEST_LETTER || first < ' ' || (first >= DELETE && first <= LAST_CONTROL) || pzl_space_size(letter))
        return false;
    /* Whatever joins its neighbours joins a Hangul syllable before it, or a copy of itself. */
    static const char syllable[] = "가";
    const size_t start = strlen(syllable);
    char row[sizeof syllable + LONGEST_LETTER + LONGEST_LETTER] = "";
    memcpy(row, syllable, sizeof syllable);
    memcpy(row + start, letter, length);
    memcpy(row + start + length, letter, length);
    return pzl_letter_size(row) == start && pzl_letter_size(row + start) == length;
}

size_t pzl_picture_gap(const char *text, const pzl_picture_form *form)
{
    if (*text == '\0' || *text == '\n')
        return 0;
    if (form->frame) {
        uint32_t letter = 0;
        size_t bytes = pzl_code_point(text, &letter);
        if (strchr(form->frame, *text) || (letter >= FIRST_BOX_PART && letter <= LAST_BOX_PART))
            return bytes;
    }
    return form->flags & PZL_PICTURE_TIGHT ? 0 : pzl_space_size(text);
}

static const char *after_gaps(const char *text, const pzl_picture_form *form)
{
    for (size_t bytes; (bytes = pzl_picture_gap(text, form)) > 0;)
        text += bytes;
    return text;
}

/* The bytes up to the next gap, or 0 if there is nothing else in the row, which is then read letter by letter. */
static size_t token_size(const char *text, bool first, const pzl_picture_form *form)
{
    const char *end = text;
    while (*end && *end != '\n' && pzl_picture_gap(end, form) == 0)
        end += *end == '\r' ? 1 : pzl_letter_size(end);
    const char *next = after_gaps(end, form);
    return first && (*next == '\0' || *next == '\n') ? 0 : (size_t)(end - text);
}

bool pzl_picture_next(pzl_picture_cursor *cursor, const pzl_picture_form *form)
{
    const char *end = cursor->text + cursor->length;
    const char *text = after_gaps(end, form);
    cursor->column += cursor->length > 0;
    for (; *text == '\n'; text = after_gaps(text + 1, form)) {
        cursor->line++;
        cursor->column = 0;
    }
    bool may_be_token = form->flags & PZL_PICTURE_TOKENS && (cursor->column == 0 || text > end);
    cursor->text = text;
    cursor->length = may_be_token ? token_size(text, cursor->column == 0, form) : 0;
    if (cursor->length == 0)
        cursor->length = *text == '\r' ? 1 : pzl_letter_size(text);
    return cursor->length > 0;
}

#include "rows/columns.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

enum { NAME_SIZE = 24, ROWS_SEARCHED = 32 };

static const struct {
    const char *name, *synonyms;
} columns[COLUMNS] = {
    {"number", "no num nr # cluenumber 번호"},
    {"direction", "dir orientation across/down 방향"},
    {"row", "y starty startrow 행"},
    {"column", "col x startx startcol startcolumn 열"},
    {"answer", "word entry solution 정답 낱말 단어 답"},
    {"clue", "hint question definition 힌트 문제 뜻"},
    {"extra", ""},
};

const char *column_name(enum column column)
{
    return columns[column].name;
}

/* In lower case and without spaces, dots or underscores; "" if it is too long to be a name. */
static const char *simplified(const char *text, char name[NAME_SIZE])
{
    size_t length = 0;
    for (; text && *text && length < NAME_SIZE; text++)
        if (!strchr(" ._:", *text))
            name[length++] = (char)tolower((unsigned char)*text);
    name[length < NAME_SIZE ? length : 0] = '\0';
    return name;
}

static bool read_header(const pzl_node *row, struct table_header *header)
{
    size_t *positions = header->positions;
    for (enum column column = 0; column < COLUMNS; column++)
        positions[column] = NO_COLUMN;
    for (size_t i = 0; i < pzl_count(row); i++) {
        char name[NAME_SIZE];
        simplified(pzl_text(pzl_item(row, i)), name);
        for (enum column column = 0; column < COLUMNS; column++)
            if (strcmp(name, columns[column].name) == 0 ||
                (positions[column] == NO_COLUMN && crossword_is_key(columns[column].synonyms, name)))
                positions[column] = i;
    }
    bool placed = positions[COLUMN_ROW] != NO_COLUMN && positions[COLUMN_COLUMN] != NO_COLUMN;
    bool clued = positions[COLUMN_DIRECTION] != NO_COLUMN && positions[COLUMN_CLUE] != NO_COLUMN;
    return positions[COLUMN_ANSWER] != NO_COLUMN && (placed || clued);
}

bool find_header(const pzl_node *rows, struct table_header *header)
{
    for (header->row = 0; header->row < pzl_count(rows) && header->row < ROWS_SEARCHED; header->row++)
        if (read_header(pzl_item(rows, header->row), header))
            return true;
    return false;
}

bool direction_named(const char *text, enum crossword_direction *direction)
{
    char name[NAME_SIZE];
    simplified(text, name);
    bool down = crossword_is_key("down d dn vertical v -100 세로", name);
    *direction = down ? CROSSWORD_DOWN : CROSSWORD_ACROSS;
    return down || crossword_is_key("across a ac horizontal h 100 가로", name);
}

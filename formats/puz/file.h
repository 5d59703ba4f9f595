/* A .puz file taken apart: a header, the answer board, the player's board, strings, and extra sections. Nothing here
 * knows what the bytes mean, so putting the parts together again gives the same file. */
#ifndef PUZ_FILE_H
#define PUZ_FILE_H

#include <pzl/plugin.h>

enum { PUZ_MAX_SIDE = 255, PUZ_MAX_SECTION = 0xFFFF, PUZ_MAX_SECTIONS = 1000 };
enum { PUZ_VERSION_SIZE = 4, PUZ_RESERVED_SIZE = 16, PUZ_NAME_SIZE = 4 };
enum { PUZ_TYPE_NORMAL = 0x0001, PUZ_TYPE_DIAGRAMLESS = 0x0400 };
enum { PUZ_STATE_NO_ANSWERS = 2, PUZ_STATE_LOCKED = 4 };

/* The strings are the title, the author, the copyright, each clue, and the notes. */
enum { PUZ_FIRST_CLUE = 3, PUZ_OTHER_STRINGS = 4 };

/* Rebus grid, rebus table, timer, cell flags and the player's rebus entries, in their usual order. */
enum puz_section_kind { PUZ_GRBS, PUZ_RTBL, PUZ_LTIM, PUZ_GEXT, PUZ_RUSR, PUZ_UNKNOWN };

/* `bytes` is NULL for something that is absent, as opposed to empty. */
struct puz_span {
    const unsigned char *bytes;
    size_t length;
};

struct puz_section {
    char name[PUZ_NAME_SIZE + 1];
    struct puz_span data;
};

struct puz_file {
    struct puz_span preamble, trailer;
    unsigned char version[PUZ_VERSION_SIZE];
    unsigned char reserved[PUZ_RESERVED_SIZE];
    uint16_t lock_sum; /* of the true answers; in a locked file it stands among the reserved bytes */
    uint16_t type, state;
    size_t rows, columns, area;
    unsigned char *answers, *player;
    struct puz_span *strings;
    size_t string_count;
    struct puz_section *sections;
    size_t section_count, section_capacity;
    bool unterminated; /* the last NUL is missing */
};

/* Where the header starts, or NULL. */
const unsigned char *puz_find_header(const unsigned char *bytes, size_t length);

/* Wrong checksums are reported as damage, and do not stop it. */
pzl_result puz_parse(pzl_job *job, const unsigned char *bytes, size_t length, struct puz_file *file);
void puz_serialise(const struct puz_file *file, pzl_buffer *out);

bool puz_version_from(const struct puz_file *file, unsigned major, unsigned minor);
static inline bool puz_is_closed(unsigned char cell)
{
    return cell == '.' || cell == ':';
}

const char *puz_section_name(enum puz_section_kind kind);
enum puz_section_kind puz_section_kind(const char *name);
bool puz_is_section_name(const char *name);
bool puz_add_section(pzl_job *job, struct puz_file *file, const char *name, struct puz_span data);

/* The section of this kind that counts, which is the first that is of a possible size; or NULL. */
const struct puz_section *puz_find_section(const struct puz_file *file, enum puz_section_kind kind);

struct puz_span puz_span_of(const pzl_buffer *buffer);
bool puz_same_span(struct puz_span one, struct puz_span other);

#endif

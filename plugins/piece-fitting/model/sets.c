#include "sets.h"

#include <string.h>
#include <strings.h>

struct member {
    const char *name;
    const char *shape;
};

static const struct member tetrominoes[] = {
    {"I", "XXXX"}, {"L", "XXX\nX.."}, {"O", "XX\nXX"}, {"S", ".XX\nXX."}, {"T", "XXX\n.X."}, {0},
};

static const struct member pentominoes[] = {
    {"F", ".XX\nXX.\n.X."},
    {"I", "XXXXX"},
    {"L", "XXXX\nX..."},
    {"N", "XX..\n.XXX"},
    {"P", "XX\nXX\nX."},
    {"T", "XXX\n.X.\n.X."},
    {"U", "X.X\nXXX"},
    {"V", "X..\nX..\nXXX"},
    {"W", "X..\nXX.\n.XX"},
    {"X", ".X.\nXXX\n.X."},
    {"Y", "XXXX\n.X.."},
    {"Z", "XX.\n.X.\n.XX"},
    {0},
};

static const struct member hexominoes[] = {
    {"H01", "XXXXXX"},           {"H02", "XXXXX\nX...."},     {"H03", "XXXXX\n.X..."},     {"H04", "XXXXX\n..X.."},
    {"H05", "XXXX.\n...XX"},     {"H06", "XXX..\n..XXX"},     {"H07", "XXXX\nXX.."},       {"H08", "XXXX\nX.X."},
    {"H09", "XXXX\nX..X"},       {"H10", "XXXX\n.XX."},       {"H11", "XXX.\nX.XX"},       {"H12", "XXX.\n.XXX"},
    {"H13", "XXX\nXXX"},         {"H14", "XXXX\nX...\nX..."}, {"H15", "XXXX\n.X..\n.X.."}, {"H16", "XXX.\n..XX\n..X."},
    {"H17", "XXX.\n..XX\n...X"}, {"H18", "XXX.\n..X.\n..XX"}, {"H19", "XX..\n.XXX\n.X.."}, {"H20", "XX..\n.XXX\n..X."},
    {"H21", "XX..\n.XXX\n...X"}, {"H22", "XX..\n.XX.\n..XX"}, {"H23", "X...\nXXXX\nX..."}, {"H24", "X...\nXXXX\n.X.."},
    {"H25", "X...\nXXXX\n..X."}, {"H26", "X...\nXXXX\n...X"}, {"H27", ".X..\nXXXX\n.X.."}, {"H28", ".X..\nXXXX\n..X."},
    {"H29", "XXX\nXX.\nX.."},    {"H30", "XXX\nXX.\n.X."},    {"H31", "XXX\nX.X\nX.."},    {"H32", "XXX\n.X.\nXX."},
    {"H33", "XX.\nXXX\n.X."},    {"H34", "XX.\nXXX\n..X"},    {"H35", "XX.\n.XX\nXX."},    {0},
};

static const struct member flat_soma[] = {
    {"V", "XX\nX."}, {"L", "XXX\nX.."}, {"T", "XXX\n.X."}, {"Z", "XX.\n.XX"}, {0}};

static const struct member solid_tetracubes[] = {
    {"A", "XX\nX.\n\n.X\n.."},
    {"B", "XX\nX.\n\n..\nX."},
    {"P", "XX\nX.\n\nX.\n.."},
    {0},
};

static const struct member solid_pentacubes[] = {
    {"C01", "XX\nXX\n\nX.\n.."},     {"C02", "XX\nX.\n\n.X\nX."},     {"C03", "XXX\nX..\n\nX..\n..."},
    {"C04", "XXX\nX..\n\n.X.\n..."}, {"C05", "XXX\nX..\n\n..X\n..."}, {"C06", "XXX\nX..\n\n...\nX.."},
    {"C07", "XXX\n.X.\n\nX..\n..."}, {"C08", "XXX\n.X.\n\n.X.\n..."}, {"C09", "XXX\n.X.\n\n...\n.X."},
    {"C10", "XXX\n..X\n\nX..\n..."}, {"C11", "XXX\n..X\n\n...\n..X"}, {"C12", "XX.\nX..\n\n.XX\n..."},
    {"C13", "XX.\n.XX\n\nX..\n..."}, {"C14", "XX.\n.XX\n\n.X.\n..."}, {"C15", "XX.\n.X.\n\n.XX\n..."},
    {"C16", "XX.\n.X.\n\n...\n.XX"}, {"C17", "XX.\n...\n\n.X.\n.XX"}, {0},
};

enum { HALVES = 2 };

/* A name that several sets have means the piece of the first. */
static const struct {
    const char *name;
    const struct member *members[HALVES];
} sets[] = {
    {"pentominoes", {pentominoes}},
    {"tetrominoes", {tetrominoes}},
    {"hexominoes", {hexominoes}},
    {"soma", {flat_soma, solid_tetracubes}},
    {"tetracubes", {tetrominoes, solid_tetracubes}},
    {"pentacubes", {pentominoes, solid_pentacubes}},
};

enum { SET_COUNT = sizeof sets / sizeof *sets };

bool set_append(const char *name, pzl_node *pieces)
{
    for (size_t i = 0; i < SET_COUNT; i++) {
        if (strcasecmp(name, sets[i].name) != 0)
            continue;
        for (size_t half = 0; half < HALVES; half++) {
            for (const struct member *member = sets[i].members[half]; member && member->name; member++) {
                pzl_node *piece = pzl_put_map(pieces, NULL);
                pzl_put_text(piece, "name", member->name);
                pzl_put_int(piece, "count", 1);
                pzl_put_format(piece, "shape", "%s\n", member->shape);
            }
        }
        return true;
    }
    return false;
}

const char *set_member_shape(const char *name)
{
    const char *dot = strchr(name, '.');
    for (size_t i = 0; i < SET_COUNT; i++) {
        if (dot && (strncasecmp(name, sets[i].name, dot - name) != 0 || sets[i].name[dot - name]))
            continue;
        for (size_t half = 0; half < HALVES; half++) {
            for (const struct member *member = sets[i].members[half]; member && member->name; member++) {
                if (strcasecmp(dot ? dot + 1 : name, member->name) == 0)
                    return member->shape;
            }
        }
    }
    return NULL;
}

const char *set_name_of(pzl_job *job, const pzl_node *pieces)
{
    pzl_node *scratch = pzl_document(job);
    const char *name = NULL;
    for (size_t i = 0; i < SET_COUNT && !name; i++) {
        pzl_node *members = pzl_put_list(scratch, "pieces");
        set_append(sets[i].name, members);
        name = pzl_equal(members, pieces) ? sets[i].name : NULL;
    }
    pzl_discard(scratch);
    return name;
}

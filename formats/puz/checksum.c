#include "checksum.h"

enum { PARTS = PUZ_MASKED_SIZE / 2 };

static uint16_t add_byte(uint16_t sum, unsigned char byte)
{
    return (uint16_t)((uint16_t)(sum >> 1 | sum << 15) + byte);
}

uint16_t puz_sum(const unsigned char *bytes, size_t length, uint16_t start)
{
    for (size_t i = 0; i < length; i++)
        start = add_byte(start, bytes[i]);
    return start;
}

/* The text and the boards each go into two sums. One loop makes both, as each step waits for the one before. */
struct two_sums {
    uint16_t whole, part;
};

static struct two_sums add_bytes(struct two_sums sums, const unsigned char *bytes, size_t length)
{
    uint16_t whole = sums.whole;
    uint16_t part = sums.part;
#pragma GCC unroll 4
    for (size_t i = 0; i < length; i++) {
        whole = add_byte(whole, bytes[i]);
        part = add_byte(part, bytes[i]);
    }
    return (struct two_sums){whole, part};
}

/* Clues count without their NUL, the other strings with it unless they are empty, and the notes only from 1.3 on. */
static struct two_sums add_text(struct two_sums sums, const struct puz_file *file)
{
    size_t notes = file->string_count - 1;
    size_t end = puz_version_from(file, 1, 3) ? file->string_count : notes;
    for (size_t i = 0; i < end; i++) {
        sums = add_bytes(sums, file->strings[i].bytes, file->strings[i].length);
        if (file->strings[i].length && (i < PUZ_FIRST_CLUE || i == notes))
            sums = add_bytes(sums, (const unsigned char *)"", 1);
    }
    return sums;
}

struct puz_checksums puz_checksums(const struct puz_file *file, const unsigned char shape[PUZ_SHAPE_SIZE])
{
    static const unsigned char mask[] = "ICHEATED";
    struct puz_checksums sums = {.header = puz_sum(shape, PUZ_SHAPE_SIZE, 0)};
    struct two_sums answers = add_bytes((struct two_sums){sums.header, 0}, file->answers, file->area);
    struct two_sums player = add_bytes((struct two_sums){answers.whole, 0}, file->player, file->area);
    struct two_sums text = add_text((struct two_sums){player.whole, 0}, file);
    sums.whole = text.whole;
    const uint16_t parts[PARTS] = {sums.header, answers.part, player.part, text.part};
    for (size_t i = 0; i < PARTS; i++) {
        sums.masked[i] = (unsigned char)(parts[i] ^ mask[i]);
        sums.masked[PARTS + i] = (unsigned char)(parts[i] >> 8 ^ mask[PARTS + i]);
    }
    return sums;
}

#include "styles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    DARKEST_GREY = 0x40, /* a channel above this is not black */
    TEXT_THEME = 1,      /* the theme's colour for text, which is black */
    BACKGROUND_THEME = 0,
    FORMAT_IDS = 1024,
    WIDEST_PADDING = 32,
    SECONDS_A_DAY = 86400,
    DAYS_1900_TO_1970 = 25569,
    DAYS_1904_TO_1970 = 24107,
    FALSE_LEAP_DAY = 60, /* Excel counts a 29 February 1900 */
    DAYS_TO_YEAR_10000 = 2958466,
    DATE_SIZE = 32
};

static size_t count_children(const struct xml_node *parent, const char *name)
{
    size_t count = 0;
    for (const struct xml_node *child = xml_child(parent, name); child; child = xml_next(child, name))
        count++;
    return count;
}

static bool is_black(const struct xml_node *colour)
{
    const char *tint_text = xml_attribute(colour, "tint");
    double tint = tint_text ? strtod(tint_text, NULL) : 0;
    double darkest = DARKEST_GREY / (double)UINT8_MAX;
    const char *rgb = xml_attribute(colour, "rgb");
    int64_t number;
    if (rgb) {
        unsigned long value = strtoul(rgb, NULL, 16);
        return (uint8_t)value <= DARKEST_GREY && (uint8_t)(value >> 8) <= DARKEST_GREY &&
               (uint8_t)(value >> 16) <= DARKEST_GREY && tint <= darkest;
    }
    if (xml_integer(xml_attribute(colour, "theme"), &number))
        return (number == TEXT_THEME && tint <= darkest) || (number == BACKGROUND_THEME && tint <= darkest - 1);
    /* The two blacks of the old palette, and the system's colour for text. */
    if (xml_integer(xml_attribute(colour, "indexed"), &number))
        return number == 0 || number == 8 || number == 64;
    return true;
}

static bool is_black_fill(const struct xml_node *fill)
{
    const struct xml_node *pattern = xml_child(fill, "patternFill");
    const char *type = xml_attribute(pattern, "patternType");
    return type && strcmp(type, "solid") == 0 && is_black(xml_child(pattern, "fgColor"));
}

/* The ids that the standard gives to dates and times, those of East Asian locales included, and to percentages. */
static enum number_look built_in_look(int64_t id)
{
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58))
        return NUMBER_DATE;
    return id == 9 || id == 10 ? NUMBER_PERCENT : NUMBER_PLAIN;
}

static struct style style_of_code(const char *code)
{
    size_t zeros = strspn(code, "0");
    if (zeros > 1 && zeros <= WIDEST_PADDING && !code[zeros])
        return (struct style){.look = NUMBER_PADDED, .width = (int)zeros};
    while (*code) {
        char sign = *code++;
        if (sign == '"' || sign == '[')
            code = strchrnul(code, sign == '"' ? '"' : ']');
        if (strchr("\"[\\_*", sign))
            code += *code != '\0';
        else if (strchr("ymdhsYMDHS", sign))
            return (struct style){.look = NUMBER_DATE};
        else if (sign == '%')
            return (struct style){.look = NUMBER_PERCENT};
    }
    return (struct style){0};
}

static bool read_index(const struct xml_node *element, const char *name, size_t count, int64_t *index)
{
    return xml_integer(xml_attribute(element, name), index) && *index >= 0 && (uint64_t)*index < count;
}

pzl_result styles_read(pzl_job *job, const struct xml_node *root, struct styles *styles)
{
    const struct xml_node *fills = xml_child(root, "fills");
    const struct xml_node *cell_formats = xml_child(root, "cellXfs");
    size_t fill_count = count_children(fills, "fill");
    bool *black = pzl_alloc(job, fill_count + 1, sizeof *black);
    struct style *formats = pzl_alloc(job, FORMAT_IDS, sizeof *formats);
    styles->items = pzl_alloc(job, count_children(cell_formats, "xf") + 1, sizeof *styles->items);
    if (!black || !formats || !styles->items)
        return PZL_NO_MEMORY;

    int64_t index = 0;
    for (const struct xml_node *fill = xml_child(fills, "fill"); fill; fill = xml_next(fill, "fill"))
        black[index++] = is_black_fill(fill);
    for (index = 0; index < FORMAT_IDS; index++)
        formats[index].look = built_in_look(index);
    for (const struct xml_node *own = xml_child(xml_child(root, "numFmts"), NULL); own; own = xml_next(own, NULL)) {
        const char *code = xml_attribute(own, "formatCode");
        if (code && read_index(own, "numFmtId", FORMAT_IDS, &index))
            formats[index] = style_of_code(code);
    }
    for (const struct xml_node *format = xml_child(cell_formats, "xf"); format; format = xml_next(format, "xf")) {
        struct style *style = &styles->items[styles->count++];
        if (read_index(format, "numFmtId", FORMAT_IDS, &index))
            *style = formats[index];
        style->black = read_index(format, "fillId", fill_count, &index) && black[index];
    }
    return PZL_DONE;
}

struct style styles_of(const struct styles *styles, const struct xml_node *element, const char *attribute)
{
    int64_t index;
    return read_index(element, attribute, styles->count, &index) ? styles->items[index] : (struct style){0};
}

static const char *show_date(pzl_job *job, double days, bool from_1904)
{
    int before_1970 = from_1904 ? DAYS_1904_TO_1970 : DAYS_1900_TO_1970 - (days < FALSE_LEAP_DAY);
    time_t seconds = llround((days - before_1970) * SECONDS_A_DAY);
    struct tm moment;
    gmtime_r(&seconds, &moment);
    const char *layout = seconds % SECONDS_A_DAY ? "%Y-%m-%d %H:%M:%S" : "%Y-%m-%d";
    if (days < 1)
        layout = moment.tm_sec ? "%H:%M:%S" : "%H:%M";
    char text[DATE_SIZE];
    strftime(text, sizeof text, layout, &moment);
    return pzl_format(job, "%s", text);
}

const char *styles_show_number(pzl_job *job, const struct styles *styles, struct style style, const char *stored)
{
    const char *digits = stored + (*stored == '-');
    if (style.look == NUMBER_PLAIN && !digits[strspn(digits, "0123456789")])
        return stored;
    char *end;
    double number = strtod(stored, &end);
    if (end == stored || *end || !isfinite(number))
        return stored;
    if (style.look == NUMBER_DATE && number >= 0 && number < DAYS_TO_YEAR_10000)
        return show_date(job, number, styles->from_1904);
    if (style.look == NUMBER_PERCENT)
        return pzl_format(job, "%.15g%%", number * 100);
    return pzl_format(job, "%0*.15g", style.width, number);
}

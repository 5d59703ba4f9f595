/* What of a cell's look changes its meaning: a black fill is a block, and a number may be a date. */
#ifndef XLSX_STYLES_H
#define XLSX_STYLES_H

#include "xml.h"

enum number_look { NUMBER_PLAIN, NUMBER_DATE, NUMBER_PERCENT, NUMBER_PADDED };

struct style {
    bool black;
    enum number_look look;
    int width; /* of a number that is padded with zeros */
};

struct styles {
    struct style *items;
    size_t count;
    bool from_1904; /* dates count from then, as on old Macs, and not from 1900 */
};

pzl_result styles_read(pzl_job *job, const struct xml_node *root, struct styles *styles);

/* The style that an attribute of a cell, a row or a column names. */
struct style styles_of(const struct styles *styles, const struct xml_node *element, const char *attribute);

/* A number as a user knows it: to Excel's 15 digits, or as 2024-03-01, 50% or 007. It may be `stored` itself. */
const char *styles_show_number(pzl_job *job, const struct styles *styles, struct style style, const char *stored);

#endif

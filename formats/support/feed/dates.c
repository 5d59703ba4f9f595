#include "feed.h"

#include <string.h>
#include <time.h>

enum { TM_FIRST_YEAR = 1900, FIRST_YEAR = 1000, LAST_YEAR = 9999, DAY = 24 * 60 * 60, MILLISECONDS = 1000 };

static bool has_four_digit_year(const struct tm *day)
{
    return day->tm_year >= FIRST_YEAR - TM_FIRST_YEAR && day->tm_year <= LAST_YEAR - TM_FIRST_YEAR;
}

static bool parse(const char *text, const char *form, struct tm *day)
{
    *day = (struct tm){0};
    const char *end = text ? strptime(text, form, day) : NULL;
    return end && !*end && has_four_digit_year(day);
}

static const char *spell(pzl_job *job, const struct tm *day)
{
    return pzl_format(job, "%d-%02d-%02d", day->tm_year + TM_FIRST_YEAR, day->tm_mon + 1, day->tm_mday);
}

const char *feed_date(pzl_job *job, const char *text)
{
    static const char *const forms[] = {"%m/%d/%Y", "%A, %d %B %Y"};
    struct tm day;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (parse(text, forms[i], &day))
            return spell(job, &day);
    /* Without separators, only the length tells where the year ends. */
    size_t digits = crossword_line_is_number(text) ? strlen(text) : 0;
    bool packed = (digits == strlen("yyyymmdd") && parse(text, "%Y%m%d", &day)) ||
                  (digits == strlen("yymmdd") && parse(text, "%y%m%d", &day));
    return packed ? spell(job, &day) : text;
}

const char *feed_day(pzl_job *job, const pzl_node *milliseconds)
{
    int64_t time = pzl_int(milliseconds, 0);
    time_t rounded = time / MILLISECONDS + DAY / 2;
    struct tm day;
    return time && gmtime_r(&rounded, &day) && has_four_digit_year(&day) ? spell(job, &day) : NULL;
}

static bool parse_iso(const char *date, struct tm *day)
{
    return parse(date, "%Y-%m-%d", day) && strlen(date) == strlen("yyyy-mm-dd");
}

const char *feed_american_date(pzl_job *job, const char *date)
{
    struct tm day;
    if (!parse_iso(date, &day))
        return date;
    return pzl_format(job, "%02d/%02d/%d", day.tm_mon + 1, day.tm_mday, day.tm_year + TM_FIRST_YEAR);
}

bool feed_milliseconds(const char *date, int64_t *milliseconds)
{
    struct tm day;
    if (!parse_iso(date, &day))
        return false;
    int stated = day.tm_mday;
    *milliseconds = (int64_t)timegm(&day) * MILLISECONDS;
    return day.tm_mday == stated && *milliseconds != 0;
}

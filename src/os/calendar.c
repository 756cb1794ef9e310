#include "os/calendar.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

static bool is_word(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 && !*skip_spaces(text + strlen(word));
}

/* POSIX has no inverse of gmtime(), but this is its definition of "seconds since the Epoch". */
static time_t from_utc(const struct tm *date)
{
    long long year = date->tm_year;
    long long days =
        date->tm_yday + (year - 70) * 365 + (year - 69) / 4 - (year - 1) / 100 + (year + 299) / 400;

    return (time_t)(((days * 24 + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec);
}

static time_t from_local(struct tm date)
{
    date.tm_isdst = -1;
    return mktime(&date);
}

static time_t midnight(int days_ago)
{
    time_t now = time(NULL);
    struct tm date;

    localtime_r(&now, &date);
    return from_local((struct tm){
        .tm_year = date.tm_year, .tm_mon = date.tm_mon, .tm_mday = date.tm_mday - days_ago});
}

/* Refuses the likes of 30 February, and fills in the day of the year. */
static bool check_day(struct tm *date)
{
    struct tm noon = {.tm_year = date->tm_year, .tm_mon = date->tm_mon, .tm_mday = date->tm_mday};

    noon.tm_hour = 12;
    mktime(&noon);
    date->tm_yday = noon.tm_yday;
    return date->tm_year >= 0 && noon.tm_mday == date->tm_mday;
}

bool calendar_parse(const char *text, time_t *when)
{
    struct tm date = {0};

    text = skip_spaces(text);
    if (is_word(text, "today") || is_word(text, "yesterday")) {
        *when = midnight(is_word(text, "yesterday"));
        return true;
    }

    text = strptime(text, strchr(text, '/') ? "%Y/%m/%d" : "%Y-%m-%d", &date);
    if (text &&
        (toupper((unsigned char)*text) == 'T' || isdigit((unsigned char)*skip_spaces(text))))
        text = strptime(text + 1, "%H:%M", &date);
    if (text && *text == ':')
        text = strptime(text + 1, "%S", &date);
    if (!text || !(is_word(text, "") || is_word(text, "Z")) || !check_day(&date))
        return false;
    *when = is_word(text, "Z") ? from_utc(&date) : from_local(date);
    return true;
}

void calendar_format(char text[CALENDAR_SIZE], time_t when)
{
    struct tm date;

    if (!localtime_r(&when, &date) || !strftime(text, CALENDAR_SIZE, "%Y-%m-%d %H:%M", &date))
        *text = '\0';
}

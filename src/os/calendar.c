#include "os/calendar.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/file.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

time_t calendar_now(void)
{
    const char *path = getenv("NEODEOL_CLOCK");
    struct error ignored;
    size_t size;
    char *text = path ? file_read(path, CALENDAR_SIZE, &size, &ignored) : NULL;
    long long ahead;

    if (text)
        text[strcspn(text, "\n")] = '\0';
    if (!text || !text_to_number(text, INT_MIN, INT_MAX, &ahead))
        ahead = 0;
    free(text);
    return time(NULL) + (time_t)ahead;
}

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
    time_t now = calendar_now();
    struct tm date;

    localtime_r(&now, &date);
    return from_local((struct tm){
        .tm_year = date.tm_year, .tm_mon = date.tm_mon, .tm_mday = date.tm_mday - days_ago});
}

/*
 * Refuses the likes of 30 February, and fills in the day of the year. It does without mktime(),
 * which may look at the time zone's file at every call.
 */
static bool check_day(struct tm *date)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int year = date->tm_year + 1900;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    struct tm found;

    date->tm_yday = days_before[date->tm_mon] + (leap && date->tm_mon > 1) + date->tm_mday - 1;

    time_t noon =
        from_utc(&(struct tm){.tm_year = date->tm_year, .tm_yday = date->tm_yday, .tm_hour = 12});
    return date->tm_year >= 0 && gmtime_r(&noon, &found) && found.tm_mday == date->tm_mday;
}

/* Reads Z, UTC, +09:00, -0500 or +09 as seconds ahead of UTC. */
static bool read_zone(const char *text, int *seconds)
{
    struct tm zone = {0};
    const char *end = *text && strchr("+-", *text) ? strptime(text + 1, "%H", &zone) : NULL;

    if (end && *skip_spaces(end))
        end = strptime(end + (*end == ':'), "%M", &zone);
    *seconds = (*text == '-' ? -60 : 60) * (zone.tm_hour * 60 + zone.tm_min);
    return end ? is_word(end, "") : is_word(text, "Z") || is_word(text, "UTC");
}

bool calendar_parse(const char *text, time_t *when)
{
    struct tm date = {0};
    int ahead = 0;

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
    if (text && *text == '.')
        text += 1 + strspn(text + 1, "0123456789");
    if (!text || !(is_word(text, "") || read_zone(skip_spaces(text), &ahead)) || !check_day(&date))
        return false;
    *when = is_word(text, "") ? from_local(date) : from_utc(&date) - ahead;
    return true;
}

void calendar_format(char text[CALENDAR_SIZE], time_t when)
{
    struct tm date;

    if (!localtime_r(&when, &date) || !strftime(text, CALENDAR_SIZE, "%Y-%m-%d %H:%M", &date))
        *text = '\0';
}

void calendar_format_span(char text[CALENDAR_SIZE], long long seconds)
{
    int minutes = seconds > 0 ? (int)((seconds + 59) / 60) : 0, hours = (minutes + 59) / 60;

    if (minutes < 100)
        text_format(text, CALENDAR_SIZE, _("%d min"), minutes);
    else if (hours < 24)
        text_format(text, CALENDAR_SIZE, _("%d h"), hours);
    else if (hours % 24 == 0)
        text_format(text, CALENDAR_SIZE, Q_("%d day", "%d days", hours / 24), hours / 24);
    else
        text_format(text, CALENDAR_SIZE, _("%1$d d %2$d h"), hours / 24, hours % 24);
}

uint32_t calendar_utc_day(time_t when)
{
    struct tm date;

    return gmtime_r(&when, &date)
               ? (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday)
               : 0;
}

void calendar_format_utc(char text[CALENDAR_SIZE], time_t when)
{
    struct tm utc;

    if (!gmtime_r(&when, &utc) || !strftime(text, CALENDAR_SIZE, "%Y-%m-%dT%H:%M:%SZ", &utc))
        *text = '\0';
}

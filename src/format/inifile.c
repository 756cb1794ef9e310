#include "format/inifile.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "os/file.h"

#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/*
 * inih is handed the lines one by one. Left to itself it would report only the first bad one, cut
 * a long one in two, and take an indented one for the rest of the one above.
 */
struct reading {
    const char *rest;
    int line;
    const char *fault; /* what is wrong with the last line, unless inih finds an entry in it */
    void (*visit)(void *context, const struct ini_entry *entry);
    void *context;
};

static const char *skip_mark(const char *text)
{
    size_t size = strlen(BYTE_ORDER_MARK);

    return strncmp(text, BYTE_ORDER_MARK, size) == 0 ? text + size : text;
}

static const char *line_end(const char *line)
{
    return line + strcspn(line, "\r\n");
}

static const char *next_line(const char *line)
{
    line = line_end(line);
    line += *line == '\r';
    return line + (*line == '\n');
}

static const char *skip_blanks(const char *line)
{
    return text_trimmed_start(line, line_end(line));
}

/* A '#' begins a comment only between spaces, and after some value: it is also a key. */
static const char *value_end(const char *value)
{
    const char *at = value, *end = text_trimmed_end(value, line_end(value));

    for (bool spaced = true; at < end; spaced = text_is_blank(text_next(&at))) {
        const char *next = at + 1;

        if (spaced && (*at == ';' ||
                       (*at == '#' && at > value && next < end && text_is_blank(text_next(&next)))))
            break;
    }
    return text_trimmed_end(value, at);
}

static bool is_quoted(const char *value, const char *end)
{
    return end - value >= 2 && *value == '"' && end[-1] == '"';
}

/* Finds where a line's comment begins. The search starts in the value, which may begin with '#'. */
static const char *entry_end(const char *line)
{
    const char *end = value_end(line), *sign = line + strcspn(line, "=:\r\n");

    return *line != '[' && sign < end ? value_end(skip_blanks(sign + 1)) : end;
}

static char *give_line(char *out, int size, void *stream)
{
    struct reading *reading = stream;

    if (reading->fault)
        reading->visit(reading->context,
                       &(struct ini_entry){reading->line, "", NULL, reading->fault});
    reading->fault = NULL;
    if (!*reading->rest)
        return NULL;

    const char *line = skip_blanks(reading->rest);
    const char *end = entry_end(line);

    reading->rest = next_line(line);
    reading->line++;
    *out = '\0';
    if (line == end || *line == '#')
        return out;
    if (end - line >= size - 2) {
        reading->fault = _("the line is too long");
        return out;
    }
    text_format(out, (size_t)size, "%.*s\n", (int)(end - line), line);
    if (*line != '[' || !strchr(out, ']'))
        reading->fault = _("expected 'name = value' or '[section]'");
    return out;
}

static void trim(char *out, size_t size, const char *text)
{
    text = skip_blanks(text);

    const char *end = value_end(text);
    int quoted = is_quoted(text, end);

    text_format(out, size, "%.*s", (int)(end - text) - 2 * quoted, text + quoted);
}

static int take_entry(void *user, const char *section, const char *name, const char *value)
{
    struct reading *reading = user;
    char heading[INI_MAX_LINE], key[INI_MAX_LINE], bare[INI_MAX_LINE];

    trim(heading, sizeof heading, section);
    text_trim(key, sizeof key, name);
    trim(bare, sizeof bare, value);
    reading->fault = NULL;
    reading->visit(reading->context, &(struct ini_entry){reading->line, heading, key, bare});
    return 1;
}

void inifile_read(const char *text, void (*visit)(void *context, const struct ini_entry *entry),
                  void *context)
{
    struct reading reading = {.rest = skip_mark(text), .visit = visit, .context = context};

    ini_parse_stream(give_line, &reading, take_entry, &reading);
}

static struct folded fold(const char *name)
{
    struct folded folded = text_fold(name);

    for (char *gap = folded.text; (gap = strpbrk(gap, "_ "));)
        *gap = '-';
    return folded;
}

bool inifile_same(const char *a, const char *b)
{
    return strcmp(fold(a).text, fold(b).text) == 0;
}

bool inifile_can_hold(const char *value)
{
    const char *end = value_end(value);

    return !*end && skip_blanks(value) == value && !is_quoted(value, end);
}

/*
 * The numbers of the last line that has a wanted entry, and of the last line that has any entry of
 * its section. Each is 0 if there is no such line.
 */
struct search {
    const struct ini_entry *wanted;
    const char *first_section;
    int line, neighbour;
};

static void search_entry(void *context, const struct ini_entry *entry)
{
    struct search *search = context;
    const char *section = *entry->section ? entry->section : search->first_section;

    if (!entry->name || !inifile_same(section, search->wanted->section))
        return;
    search->neighbour = entry->line;
    if (inifile_same(entry->name, search->wanted->name))
        search->line = entry->line;
}

static const char *find_line(const char *text, int number)
{
    while (--number > 0)
        text = next_line(text);
    return text;
}

static char *splice(const char *text, const char *from, const char *to, const char *insert)
{
    size_t size = strlen(text) + strlen(insert) + 1;
    char *out = xcalloc(size, 1);

    text_format(out, size, "%.*s%s%s", (int)(from - text), text, insert, to);
    return out;
}

char *inifile_set(const char *text, const char *first_section, const struct ini_entry *entry)
{
    struct search search = {.wanted = entry, .first_section = first_section};
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    char insert[2 * INI_MAX_LINE] = "";

    inifile_read(text, search_entry, &search);
    if (search.line) {
        const char *sign = strpbrk(find_line(text, search.line), "=:");
        const char *value = skip_blanks(sign + 1), *end = value_end(value);

        if (value < end)
            return splice(text, value, end, entry->value);
        text_format(insert, sizeof insert, " %s%s", entry->value, *value == ';' ? " " : "");
        return splice(text, sign + 1, value, insert);
    }

    const char *at =
        search.neighbour ? next_line(find_line(text, search.neighbour)) : text + strlen(text);
    if (at > text && at[-1] != '\n' && at[-1] != '\r')
        text_append(insert, sizeof insert, "%s", newline);
    if (!search.neighbour)
        text_append(insert, sizeof insert, "%s[%s]%s", *text ? newline : "", entry->section,
                    newline);
    text_append(insert, sizeof insert, "%s = %s%s", entry->name, entry->value, newline);
    return splice(text, at, at, insert);
}

char *inifile_load(const char *path, const char *otherwise, struct error *error)
{
    size_t size;
    char *text = file_read(path, INIFILE_MAX_SIZE, &size, error);

    if (!text)
        return errno == ENOENT ? xstrdup(otherwise) : NULL;
    if (strlen(text) == size)
        return text;
    free(text);
    error_set(error, _("%s: it has zero bytes, as UTF-16 does: save it as UTF-8"), path);
    return NULL;
}

#include "host/site/html.h"

#include "base/text.h"

#include <string.h>

static void print_escaped(FILE *out, const char *text)
{
    char clean[2 * PAGE_TEXT_SIZE];

    text_clean(clean, sizeof clean, text);
    for (const char *at = clean;; at++) {
        size_t plain = strcspn(at, "&<>\"'\xEF");

        fwrite(at, 1, plain, out);
        at += plain;
        if (!*at)
            return;
        if (*at != '\xEF') {
            fprintf(out, "&#%d;", *at);
        } else if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            fputc('?', out); /* XML has no U+FFFE or U+FFFF */
            at += 2;
        } else {
            fputc(*at, out);
        }
    }
}

void html_print(FILE *out, const char *markup, ...)
{
    va_list args;

    va_start(args, markup);
    for (const char *percent; (percent = strchr(markup, '%')); markup = percent + 2) {
        fwrite(markup, 1, (size_t)(percent - markup), out);
        if (percent[1] == 's')
            print_escaped(out, va_arg(args, const char *));
        else
            fprintf(out, "%d", va_arg(args, int));
    }
    fputs(markup, out);
    va_end(args);
}

void html_path(char path[HTML_PATH_SIZE], const char *folder, const char *text, const char *ending)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    char name[48], digest[DIGEST_SIZE] = "";
    size_t length = 0;

    for (const char *at = text; *at && length < sizeof name - 1; at++)
        if (strchr(plain, *at) && (length > 0 || *at != '-'))
            name[length++] = *at;
    name[length] = '\0';
    if (strcmp(name, text) != 0)
        database_digest(digest, text);
    text_format(path, HTML_PATH_SIZE, "%s/%s%s%s.%s", folder, name, *digest ? "_" : "", digest,
                ending);
}

void html_page_path(char path[HTML_PATH_SIZE], struct page_link link)
{
    static const struct {
        const char *file, *folder; /* for a kind of one page, or for a kind with a page per key */
    } places[PAGE_KINDS] = {
        [PAGE_SCORES] = {.file = "index.html"},   [PAGE_LADDER] = {.file = "ladder.html"},
        [PAGE_RECENT] = {.file = "matches.html"}, [PAGE_DAYS] = {.file = "dailies.html"},
        [PAGE_DAY] = {.folder = "dailies"},       [PAGE_PLAYER] = {.folder = "players"},
        [PAGE_RESULT] = {.folder = "matches"},
    };

    if (places[link.kind].folder)
        html_path(path, places[link.kind].folder, link.key, "html");
    else
        text_format(path, HTML_PATH_SIZE, "%s", places[link.kind].file);
}

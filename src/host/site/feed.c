#include "host/site/feed.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/pages/public_pages.h"
#include "host/rows.h"
#include "host/site/html.h"

static void print_entry(FILE *out, const json_t *result)
{
    char path[HTML_PATH_SIZE], players[PAGE_TEXT_SIZE], outcome[PAGE_TEXT_SIZE];

    html_page_path(path, (struct page_link){PAGE_RESULT, row_text(result, "id")});
    public_pages_players(players, result, false);
    public_pages_outcome(outcome, result);
    html_print(out,
               "<entry>\n<id>urn:neodeol:%s</id>\n<title>%s: %s</title>\n<link href=\"%s\"/>\n"
               "<updated>%s</updated>\n",
               path, players, outcome, path, row_text(result, "ended"));
    public_pages_players(players, result, true);
    html_print(out, "<summary>%s</summary>\n</entry>\n", players);
}

void feed_print(FILE *out, const struct site_options *options, const json_t *results)
{
    const char *updated = row_text(json_array_get(results, 0), "ended");
    char name[PAGE_TEXT_SIZE], digest[DIGEST_SIZE];
    const json_t *result;
    size_t i;

    text_format(name, sizeof name, "%s %s", options->address, options->title);
    database_digest(digest, name);
    html_print(out,
               "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
               "<feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"%s\">\n"
               "<id>urn:neodeol:feed:%s</id>\n<title>%s</title>\n<author><name>%s</name></author>\n"
               "<link href=\"index.html\"/>\n<link rel=\"self\" href=\"" FEED_FILE "\"/>\n"
               "<updated>%s</updated>\n",
               translate_language(), digest, options->title, options->title,
               *updated ? updated : "1970-01-01T00:00:00Z");
    json_array_foreach (results, i, result)
        print_entry(out, result);
    fputs("</feed>\n", out);
}

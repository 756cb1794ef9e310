#include "host/site/site_page.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "ground/ground.h"
#include "host/rows.h"
#include "host/site/feed.h"
#include "host/site/style.h"

#include <string.h>

/* Hills under the heading of each page, with one tank shelling another. */
static const char landscape[] =
    "<svg class=\"land\" viewBox=\"0 0 1600 120\" preserveAspectRatio=\"xMidYMax slice\" "
    "aria-hidden=\"true\"><path class=\"far\" d=\"M0 70Q130 20 270 62T540 58Q660 30 780 66T1060 "
    "52 1340 60 1600 40V120H0z\"/><path class=\"arc\" d=\"M677 66Q810-50 915 62\"/><path "
    "class=\"ours\" d=\"M640 80h34l-4 8h-26zm9-7h14v7h-14zm11 1 12-9 2 3-12 9z\"/><path "
    "class=\"theirs\" d=\"M930 84h34l-4 8h-26zm11-7h14v7h-14zm3 1-12-9-2 3 12 9z\"/><circle "
    "class=\"shell\" cx=\"917\" cy=\"64\" r=\"4\"/><path class=\"sand\" d=\"M0 96Q160 60 330 "
    "92T620 88h70Q740 88 770 68T850 78Q880 94 920 92h60Q1120 70 1280 92T1600 84V120H0z\"/><path "
    "class=\"near\" d=\"M0 112Q300 92 600 110T1100 106 1600 108V121H0z\"/></svg>";

/* The way from a page back to the top of the site. */
static const char *to_top(const struct site_page *sheet)
{
    return strchr(sheet->path, '/') ? "../" : "";
}

static void print_link(FILE *out, const struct site_page *sheet, struct page_link link,
                       const char *text)
{
    char path[HTML_PATH_SIZE];

    html_page_path(path, link);
    html_print(out,
               strcmp(path, sheet->path) == 0 ? "<a href=\"%s%s\" aria-current=\"page\">%s</a>"
                                              : "<a href=\"%s%s\">%s</a>",
               to_top(sheet), path, text);
}

/* Prints all that comes before the heading. With an empty `title` the page has the site's alone. */
static void print_top(FILE *out, const struct site_page *sheet, const char *title)
{
    const char *club = sheet->options->title, *top = to_top(sheet);

    html_print(out,
               "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>%s%s%s</title>\n<link rel=\"stylesheet\" href=\"%s" STYLE_FILE "\">\n"
               "<link rel=\"alternate\" type=\"application/atom+xml\" href=\"%s" FEED_FILE "\">\n"
               "</head>\n<body>\n<header>\n<nav>",
               translate_language(), title, *title ? " · " : "", club, top, top);
    print_link(out, sheet, (struct page_link){PAGE_SCORES, ""}, club);
    print_link(out, sheet, (struct page_link){PAGE_LADDER, ""}, _("Ladder"));
    print_link(out, sheet, (struct page_link){PAGE_RECENT, ""}, _("Matches"));
    print_link(out, sheet, (struct page_link){PAGE_DAYS, ""}, _("Dailies"));
    html_print(out, "</nav>\n<h1>%s</h1>\n", *title ? title : club);
}

static void begin_main(FILE *out)
{
    fprintf(out, "%s\n</header>\n<main>\n", landscape);
}

static void print_end(FILE *out, const struct site_page *sheet)
{
    html_print(
        out, "</main>\n<footer>%s <a href=\"%s" FEED_FILE "\">%s</a></footer>\n</body>\n</html>\n",
        _("Neodeol is artillery on falling sand, played in a terminal. Dates are by UTC."),
        to_top(sheet), _("Follow the results by feed."));
}

static void print_row(FILE *out, const struct site_page *sheet, const struct page_table *table,
                      const struct page_row *row)
{
    const char *element = row == table->rows ? "th" : "td";

    fputs("<tr>", out);
    for (int column = 0; table->styles[column]; column++) {
        const struct page_cell *cell = &row->cells[column];
        char style = table->styles[column];

        if (style == STYLE_ID)
            continue;
        html_print(out, style == STYLE_TEXT ? "<%s>" : "<%s class=\"%s\">", element,
                   style == STYLE_NUMBER ? "number" : "remark");
        if (cell->link.kind)
            print_link(out, sheet, cell->link, cell->text);
        else if (cell->text)
            html_print(out, "%s", cell->text);
        html_print(out, "</%s>", element);
    }
    fputs("</tr>\n", out);
}

static void print_table(FILE *out, const struct site_page *sheet, const struct page_table *table)
{
    const char *look = *table->styles == STYLE_NUMBER ? "ranked"
                       : *table->styles == STYLE_ID   ? "results"
                                                      : "plain";

    html_print(out, table->title ? "<section>\n<h2>%s</h2>\n" : "<section>\n", table->title);
    if (table->count == 1) {
        html_print(out, "<p class=\"empty\">%s</p>\n", table->if_empty);
    } else {
        html_print(out, "<table class=\"%s\">\n", look);
        for (size_t i = 0; i < table->count; i++)
            print_row(out, sheet, table, &table->rows[i]);
        fputs("</table>\n", out);
    }
    if (table->more.kind) {
        fputs("<p class=\"more\">", out);
        print_link(out, sheet, table->more, table->more_label);
        fputs("</p>\n", out);
    }
    fputs("</section>\n", out);
}

static void print_facts(FILE *out, const struct page *page)
{
    enum { SHORT_COLUMNS = 14 };

    fputs("<dl>\n", out);
    for (const struct page_fact *fact = page->facts; fact < page->facts + page->fact_count; fact++)
        html_print(out,
                   text_width(fact->value) > SHORT_COLUMNS
                       ? "<div class=\"long\"><dt>%s</dt><dd>%s</dd></div>\n"
                       : "<div><dt>%s</dt><dd>%s</dd></div>\n",
                   fact->label, fact->value);
    fputs("</dl>\n", out);
}

static void print_ratings(FILE *out, const struct page *page)
{
    enum { WIDTH = 1000, HEIGHT = 200 };
    char points[COUNT_OF(page->ratings) * sizeof " 1000,200"] = "";
    int lowest, highest;

    page_rating_range(page, &lowest, &highest);
    for (int i = 0; i < page->rating_count; i++)
        text_append(points, sizeof points, " %d,%d", WIDTH * i / (page->rating_count - 1),
                    HEIGHT * (highest - page->ratings[i]) / max(highest - lowest, 1));
    html_print(
        out,
        "<section>\n<h2>%s</h2>\n<div class=\"chart\"><p><span>%d</span><span>%d</span></p>"
        "<svg viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\" aria-hidden=\"true\">"
        "<polygon points=\"0,%d%s %d,%d\"/><polyline points=\"%s\"/></svg></div>\n</section>\n",
        _("Rating, duel by duel"), highest, lowest, WIDTH, HEIGHT, HEIGHT, points, WIDTH, HEIGHT,
        points + 1);
}

static void print_clip(FILE *out, const struct site_page *sheet, const char *path)
{
    html_print(out, "<img src=\"%s%s\" width=\"%d\" height=\"%d\" loading=\"lazy\" alt=\"%s\">",
               to_top(sheet), path, GRID_WIDTH, GRID_HEIGHT, _("Best shot"));
}

static void print_neighbours(FILE *out, const struct site_page *sheet)
{
    fputs("<p class=\"pager\">", out);
    if (*sheet->newer)
        html_print(out, "<a href=\"%s%s\">← %s</a>", to_top(sheet), sheet->newer, _("Newer"));
    if (*sheet->older)
        html_print(out, "<a class=\"older\" href=\"%s%s\">%s →</a>", to_top(sheet), sheet->older,
                   _("Older"));
    fputs("</p>\n", out);
}

void site_page_print(FILE *out, const struct site_page *sheet, const struct page *page)
{
    print_top(out, sheet, page->title);
    if (*page->subtitle)
        html_print(out, "<p>%s</p>\n", page->subtitle);
    begin_main(out);
    if (page->fact_count > 0)
        print_facts(out, page);
    if (page->rating_count > 2)
        print_ratings(out, page);
    for (int i = 0; i < page->table_count; i++)
        print_table(out, sheet, &page->tables[i]);
    if (sheet->clip) {
        fputs("<figure>", out);
        print_clip(out, sheet, sheet->clip);
        html_print(out, "<figcaption>%s</figcaption></figure>\n",
                   _("One of the week's best shots."));
    }
    if (row_flag(page->data, "archived") && *sheet->options->address)
        html_print(out,
                   "<section>\n<h2>%s</h2>\n<p><code>ssh -t %s replay %s</code></p>\n</section>\n",
                   _("Watch the replay"), sheet->options->address, row_text(page->data, "id"));
    if (*sheet->older || *sheet->newer)
        print_neighbours(out, sheet);
    print_end(out, sheet);
}

static void print_shots(FILE *out, const struct site_page *sheet, const json_t *shots)
{
    char path[HTML_PATH_SIZE], caption[PAGE_TEXT_SIZE];
    const json_t *shot;
    size_t i;

    html_print(out, "<div class=\"shots\">\n<h2>%s</h2>\n", _("The week's best shots"));
    json_array_foreach (shots, i, shot) {
        html_page_path(path, (struct page_link){PAGE_RESULT, row_text(shot, "id")});
        text_format(caption, sizeof caption, _("%1$d HP, with %2$s"), row_number(shot, "damage"),
                    D_(row_text(shot, "weapon")));
        html_print(out, "<a href=\"%s\"><figure>", path);
        print_clip(out, sheet, row_text(shot, "file"));
        html_print(out, "<figcaption><b>%s</b> <span>%s</span></figcaption></figure></a>\n",
                   row_text(shot, "name"), caption);
    }
    fputs("</div>\n", out);
}

void site_page_print_front(FILE *out, const struct site_page *sheet, const struct page *scores,
                           const struct page *latest, const json_t *shots)
{
    struct page_table results = latest->tables[0];

    results.title = _("Recent matches");
    results.more = (struct page_link){PAGE_RECENT, ""};
    results.more_label = _("All matches");
    print_top(out, sheet, "");
    if (*sheet->options->address)
        html_print(out, "<p>%s <code>ssh %s</code></p>\n", _("Come and play:"),
                   sheet->options->address);
    begin_main(out);
    fputs("<div class=\"columns\">\n", out);
    print_table(out, sheet, &scores->tables[0]);
    print_table(out, sheet, &results);
    fputs("</div>\n", out);
    if (json_array_size(shots) > 0)
        print_shots(out, sheet, shots);
    fputs("<div class=\"columns\">\n", out);
    print_table(out, sheet, &scores->tables[1]);
    fputs("<div>\n", out);
    for (int i = 2; i < scores->table_count; i++)
        print_table(out, sheet, &scores->tables[i]);
    fputs("</div>\n</div>\n", out);
    print_end(out, sheet);
}

#include "screens/menus/scorebook_notice.h"

void scorebook_notice(struct app *app, const struct scorebook_news *news)
{
    if (*news->text)
        app_notify(app, "%s", news->text);
    if (news->trouble)
        app_print_at_exit(app, "%s", news->text);
}

void scorebook_notice_catch_up(struct app *app)
{
    struct scorebook_news news = {0};

    scorebook_catch_up(&news);
    scorebook_notice(app, &news);
}

#include "screens/menus/mode_menus.h"

#include "base/translate.h"

const struct mode_entry *mode_menus_entry(enum mode_place place, int index)
{
    for (const struct mode_tui *const *row = mode_tui_table; *row; row++)
        if ((*row)->menus && (*row)->menus->entries[place].open && index-- == 0)
            return &(*row)->menus->entries[place];
    return NULL;
}

int mode_menus_count(enum mode_place place)
{
    int count = 0;

    while (mode_menus_entry(place, count))
        count++;
    return count;
}

bool mode_menus_test_goal(struct app *app, enum goal_test test, const struct header *header,
                          struct goal_watcher *watcher, struct error *error)
{
    for (const struct mode_tui *const *row = mode_tui_table; *row; row++)
        if ((*row)->menus && (*row)->menus->test_goal[test])
            return (*row)->menus->test_goal[test](app, header, watcher, error);
    return error_set(error, _("No mode can play a map's goal."));
}

#include "screens/battle/resume.h"

#include "library/store.h"
#include "screens/battle/battle.h"

void resume_open(struct app *app, const char *path)
{
    struct error notice, error;
    struct game *game = store_resume(path, &notice, &error);

    if (!game) {
        app_notify(app, "%s", error.text);
        return;
    }
    if (*notice.text)
        app_notify(app, "%s", notice.text);
    battle_open_saved(app, game);
}

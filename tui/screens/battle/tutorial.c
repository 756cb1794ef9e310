#include "screens/battle/tutorial.h"

#include "base/text.h"
#include "os/dirs.h"
#include "os/file.h"

#include <unistd.h>

static const char marker[] = "hints-seen";

void tutorial_init(struct tutorial *tutorial)
{
    char path[PATH_SIZE];
    struct error error;
    bool seen = dirs_path(path, DIR_STATE, marker, &error) && access(path, F_OK) == 0;

    tutorial->lesson = seen ? TUTORIAL_DONE : TUTORIAL_ANGLE;
}

void tutorial_note(struct tutorial *tutorial, enum lesson done)
{
    char path[PATH_SIZE];
    struct error error;

    if (tutorial->lesson == TUTORIAL_CORRECT && done == TUTORIAL_FIRE) {
        tutorial->lesson = TUTORIAL_DONE;
        /* If this can't be stored, the hints merely come again. */
        if (dirs_path(path, DIR_STATE, marker, &error) && file_make_parents(path, &error))
            file_replace(path, "", 0, &error);
    } else if (done == TUTORIAL_WATCH ? tutorial->lesson == done : tutorial->lesson <= done) {
        tutorial->lesson = (enum lesson)(done + 1);
    }
}

static void append_key(char *text, size_t size, const struct app *app, enum action action,
                       const char *after)
{
    text_append(text, size, "%s%s", app_key_name(app, action), after);
}

void tutorial_draw(const struct tutorial *tutorial, const struct app *app, struct canvas *canvas,
                   struct rect area, bool charge_only)
{
    char text[256] = " ";

    switch (tutorial->lesson) {
    case TUTORIAL_ANGLE:
        append_key(text, sizeof text, app, ACTION_AIM_LEFT, " and ");
        append_key(text, sizeof text, app, ACTION_AIM_RIGHT, " turn your barrel.");
        break;
    case TUTORIAL_PIN:
        append_key(text, sizeof text, app, ACTION_PIN_UP, " and ");
        append_key(text, sizeof text, app, ACTION_PIN_DOWN,
                   " move the pin ▼ to the power that you want.");
        break;
    case TUTORIAL_FIRE:
        text_append(text, sizeof text, "%s ", app->settings.tap_to_fire ? "Tap" : "Hold");
        append_key(text, sizeof text, app, ACTION_CHARGE,
                   app->settings.tap_to_fire ? " to charge, and again at the pin."
                                             : " to charge, and let go at the pin.");
        if (!charge_only)
            text_append(text, sizeof text, " Or %s fires at the pin.",
                        app_key_name(app, ACTION_FIRE));
        break;
    case TUTORIAL_WATCH:
        text_append(text, sizeof text, "Watch the ground collapse: falls and burial hurt too.");
        break;
    case TUTORIAL_CORRECT:
        text_append(text, sizeof text,
                    "Your last trail shows its angle and power. Correct it, and mind the wind.");
        break;
    case TUTORIAL_DONE:
        return;
    }
    text_append(text, sizeof text, " ");
    canvas_centre(canvas, area, (struct pen){INK_ACCENT, INK_SKY, ATTR_REVERSE}, text);
}

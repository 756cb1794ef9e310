#include "screens/battle/coach.h"

#include "base/text.h"
#include "os/dirs.h"
#include "os/file.h"

#include <unistd.h>

static const char marker[] = "hints-seen";

void coach_init(struct coach *coach)
{
    char path[PATH_SIZE];
    struct error error;
    bool seen = dirs_path(path, DIR_STATE, marker, &error) && access(path, F_OK) == 0;

    coach->lesson = seen ? COACH_DONE : COACH_ANGLE;
}

void coach_note(struct coach *coach, enum lesson done)
{
    char path[PATH_SIZE];
    struct error error;

    if (coach->lesson == COACH_CORRECT && done == COACH_FIRE) {
        coach->lesson = COACH_DONE;
        /* If this can't be stored, the hints merely come again. */
        if (dirs_path(path, DIR_STATE, marker, &error) && file_make_parents(path, &error))
            file_replace(path, "", 0, &error);
    } else if (done == COACH_WATCH ? coach->lesson == done : coach->lesson <= done) {
        coach->lesson = (enum lesson)(done + 1);
    }
}

static void append_key(char *text, size_t size, const struct app *app, enum action action,
                       const char *after)
{
    text_append(text, size, "%s%s", app_key_name(app, action), after);
}

void coach_draw(const struct coach *coach, const struct app *app, struct canvas *canvas,
                struct rect area, bool charge_only)
{
    char text[256] = " ";

    switch (coach->lesson) {
    case COACH_ANGLE:
        append_key(text, sizeof text, app, ACTION_AIM_LEFT, " and ");
        append_key(text, sizeof text, app, ACTION_AIM_RIGHT, " turn your barrel.");
        break;
    case COACH_PIN:
        append_key(text, sizeof text, app, ACTION_PIN_UP, " and ");
        append_key(text, sizeof text, app, ACTION_PIN_DOWN,
                   " move the pin ▼ to the power that you want.");
        break;
    case COACH_FIRE:
        text_append(text, sizeof text, "%s ", app->settings.tap_to_fire ? "Tap" : "Hold");
        append_key(text, sizeof text, app, ACTION_CHARGE,
                   app->settings.tap_to_fire ? " to charge, and again at the pin."
                                             : " to charge, and let go at the pin.");
        if (!charge_only)
            text_append(text, sizeof text, " Or %s fires at the pin.",
                        app_key_name(app, ACTION_FIRE));
        break;
    case COACH_WATCH:
        text_append(text, sizeof text, "Watch the ground collapse: falls and burial hurt too.");
        break;
    case COACH_CORRECT:
        text_append(text, sizeof text,
                    "Your last trail shows its angle and power. Correct it, and mind the wind.");
        break;
    case COACH_DONE:
        return;
    }
    text_append(text, sizeof text, " ");
    canvas_centre(canvas, area, (struct pen){INK_ACCENT, INK_SKY, ATTR_REVERSE}, text);
}

#include "screens/field/inspect.h"

bool field_key(struct field *field, struct app *app, enum action action)
{
    switch (action) {
    case ACTION_SCORES:
        scores_open(app, field);
        return true;
    case ACTION_LOG:
        log_open(app, field);
        return true;
    case ACTION_LOOK:
        look_open(app, field);
        return true;
    case ACTION_SCOPE:
        field->display.scope_folded = !field->display.scope_folded;
        return true;
    case ACTION_ZOOM:
        display_zoom(&field->display);
        return true;
    case ACTION_WHOLE_MAP:
        field->display.whole_map = !field->display.whole_map;
        field->display.zoom = ZOOM_NONE;
        return true;
    default:
        return false;
    }
}

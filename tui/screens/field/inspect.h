/* Screens that lie over a battlefield and tell more about it. The field must outlast them. */
#ifndef SCREENS_FIELD_INSPECT_H
#define SCREENS_FIELD_INSPECT_H

#include "screens/field/field.h"

void scores_open(struct app *app, const struct field *field);
void log_open(struct app *app, const struct field *field);
void look_open(struct app *app, struct field *field);

#endif

/*
 * What the terminal and the command line know of a mode. Each mode has a folder in tui/modes and a
 * row in mode_tui_table, which points to a table of hooks for each layer. Wherever a table or a
 * hook is missing, shared code does the usual thing, so a mode that has none can still be played.
 */
#ifndef VIEW_MODE_TUI_H
#define VIEW_MODE_TUI_H

#include "sim/mode.h"

struct mode_tui {
    const struct mode *mode;
    const struct mode_view *view;       /* see view/mode_view.h. May be NULL. */
    const struct mode_panels *panels;   /* see panels/mode_panels.h. May be NULL. */
    const struct mode_menus *menus;     /* see screens/menus/mode_menus.h. May be NULL. */
    const struct mode_field *field;     /* see screens/field/mode_field.h. May be NULL. */
    const struct mode_battle *battle;   /* see screens/battle/mode_battle.h. May be NULL. */
    const struct mode_command *command; /* see cli/mode_command.h. May be NULL. */
};

/* A row for each mode, and then NULL. It is defined in tui/modes/table.c. */
extern const struct mode_tui *const mode_tui_table[];

/* A mode's row, or one with nothing in it. */
const struct mode_tui *mode_tui(const struct mode *mode);

#endif

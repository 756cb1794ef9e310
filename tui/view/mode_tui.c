#include "view/mode_tui.h"

const struct mode_tui *mode_tui(const struct mode *mode)
{
    static const struct mode_tui none;

    for (int i = 0; mode_tui_table[i]; i++)
        if (mode_tui_table[i]->mode == mode)
            return mode_tui_table[i];
    return &none;
}

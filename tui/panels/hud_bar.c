/* The bar that the HUD and other screens show an amount with. */
#include "base/arith.h"
#include "panels/hud.h"

void hud_bar(struct canvas *canvas, int x, int y, int width, int value, int full, enum ink ink)
{
    int filled = (int)(((int64_t)max(value, 0) * width + full - 1) / max(full, 1));

    for (int i = 0; i < width; i++)
        canvas_put(canvas, x + i, y, pen(i < filled ? ink : INK_FAINT), i < filled ? L'━' : L'─');
}

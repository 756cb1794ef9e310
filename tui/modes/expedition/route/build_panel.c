#include "modes/expedition/route/build_panel.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "modes/expedition/route/run_visit.h"
#include "modes/expedition/sim/build.h"

enum { WIDE = 112, SIDE_LEAST = 38, FOOT_COLUMNS = 3 };

static void draw_slot(struct canvas *canvas, struct rect row, const struct match *match, int slot,
                      int weighed)
{
    const struct rules *rules = match->setup.rules;
    struct build build = build_of(match);

    if (slot >= build.count) {
        int x = canvas_text(canvas, row.x, row.y, pen(INK_FAINT), "· ");

        canvas_fit(canvas, x, row.y, row.width - 2, pen(INK_FAINT), _("empty slot"));
        return;
    }

    bool combines = weighed >= 0 && build_combination(rules, weighed, build.upgrades[slot]);
    struct pen ink = combines ? pen_bold(INK_GOOD) : pen(INK_STRONG);
    int x = canvas_text(canvas, row.x, row.y, ink, combines ? "+ " : "■ ");
    canvas_fit(canvas, x, row.y, row.width - 2, ink,
               D_(rules->upgrades[build.upgrades[slot]].title));
}

static void draw_side(struct canvas *canvas, struct rect frame, const struct match *match,
                      int weighed)
{
    const struct rules *rules = match->setup.rules;
    struct build build = build_of(match);
    int slots = build_slots(match), needed = slots;
    struct rect room = {frame.x + 4, frame.y + 1, frame.width - 6, frame.height - 2};

    for (int i = 0; i < build.count; i++)
        needed += prose_height(D_(rules->upgrades[build.upgrades[i]].blurb), room.width);

    bool explained = needed <= room.height;
    for (int slot = 0; slot < slots; slot++) {
        draw_slot(canvas, (struct rect){room.x - 2, room.y++, room.width + 2, 1}, match, slot,
                  weighed);
        room.height--;
        if (explained && slot < build.count)
            prose_write(canvas, &room, pen(INK_DIM),
                        D_(rules->upgrades[build.upgrades[slot]].blurb));
    }
    frame.height -= max(room.height, 0);
    canvas_frame(canvas, frame, pen(INK_FAINT), _("The build"));
}

struct rect build_panel_draw(struct canvas *canvas, struct rect area, const struct match *match,
                             int weighed)
{
    int slots = build_slots(match);

    if (slots > 0 && area.width >= WIDE) {
        int width = max(area.width / 3, SIDE_LEAST);

        area.width -= width + 1;
        draw_side(canvas, (struct rect){area.x + area.width + 1, area.y, width, area.height}, match,
                  weighed);
        return area;
    }

    int pitch = (area.width - 2) / FOOT_COLUMNS;
    area.height -= (slots + FOOT_COLUMNS - 1) / FOOT_COLUMNS;
    for (int slot = 0; slot < slots; slot++)
        draw_slot(canvas,
                  (struct rect){area.x + 2 + slot % FOOT_COLUMNS * pitch,
                                area.y + area.height + slot / FOOT_COLUMNS, pitch - 1, 1},
                  match, slot, weighed);
    return area;
}

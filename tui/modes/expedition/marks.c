#include "modes/expedition/marks.h"

#include "base/arith.h"
#include "modes/expedition/sim/state.h"

enum { HEIGHT = 60 /* cells above the ground */, HIGHEST_ROW = 48 };

/* A dashed edge on each side of what it will harm, and an arrow over its middle. */
void marks_of_threat(const struct animation *animation, struct field_marks *marks)
{
    const struct match *match = &animation->match;
    const struct threat *threat = &battle_of(match)->threat;
    int reach = battle_rules(match->setup.rules)->attacks[threat->attack].width / 2;

    for (int i = 0; i < threat->count; i++) {
        int top = GRID_HEIGHT;

        for (int way = -1; way <= 1; way++)
            top = min(top, ground_top(&match->ground,
                                      clamp(threat->columns[i] + way * reach, 0, GRID_WIDTH - 1)));

        struct place middle = {threat->columns[i], max(top - HEIGHT, HIGHEST_ROW)};
        field_marks_add(marks, (struct field_mark){MARK_LINE,
                                                   INK_BAD,
                                                   {middle.x - reach, middle.y},
                                                   .to = {middle.x + reach, middle.y}});
        for (int way = -1; way <= 1; way += 2) {
            int x = clamp(threat->columns[i] + way * reach, 0, GRID_WIDTH - 1);

            field_marks_add(marks, (struct field_mark){MARK_DASHES,
                                                       INK_BAD,
                                                       {x, middle.y},
                                                       .to = {x, ground_top(&match->ground, x)}});
        }
        field_marks_add(marks, (struct field_mark){MARK_ARROW, INK_BAD, .from = middle});
    }
}

/* Projectiles: those in flight, and those that lie on the field. */
#ifndef VIEW_SCENE_SHELLS_H
#define VIEW_SCENE_SHELLS_H

#include "view/animation/animation.h"

/* Where a leg's projectile is, `ticks` ticks after it set out. */
struct place shells_along(const struct turn *turn, const struct leg *leg, double ticks);
/* The ticks since a leg of the present wave set out; below 0 if it has yet to. */
double shells_ticks_flown(const struct animation *animation, const struct leg *leg);

/* Where a leg's projectile is at present. Returns false if it is not under way. */
bool shells_place(const struct animation *animation, const struct leg *leg, struct place *place);

/* Draws the projectiles of one `depth`: those in front of the tanks, or those behind. */
void shells_draw(const struct animation *animation, const struct viewport *viewport,
                 enum depth depth);

/* Points from the viewport's edge at each projectile that is above or beside the viewport. */
void shells_mark_outside(const struct animation *animation, const struct viewport *viewport);

/* The glyph that a look shows at a moment. */
wchar_t look_glyph(const struct look *look, const struct style *style, double now);

#endif

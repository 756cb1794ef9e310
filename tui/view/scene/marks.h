/* Gathers the marks of a moment, and draws them in glyphs. */
#ifndef VIEW_SCENE_MARKS_H
#define VIEW_SCENE_MARKS_H

#include "view/animation/animation.h"
#include "view/field_mark.h"

/* Lists the present marks: the coming flood's, the mode's, and the animation's own. */
void field_marks_list(const struct animation *animation, struct field_marks *marks);

/* Draws the lines, which lie behind the tanks. */
void field_marks_draw_lines(const struct field_marks *marks, const struct viewport *viewport);
/* Tints a field whose glyphs are final. Tanks keep their colours. */
void field_marks_tint(const struct field_marks *marks, const struct viewport *viewport);
/* Writes the signs and the arrows, of which labels then keep clear. */
void field_marks_draw_signs(const struct field_marks *marks, const struct viewport *viewport);
void field_marks_draw_labels(const struct field_marks *marks, const struct viewport *viewport);

#endif

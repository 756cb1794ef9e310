/* Marks: lines and arrows on the field that warn of what is to come, such as a flood. */
#ifndef VIEW_SCENE_MARKS_H
#define VIEW_SCENE_MARKS_H

#include "view/animation/animation.h"

enum { MAX_FIELD_MARKS = 96 };

struct field_mark {
    enum { MARK_LINE, MARK_DASHES, MARK_ARROW } shape; /* an arrow points down, at `from` */
    enum ink ink;
    struct place from, to;
};

struct field_marks {
    int count;
    struct field_mark marks[MAX_FIELD_MARKS];
};

/* Adds a mark, unless the list is full. */
static inline void field_marks_add(struct field_marks *marks, struct field_mark mark)
{
    if (marks->count < MAX_FIELD_MARKS)
        marks->marks[marks->count++] = mark;
}

/* Lists the present marks: where the flood will next stand, and those of the match's mode. */
void field_marks_list(const struct animation *animation, struct field_marks *marks);

void field_marks_draw(const struct animation *animation, const struct viewport *viewport);

#endif

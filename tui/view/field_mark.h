/* Marks: tints, lines and words on the field that tell of what is to come, such as a flood. */
#ifndef VIEW_FIELD_MARK_H
#define VIEW_FIELD_MARK_H

#include "sim/supports/miniature.h"
#include "view/viewport.h"

enum { MAX_FIELD_MARKS = 384, MARK_TEXT_SIZE = 64 };

enum mark_shape {
    MARK_LINE,
    MARK_DASHES,
    MARK_ARROW,  /* points down, at `from` */
    MARK_TINT,   /* tints all but liquids within `radius` of the line from `from` to `to` */
    MARK_LEVEL,  /* tints the air below the row of `from`, across the map; `text` is on that row */
    MARK_BLOCKS, /* tints `blocks` */
    MARK_SIGN,   /* `text` on a plate, exactly at `from` */
    MARK_LABEL,  /* `text` near `from`, where it covers no tank and no other label */
};

struct field_mark {
    enum mark_shape shape;
    enum ink ink;
    struct place from, to;
    double radius;               /* in cells */
    bool faint;                  /* a tint that is weaker than the others */
    bool plated;                 /* a label that has a dark background of its own */
    const struct blocks *blocks; /* must last until the mark has been drawn */
    char text[MARK_TEXT_SIZE];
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

/* How far a tint takes the colour of the ground, or of the air, toward its ink, in percent. */
static inline int field_mark_strength(const struct field_mark *mark, bool on_air)
{
    if (mark->shape == MARK_LEVEL)
        return 9; /* any stronger, and it is taken for the liquid itself */
    if (mark->faint && mark->shape == MARK_TINT)
        return on_air ? 10 : 24;
    return (on_air ? 30 : 52) * (mark->faint ? 2 : 3) / 3;
}

#endif

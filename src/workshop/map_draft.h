/* A map that is being edited. Each change becomes a new version of its draft. */
#ifndef WORKSHOP_MAP_DRAFT_H
#define WORKSHOP_MAP_DRAFT_H

#include "format/map/map_file.h"
#include "format/map/picture.h"
#include "workshop/draft.h"

/* What stands on a map, by the list that holds it. */
enum mark_kind { MARK_SPAWN, MARK_OBJECT, MARK_FLAG, MARK_BASE, MARK_KINDS };

struct map_mark {
    enum mark_kind kind;
    int index;
};

/* Too large for the stack. It starts as zeroes but for `draft`. */
struct map_draft {
    struct draft *draft;
    json_t *whole;                /* the version last read, with its picture written in */
    json_t *drawn;                /* the version that `base` was drawn from */
    struct drawing base, cells;   /* before and after what is painted */
    struct map map;               /* as much of it as is right */
    struct picture_notes picture; /* how the picture of `drawn` was read */
    struct problems base_mistakes, mistakes;
};

/* Brings every other member up to date with `draft`. */
void map_draft_read(struct map_draft *self);
void map_draft_free(struct map_draft *self);

/*
 * A stroke or a fill changes `cells` and the map's ground, but not yet the draft.
 * map_draft_keep_painting() makes a version of the draft from them.
 */
void map_draft_stroke(struct map_draft *self, struct spot from, struct spot to, int radius,
                      enum material material);
void map_draft_fill(struct map_draft *self, struct spot at, enum material material);
void map_draft_keep_painting(struct map_draft *self);

/* Paints the ground as it comes to rest under frontier. Returns false if it is at rest. */
bool map_draft_settle(struct map_draft *self);

int map_draft_mark_count(const struct map_draft *self, enum mark_kind kind);
struct spot map_draft_mark_spot(const struct map_draft *self, struct map_mark mark);

/* Adds a mark; `type` is used only for an object. Fails if the mark's list is full. */
bool map_draft_add_mark(struct map_draft *self, enum mark_kind kind, struct spot at,
                        const char *type, struct error *error);
void map_draft_remove_mark(struct map_draft *self, struct map_mark mark);

/* A mark's own object in a version of the file. */
json_t *map_draft_mark_json(const json_t *file, struct map_mark mark);

#endif

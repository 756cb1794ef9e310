/* A map that is being edited. Each change becomes a new version of its draft. */
#ifndef WORKSHOP_MAP_DRAFT_H
#define WORKSHOP_MAP_DRAFT_H

#include "format/map/map_file.h"
#include "format/map/picture.h"
#include "sim/rules.h"
#include "workshop/draft.h"
#include "workshop/map_stroke.h"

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
    struct drawing base, cells;   /* before and after what is painted, which may be LAND */
    struct drawing laid;          /* room in which to lay the strata of `cells` */
    struct map map;               /* as much of it as is right */
    struct picture_notes picture; /* how the picture of `drawn` was read */
    struct problems base_mistakes, mistakes;

    /* A puzzle's rules; for another map, those last chosen. They are never NULL once it is read. */
    const struct rules *rules;
    json_t *rules_name; /* as a puzzle's file would give them */
    json_t *rules_file; /* as content_named_rules() gives them */
};

/* Brings every other member up to date with `draft`. */
void map_draft_read(struct map_draft *self);
void map_draft_free(struct map_draft *self);

/* Whether the file is meant as a puzzle, right or wrong. */
bool map_draft_has_goal(const struct map_draft *self);

/* Loads the rule set that the draft's file would mean by `name`. It does not change the draft. */
bool map_draft_use_rules(struct map_draft *self, const char *name, struct error *error);

/* Makes `ground` what `cells` would be after `stroke`, which may be NULL. */
void map_draft_preview(struct map_draft *self, const struct map_stroke *stroke,
                       struct ground *ground);

/* Makes a version of the draft from `cells`, on which strokes have been drawn. */
void map_draft_keep_painting(struct map_draft *self);

/*
 * Draws a stroke, adds the objects that a stamp's structure holds, and makes one version of both.
 * Fails, and changes nothing, if the map has no room for those.
 */
bool map_draft_paint(struct map_draft *self, const struct map_stroke *stroke, struct error *error);

/* Paints the ground as it comes to rest under `rules`. Returns false if it is at rest. */
bool map_draft_settle(struct map_draft *self);

int map_draft_mark_count(const struct map_draft *self, enum mark_kind kind);
struct spot map_draft_mark_spot(const struct map_draft *self, struct map_mark mark);

/*
 * Adds a mark; `type` is used only for an object. If it is `mirrored`, and not near the middle of
 * the map, it gets a twin in the other half. Fails if the mark's list has no room.
 */
bool map_draft_add_mark(struct map_draft *self, enum mark_kind kind, struct spot at,
                        const char *type, bool mirrored, struct error *error);
void map_draft_remove_mark(struct map_draft *self, struct map_mark mark);

/* A mark's own object in a version of the file. */
json_t *map_draft_mark_json(const json_t *file, struct map_mark mark);

#endif

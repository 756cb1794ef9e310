/* A JSON file that is being edited: its versions, and saving it without losing anything. */
#ifndef WORKSHOP_DRAFT_H
#define WORKSHOP_DRAFT_H

#include "os/dirs.h"
#include "workshop/catalogue.h"
#include "workshop/recovery.h"

#include <jansson.h>
#include <stdbool.h>

/* A draft keeps its present version, and one for each change that can be undone. */
enum { DRAFT_UNDO_STEPS = 200, DRAFT_VERSIONS = DRAFT_UNDO_STEPS + 1 };

struct draft {
    char path[PATH_SIZE];
    enum file_kind kind;
    json_t *versions[DRAFT_VERSIONS]; /* oldest first; none is ever changed */
    int count, current;
    json_t *saved;               /* the version that is on disk; NULL if none is */
    struct disk_version disk;    /* the file on disk that the changes were made to */
    struct append_file recovery; /* the copy of unsaved changes: see workshop/recovery.h */
};

/* Takes `json`: what the file says, or with no file there, what a new one starts as. */
void draft_init(struct draft *draft, const char *path, enum file_kind kind, json_t *json);
void draft_free(struct draft *draft);

static inline json_t *draft_json(const struct draft *draft)
{
    return draft->versions[draft->current];
}

/*
 * Takes `json` as the next version, unless it equals the present one. A map from which everything
 * has been taken gets an empty member "shapes", so that it is still known for a map.
 */
void draft_change(struct draft *draft, json_t *json);

/* Undoes a change if `step` is -1, or redoes one if it is 1. Returns false if there is none. */
bool draft_step(struct draft *draft, int step);

bool draft_is_modified(const struct draft *draft);

/* Whether something else has written the file since the draft read or wrote it. */
bool draft_is_outdated(const struct draft *draft);

/*
 * Saves the present version, mistakes and all, under the draft's path or under a new one that the
 * draft then keeps.
 */
bool draft_save(struct draft *draft, const char *path, struct error *error);

#endif

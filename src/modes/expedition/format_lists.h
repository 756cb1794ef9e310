/* Readers of the lists in the expedition's part of a rule file. */
#ifndef MODES_EXPEDITION_FORMAT_LISTS_H
#define MODES_EXPEDITION_FORMAT_LISTS_H

#include "format/members.h"
#include "sim/rules.h"

/* Has `read` read each of the objects that a member lists. Returns how many there are. */
int list_read(struct members *object, const char *key, int limit, struct rules *rules,
              void (*read)(struct members *, struct rules *, void *), void *entries,
              size_t entry_size);
/* Reads a list of 1 to `limit` texts at the current path, into an array of strings of one size. */
int list_read_texts(struct problems *problems, const json_t *list, int limit, char *texts,
                    size_t size);
/* Reads the member `key` as list_read_texts() reads a list. */
int list_read_member_texts(struct members *object, const char *key, int limit, char *texts,
                           size_t size);
/* Reads a member that lists keys of `table`, which has at most 64, as a bit for each. */
uint64_t list_read_set(struct members *object, const char *key, const struct rules *rules,
                       const struct key_table *table);
/* Reads a member that is [least, most], both within `allowed`. An absent one gives `otherwise`. */
struct size_range list_read_range(struct members *object, const char *key,
                                  struct size_range allowed, struct size_range otherwise);

#endif

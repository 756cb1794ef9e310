/*
 * Quotas: limits on how many things of a kind, such as connections, are open at once. A quota of N
 * is N files, and a holder keeps one of them locked, so its share is free again however it ends.
 * The file says who holds it.
 */
#ifndef HOST_QUOTA_H
#define HOST_QUOTA_H

#include "format/message.h"
#include "os/append_file.h"

#include <sys/types.h>

struct quota_holder {
    pid_t pid;
    char id[LABEL_SIZE];
};

/*
 * Counts one more of `things` against this visitor's quota of `limit`, until `lock` is closed.
 * Returns false if the quota is full.
 */
bool quota_take_own(struct append_file *lock, const char *things, int limit);
/* Like quota_take_own(), but against the whole host's quota. */
bool quota_take_shared(struct append_file *lock, const char *things, int limit);
/* Like quota_take_shared(), but the share is in the name of the visitor `id`. */
bool quota_take_for(struct append_file *lock, const char *things, int limit, const char *id);
/* Those who hold a share of the whole host's quota of `things`, to free(). */
struct quota_holder *quota_holders(const char *things, size_t *count);
/* How many shares of the whole host's quota of `things` are in the name of the visitor `id`. */
int quota_count_of(const char *things, const char *id);

/* Ends each connection of the visitor `id`, other than this process. Returns how many there were.
 */
int quota_hang_up(const char *id);

#endif

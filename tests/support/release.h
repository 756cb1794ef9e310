/* What release 1.2 stored, in tests/data/release-1.2, put into a test's home. */
#ifndef SUPPORT_RELEASE_H
#define SUPPORT_RELEASE_H

/* The IDs of what the stored host has, and the code of its unfinished match. */
#define RELEASE_HOST_DUEL "20270102-083322-TSZTR"
#define RELEASE_HOST_RUN "20270102-083421-e96043"
#define RELEASE_HOST_CODE "NHTM2"
#define RELEASE_HOST_MATCH "20270102-083424-" RELEASE_HOST_CODE

/* The path of the stored file `name`. The result lasts until the next call of test_source(). */
const char *release_path(const char *name);

/* Copies the stored file `name` to `path`, and makes the folders that lead there. */
void release_copy(const char *name, const char *path);

/*
 * Unpacks the stored archive `name` into the current directory. Its files still name the home and
 * the Unix user that wrote them, as a backup does that is restored under another account.
 */
void release_unpack(const char *name);

/*
 * Unpacks host.tar.gz as if this account had run that host in this home. The gate then knows the
 * keys "ana", "ana-laptop", "bo" and "eve".
 */
void release_install_host(void);

#endif

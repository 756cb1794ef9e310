/* Letting a visitor in at a gate, by the key that sshd accepted. */
#ifndef HOST_IDENTITY_ADMISSION_H
#define HOST_IDENTITY_ADMISSION_H

#include "host/visitor.h"

/* The key that sshd says was used, as "TYPE BASE64", to free(). */
char *admission_key(struct error *error);

/*
 * Finds or makes the home that belongs to a key, fills in `id`, and becomes that visitor. With a
 * NULL `key` the visitor is a guest.
 */
bool admission_grant(struct visitor *visitor, const char *key, struct error *error);

#endif

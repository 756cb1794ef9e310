/* SSH public keys, as "TYPE BASE64". */
#ifndef HOST_IDENTITY_SSH_KEY_H
#define HOST_IDENTITY_SSH_KEY_H

/* The key that a certificate is for or, given anything else, a copy of it; to free(). */
char *ssh_key_plain(const char *key);

#endif

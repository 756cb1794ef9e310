#include "host/identity/ssh_key.h"

#include "base/arith.h"
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/*
 * A certificate is its type, a nonce, and then the `fields` fields that follow the type in its key.
 */
static const struct kind {
    const char *certificate, *plain;
    int fields;
} kinds[] = {
    {"ssh-ed25519-cert-v01@openssh.com ", "ssh-ed25519", 1},
    {"ssh-rsa-cert-v01@openssh.com ", "ssh-rsa", 2},
    {"ssh-dss-cert-v01@openssh.com ", "ssh-dss", 4},
    {"ecdsa-sha2-nistp256-cert-v01@openssh.com ", "ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384-cert-v01@openssh.com ", "ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521-cert-v01@openssh.com ", "ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519-cert-v01@openssh.com ", "sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256-cert-v01@openssh.com ", "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

static size_t decode(unsigned char *out, const char *text)
{
    size_t size = 0;
    unsigned held = 0;

    for (int bits = 0; *text && strchr(digits, *text); text++) {
        held = held << 6 | (unsigned)(strchr(digits, *text) - digits);
        if ((bits += 6) >= 8)
            out[size++] = (unsigned char)(held >> (bits -= 8));
    }
    return size;
}

static void encode(char *out, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i += 3) {
        unsigned group = 0;

        for (size_t byte = i; byte < i + 3; byte++)
            group = group << 8 | (byte < size ? bytes[byte] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            *out++ = (char)(i + digit <= size ? digits[group >> (18 - 6 * digit) & 63] : '=');
    }
}

/* Where `count` fields from `at` end, each a length and its bytes; past `size` if they do not. */
static uint64_t skip_fields(const unsigned char *bytes, size_t size, uint64_t at, int count)
{
    for (; count > 0 && at + 4 <= size; count--)
        at += 4 + ((uint64_t)bytes[at] << 24 | (uint64_t)bytes[at + 1] << 16 |
                   (uint64_t)bytes[at + 2] << 8 | bytes[at + 3]);
    return count > 0 ? UINT32_MAX : at;
}

static char *key_of_certificate(const struct kind *kind, const char *certificate)
{
    size_t room = strlen(certificate), name = strlen(kind->plain);
    unsigned char *bytes = xcalloc(room, 1), *blob = xcalloc(room, 1);
    size_t size = decode(bytes, certificate + strlen(kind->certificate));
    uint64_t first = skip_fields(bytes, size, 0, 2),
             end = skip_fields(bytes, size, first, kind->fields);
    char *key = NULL;

    if (end <= size) {
        blob[3] = (unsigned char)name;
        memcpy(blob + 4, kind->plain, name);
        memcpy(blob + 4 + name, bytes + first, (size_t)(end - first));
        key = xcalloc(2 * room + name, 1);
        encode(stpcpy(stpcpy(key, kind->plain), " "), blob, 4 + name + (size_t)(end - first));
    }
    free(bytes);
    free(blob);
    return key;
}

char *ssh_key_plain(const char *key)
{
    char *plain = NULL;

    for (const struct kind *kind = kinds; !plain && kind < kinds + COUNT_OF(kinds); kind++)
        if (strncmp(key, kind->certificate, strlen(kind->certificate)) == 0)
            plain = key_of_certificate(kind, key);
    return plain ? plain : xstrdup(key);
}

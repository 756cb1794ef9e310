#include "room/secret.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/entropy.h"

#include <ctype.h>
#include <string.h>

enum { PHRASE_GROUPS = 3, PHRASE_GROUP_LENGTH = 4 }; /* 57 bits */

/* No vowels, so no words; and nothing that looks like anything else. */
static const char letters[] = "23456789BCDFGHJKMNPQRSTVWXZ";

static void append_letters(char *out, size_t size, int count)
{
    while (count-- > 0)
        text_append(out, size, "%c", letters[entropy_seed() % (sizeof letters - 1)]);
}

void secret_new_code(char code[CODE_SIZE])
{
    *code = '\0';
    append_letters(code, CODE_SIZE, CODE_LENGTH);
}

void secret_new_token(char token[TOKEN_SIZE])
{
    uint8_t bytes[TOKEN_BYTES];

    entropy_fill(bytes, sizeof bytes);
    *token = '\0';
    for (int i = 0; i < TOKEN_BYTES; i++)
        text_append(token, TOKEN_SIZE, "%02x", bytes[i]);
}

void secret_new_phrase(char secret[SECRET_SIZE])
{
    *secret = '\0';
    for (int group = 0; group < PHRASE_GROUPS; group++) {
        if (group)
            text_append(secret, SECRET_SIZE, "-");
        append_letters(secret, SECRET_SIZE, PHRASE_GROUP_LENGTH);
    }
}

static bool is_plain(char c)
{
    return (unsigned char)c < 0x80 && isalnum((unsigned char)c);
}

bool secret_read_code(char code[CODE_SIZE], const char *typed, struct error *error)
{
    static const char spaces[] = " \t\r\n";
    const char *at = typed + strspn(typed, spaces);
    size_t length = 0;

    while (is_plain(*at) && length < CODE_SIZE - 1)
        code[length++] = (char)toupper((unsigned char)*at++);
    code[length] = '\0';
    if (length > 0 && !at[strspn(at, spaces)])
        return true;
    return error_set(error, _("'%.60s' is not a room's code, which looks like K7QM2"), typed);
}

/*
 * Copies a typed secret into `out`, which starts as zeroes, in the form that is compared. Returns
 * false if it does not fit, or is empty.
 */
static bool normalize(char out[TOKEN_SIZE], const char *text)
{
    size_t length = 0;

    for (; *text && length < TOKEN_SIZE - 1; text++)
        if (*text != ' ' && *text != '-')
            out[length++] = (char)toupper((unsigned char)*text);
    return length > 0 && !*text;
}

bool secret_matches(const char *secret, const char *typed)
{
    char ours[TOKEN_SIZE] = "", theirs[TOKEN_SIZE] = "";
    int difference = 0;

    if (!normalize(ours, secret) || !normalize(theirs, typed))
        return false;
    for (int i = 0; i < TOKEN_SIZE; i++)
        difference |= ours[i] ^ theirs[i];
    return difference == 0;
}

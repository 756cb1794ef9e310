#include "term/key_filter.h"

#include "base/arith.h"
#include "os/clock.h"

#include <string.h>

enum { BEL = 0x07, ESC = 0x1B, DEL = 0x7F, LARGEST_NUMBER = 0x10FFFF, OLD_MOUSE_SIZE = 6 };

/* How many bytes the next piece takes, or 0 if more must come; and whether it is worth having. */
struct cut {
    size_t size;
    bool sound;
    enum piece_kind kind;
};

static const struct cut unfinished = {0};

static struct cut keep(size_t size, enum piece_kind kind)
{
    return (struct cut){size, size < PIECE_SIZE, kind};
}

static struct cut drop(size_t size)
{
    return (struct cut){.size = size};
}

static bool is_final(unsigned char byte)
{
    return byte >= '@' && byte < DEL;
}

/* One character in UTF-8, which starts at `first`. */
static struct cut cut_character(const unsigned char *bytes, size_t size, size_t first)
{
    unsigned char lead = bytes[first];
    size_t end = first + (lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);

    if (lead >= 0x80 && (lead < 0xC2 || lead > 0xF4))
        return drop(first + 1);
    for (size_t i = first + 1; i < end; i++) {
        if (i == size)
            return unfinished;
        if ((bytes[i] & 0xC0) != 0x80)
            return drop(i);
    }
    return keep(end, PIECE_KEY);
}

/* Up to a final byte. A control breaks it off, and is left to act for itself. */
static struct cut cut_sequence(const unsigned char *bytes, size_t size, size_t first,
                               enum piece_kind kind)
{
    for (size_t i = first; i < size; i++) {
        if (is_final(bytes[i]))
            return kind == PIECE_KEY && i > first ? drop(i + 1) : keep(i + 1, kind);
        if (bytes[i] < ' ' || bytes[i] >= DEL)
            return drop(i);
    }
    return unfinished;
}

static struct cut cut_csi(const unsigned char *bytes, size_t size)
{
    if (size > 2 && bytes[2] == '[') /* the Linux console's F1 to F5 */
        return cut_sequence(bytes, size, 3, PIECE_KEY);
    if (size > 2 && bytes[2] == 'M') /* a mouse report in three raw bytes */
        return size < OLD_MOUSE_SIZE ? unfinished : keep(OLD_MOUSE_SIZE, PIECE_KEY);
    return cut_sequence(bytes, size, 2, PIECE_CSI);
}

static struct cut cut_string(const unsigned char *bytes, size_t size)
{
    for (size_t i = 2; i < size; i++) {
        if (bytes[i] == BEL || (bytes[i] == '\\' && bytes[i - 1] == ESC))
            return keep(i + 1, PIECE_STRING);
        if (bytes[i] < ' ' && (bytes[i] != ESC || (i + 1 < size && bytes[i + 1] != '\\')))
            return drop(i);
    }
    return unfinished;
}

static struct cut cut_piece(const unsigned char *bytes, size_t size)
{
    if (bytes[0] != ESC)
        return cut_character(bytes, size, 0);
    if (size == 1)
        return unfinished;
    switch (bytes[1]) {
    case '[':
        return cut_csi(bytes, size);
    case 'O':
        return cut_sequence(bytes, size, 2, PIECE_KEY);
    case ']':
    case 'P': /* unless it goes on as an answer does, it was a key with Alt */
        return size > 2 && (bytes[2] < '0' || bytes[2] > '?') ? drop(2) : cut_string(bytes, size);
    case '_':
        return size > 2 && bytes[2] != 'G' ? keep(2, PIECE_KEY) : cut_string(bytes, size);
    default:
        /* Esc must cancel a charge even with a Space hard behind it, so that is not Alt-Space. */
        return bytes[1] <= ' ' ? keep(1, PIECE_KEY) : cut_character(bytes, size, 1);
    }
}

/* Fails on an intermediate byte or a huge number. Fields and parts beyond ours are passed over. */
static bool read_fields(struct piece *piece)
{
    const char *at = piece->bytes + 2, *end = piece->bytes + piece->size - 1;
    int field = 0, part = 0;

    piece->final = *end;
    if (*at >= '<' && *at <= '?')
        piece->leader = *at++;
    for (; at < end; at++) {
        if (*at == ';') {
            field++;
            part = 0;
        } else if (*at == ':') {
            part++;
        } else if (*at < '0' || *at > '9') {
            return false;
        } else if (field < PIECE_FIELDS && part < PIECE_PARTS) {
            int *number = &piece->fields[field][part];

            *number = *number * 10 + (*at - '0');
            if (*number > LARGEST_NUMBER)
                return false;
        }
    }
    return true;
}

void key_filter_feed(struct key_filter *filter, const void *bytes, size_t size, int64_t now)
{
    static const char introducers[] = "[]OP_";
    size_t left = filter->end - filter->start;

    /* What is this long will be dropped anyway, so only its end is still of interest. */
    if (left > PIECE_SIZE)
        left = PIECE_SIZE;
    if (left == 0)
        filter->begun = now;
    memmove(filter->bytes, filter->bytes + filter->start, left);
    if (left == 0 && size > 0 && now < filter->reopen_until &&
        memchr(introducers, *(const char *)bytes, sizeof introducers - 1)) {
        filter->bytes[left++] = ESC;
        filter->reopened = true;
    }
    if (size > 0 && *(const char *)bytes != ESC)
        filter->reopen_until = 0;
    memcpy(filter->bytes + left, bytes, size);
    filter->start = 0;
    filter->end = left + size;
    filter->fed = now;
}

/* Whether the bytes that wait are Esc or Alt-_, each of which is a key if nothing follows. */
static bool may_be_key(const struct key_filter *filter)
{
    size_t size = filter->end - filter->start;

    return size <= 2 && memcmp(filter->bytes + filter->start, "\033_", size) == 0;
}

int64_t key_filter_deadline(const struct key_filter *filter)
{
    const unsigned char *bytes = filter->bytes + filter->start;
    size_t size = filter->end - filter->start;
    int patience = max(filter->escape_delay, KEY_FILTER_SEQUENCE_MS);

    if (size == 0)
        return CLOCK_NEVER;
    if (filter->reopened ? size == 2 : may_be_key(filter) && !filter->answer_awaited)
        patience = filter->escape_delay;
    else if (size > 2 && bytes[0] == ESC && (bytes[1] == ']' || bytes[1] == 'P' || bytes[1] == '_'))
        patience = KEY_FILTER_ANSWER_MS;
    return filter->begun + patience;
}

bool key_filter_next(struct key_filter *filter, int64_t now, struct piece *piece)
{
    while (filter->start < filter->end) {
        const unsigned char *bytes = filter->bytes + filter->start;
        size_t size = filter->end - filter->start;
        struct cut cut = cut_piece(bytes, size);

        if (cut.size == 0) {
            if (now < key_filter_deadline(filter))
                return false;
            cut = may_be_key(filter) ? keep(size, PIECE_KEY) : drop(size);
            filter->reopen_until =
                cut.sound && size == 1 ? filter->begun + KEY_FILTER_ANSWER_MS : 0;
        }
        if (filter->reopened && cut.size == 2) /* it was a key of its own after all */
            cut = drop(1);
        filter->reopened = false;
        filter->start += cut.size;
        filter->begun = filter->fed;
        if (!cut.sound)
            continue;
        *piece = (struct piece){.kind = cut.kind, .size = cut.size, .time = filter->fed};
        memcpy(piece->bytes, bytes, cut.size);
        if (cut.kind != PIECE_CSI || read_fields(piece))
            return true;
    }
    return false;
}

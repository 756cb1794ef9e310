/* The compiled format is the one with 32-bit numbers in term(5). */
#include "term/description.h"

#include "base/arith.h"
#include "base/text.h"
#include "canvas/colour.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

enum { MAGIC = 01036, ABSENT = -1, MOST_PAIRS = 32767, SETTER_SIZE = 512 };

/* The capabilities that the numbers of colour.h need, and that differ from terminfo's. */
struct changes {
    bool coloured;
    char foreground[SETTER_SIZE], background[SETTER_SIZE];
};

static void put_number(FILE *out, long number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fprintf(out, "%02lx", (unsigned long)number >> 8 * i & 0xFF);
}

static void put_text(FILE *out, const char *text)
{
    do
        put_number(out, *text, 1);
    while (*text++);
}

static int count_names(const char *const names[])
{
    int count = 0;

    while (names[count])
        count++;
    return count;
}

/* `base` is 30 for the foreground and 40 for the background. */
static void write_setter(char setter[SETTER_SIZE], const char *own, int base)
{
    text_format(setter, SETTER_SIZE,
                "%%?%%p1%%{16}%%<%%t%s%%e%%p1%%{256}%%<%%t\033[%d;5;%%p1%%dm%%e\033[%d;2;"
                "%%p1%%{65536}%%/%%d;%%p1%%{256}%%/%%{255}%%&%%d;%%p1%%{255}%%&%%dm%%;",
                own, base + 8, base + 8);
}

static long number_of(const struct changes *changes, const char *name)
{
    if (changes->coloured && strcmp(name, "colors") == 0)
        return TRUE_COLOURS;
    if (changes->coloured && strcmp(name, "pairs") == 0)
        return MOST_PAIRS;
    return max(tigetnum(name), ABSENT);
}

static const char *string_of(const struct changes *changes, const char *name)
{
    if (strcmp(name, "oc") == 0 || strcmp(name, "initc") == 0)
        return NULL;
    if (changes->coloured && strcmp(name, "setaf") == 0)
        return changes->foreground;
    if (changes->coloured && strcmp(name, "setab") == 0)
        return changes->background;
    /* Without these, curses fills the last cell by inserting, which tears a wide character. */
    if (!tigetstr(name) && strncmp(tigetstr("cup"), "\033[", 2) == 0 &&
        (strcmp(name, "rmam") == 0 || strcmp(name, "smam") == 0))
        return *name == 'r' ? "\033[?7l" : "\033[?7h";
    return tigetstr(name);
}

/* Writes the strings' offsets, if there is a stream, and returns the size of their table. */
static long put_offsets(FILE *out, const struct changes *changes)
{
    long size = 0;

    for (int i = 0; strnames[i]; i++) {
        const char *text = string_of(changes, strnames[i]);

        if (out)
            put_number(out, text ? size : ABSENT, 2);
        size += text ? (long)strlen(text) + 1 : 0;
    }
    return size;
}

/* Every part begins on an even byte. */
static void align(FILE *out)
{
    if (ftell(out) / 2 % 2)
        put_number(out, 0, 1);
}

/* The one extended capability, RGB, tells curses that a colour's number is its value. */
static void put_extension(FILE *out)
{
    static const char name[] = "RGB";
    const long header[] = {1, 0, 0, 1, sizeof name};

    align(out);
    for (int i = 0; i < COUNT_OF(header); i++)
        put_number(out, header[i], 2);
    put_number(out, true, 1);
    align(out);
    put_number(out, 0, 2);
    put_text(out, name);
}

char *description_make(const char *type)
{
    struct changes changes = {.coloured = tigetstr("setaf") && tigetstr("setab")};
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    if (!out)
        abort(); /* out of memory, as in xcalloc() */
    if (changes.coloured) {
        write_setter(changes.foreground, tigetstr("setaf"), 30);
        write_setter(changes.background, tigetstr("setab"), 40);
    }

    const long header[] = {MAGIC,
                           (long)strlen(type) + 1,
                           count_names(boolnames),
                           count_names(numnames),
                           count_names(strnames),
                           put_offsets(NULL, &changes)};

    fputs("hex:", out);
    for (int i = 0; i < COUNT_OF(header); i++)
        put_number(out, header[i], 2);
    put_text(out, type);
    for (int i = 0; boolnames[i]; i++)
        put_number(out, tigetflag(boolnames[i]) > 0 && strcmp(boolnames[i], "ccc") != 0, 1);
    align(out);
    for (int i = 0; numnames[i]; i++)
        put_number(out, number_of(&changes, numnames[i]), 4);
    put_offsets(out, &changes);
    for (int i = 0; strnames[i]; i++)
        if (string_of(&changes, strnames[i]))
            put_text(out, string_of(&changes, strnames[i]));
    if (changes.coloured)
        put_extension(out);
    fclose(out);
    return text;
}

/* A terminal's screen, emulated by libvterm. */
#ifndef TESTS_GLASS_H
#define TESTS_GLASS_H

#include "pty.h"

struct glass;

struct glass *glass_new(int width, int height);
void glass_free(struct glass *glass);
void glass_resize(struct glass *glass, int width, int height);

/* Returns how many bytes it took: the first part of a character has to be given again. */
size_t glass_write(struct glass *glass, const char *bytes, size_t size);

const char *glass_text(struct glass *glass);
struct pty_cell glass_cell(const struct glass *glass, int x, int y);

#endif

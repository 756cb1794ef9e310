/* A terminal's screen, emulated by libvterm, and the images on it. */
#ifndef SUPPORT_TERM_VTERM_H
#define SUPPORT_TERM_VTERM_H

#include "support/term/pty.h"

struct vterm_display;

struct vterm_display *vterm_display_new(int width, int height);
void vterm_display_free(struct vterm_display *display);
void vterm_display_resize(struct vterm_display *display, int width, int height);

/* Returns how many bytes it took: the first part of a character or a command has to be given again.
 */
size_t vterm_display_write(struct vterm_display *display, const char *bytes, size_t size);

const char *vterm_display_text(struct vterm_display *display);
struct pty_cell vterm_display_cell(const struct vterm_display *display, int x, int y);

int vterm_display_cursor_row(const struct vterm_display *display);
const struct images *vterm_display_images(const struct vterm_display *display);

#endif

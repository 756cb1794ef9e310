#include "term/graphics.h"

#include "os/png_file.h"

#include <stdlib.h>

#define BEGIN "\033_G"
#define END "\033\\"

enum { CHUNK_BYTES = 3072 }; /* the protocol's limit of 4,096 characters, before base64 */

static void write_base64(FILE *out, const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char text[CHUNK_BYTES / 3 * 4], *at = text;

    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;

        for (size_t byte = i; byte < i + 3; byte++)
            group = group << 8 | (byte < size ? bytes[byte] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            *at++ = (char)(i + digit <= size ? digits[group >> (18 - 6 * digit) & 63] : '=');
    }
    fwrite(text, 1, (size_t)(at - text), out);
}

void graphics_send(FILE *out, int id, const uint32_t *pixels, int width, int height)
{
    size_t size;
    unsigned char *png = png_file_pack(pixels, width, height, &size);

    for (size_t sent = 0; sent < size; sent += CHUNK_BYTES) {
        bool more = size - sent > CHUNK_BYTES;

        fputs(BEGIN, out);
        if (sent == 0)
            fprintf(out, "a=t,f=100,i=%d,", id);
        fprintf(out, "q=2,m=%d;", more);
        write_base64(out, png + sent, more ? CHUNK_BYTES : size - sent);
        fputs(END, out);
    }
    free(png);
}

void graphics_place(FILE *out, int id, int number, struct placement placement, int height)
{
    struct rect pixels = placement.pixels, cells = placement.cells;

    fprintf(out, "\033[%d;%dH" BEGIN "a=p,q=2,C=1,i=%d,p=%d,x=%d,y=%d,w=%d,h=%d,c=%d,r=%d,z=%d" END,
            cells.y + 1, cells.x + 1, id, number + 1, pixels.x, pixels.y, pixels.width,
            pixels.height, cells.width, cells.height, height - GRAPHICS_HEIGHTS);
}

void graphics_unplace(FILE *out, int id, int number)
{
    fprintf(out, BEGIN "a=d,d=i,q=2,i=%d,p=%d" END, id, number + 1);
}

void graphics_delete(FILE *out, int id)
{
    fprintf(out, BEGIN "a=d,d=I,q=2,i=%d" END, id);
}

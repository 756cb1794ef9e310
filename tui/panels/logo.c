#include "panels/logo.h"

#include "base/arith.h"

#include <string.h>

/* A character is half a cell high. The last letter is slumping, and ':' is what has slid off. */
static const char *const picture[] = {
    "##   ##  ######   #####   #####    ######   #####   :             ",
    "###  ##  ##      ##   ##  ##  ##   ##      ##   ##  ##  :         ",
    "#### ##  ##      ##   ##  ##   ##  ##      ##   ##  ##            ",
    "## ####  #####   ##   ##  ##   ##  #####   ##   ##  ##    :       ",
    "##  ###  ##      ##   ##  ##   ##  ##      ##   ##  ##            ",
    "##   ##  ##      ##   ##  ##   ##  ##      ##   ##  ##     :      ",
    "##   ##  ##      ##   ##  ##  ##   ##      ##   ##  ##    :::     ",
    "##   ##  ######   #####   #####    ######   #####   ######:::::   ",
};

int logo_draw(struct canvas *canvas, struct rect area)
{
    static const enum material strata[] = {SAND, SOIL, SCREE, ROCK};
    int width = (int)strlen(picture[0]);
    int scale = area.width >= 2 * width + 8 && area.height >= 40 ? 2 : 1;
    int rows = COUNT_OF(picture) * scale / 2,
        left = area.x + (area.width - (width - 6) * scale) / 2;

    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < width * scale; column++) {
            char upper = picture[2 * row / scale][column / scale];
            char lower = picture[(2 * row + 1) / scale][column / scale];
            enum material material = upper == ':' || lower == ':' ? SAND : strata[row / scale];

            if (upper != ' ' || lower != ' ')
                canvas_put(canvas, left + column, area.y + row,
                           pen(ink_of_material(material, SHADE_FRESH)),
                           upper == ' '   ? L'▄'
                           : lower == ' ' ? L'▀'
                                          : L'█');
        }
    }
    return rows;
}

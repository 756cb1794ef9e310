#include "painter/swatch.h"

#include "base/arith.h"
#include "base/hash.h"
#include "view/viewport.h"

static double eased(double share)
{
    return share * share * (3 - 2 * share);
}

static double either_way(int a, int b, int seed)
{
    return 2 * noise(a, b, seed) - 1;
}

double swatch_wave(double x, int seed)
{
    int left = (int)floor(x);
    double from = either_way(left, 0, seed);

    return from + (either_way(left + 1, 0, seed) - from) * eased(x - left);
}

static void add_tone(struct swatch *swatch, int x, int y, double tone)
{
    swatch->tones[y][x] = (int8_t)clamp(swatch->tones[y][x] + (int)tone, INT8_MIN, INT8_MAX);
}

/* Adds smooth blotches of up to `depth` tones. `width` and `height` are powers of two. */
static void add_blotches(struct swatch *swatch, int width, int height, double depth)
{
    int across = SWATCH_SIDE / width, down = SWATCH_SIDE / height, seed = width * 31 + height;

    for (int cell = 0; cell < across * down; cell++) {
        int column = cell % across, row = cell / across;
        double corners[4];

        for (int i = 0; i < 4; i++)
            corners[i] = depth * either_way((column + i % 2) % across, (row + i / 2) % down, seed);
        for (int y = 0; y < height; y++) {
            double lower = eased((double)y / height);
            double left = corners[0] + (corners[2] - corners[0]) * lower,
                   right = corners[1] + (corners[3] - corners[1]) * lower;

            for (int x = 0; x < width; x++)
                add_tone(swatch, column * width + x, row * height + y,
                         left + (right - left) * eased((double)x / width));
        }
    }
}

/* Adds `count` specks, each `width` by 1, that stand `tone` above a shadow of their own. */
static void add_specks(struct swatch *swatch, int count, int width, int tone)
{
    for (int i = 0; i < count; i++) {
        uint32_t place = chance(0, i, width, tone);

        for (int along = 0; along < width; along++) {
            int x = (bits(place, 0, 8) + along) % SWATCH_SIDE, y = bits(place, 8, 8);

            add_tone(swatch, x, y, tone);
            add_tone(swatch, x, (y + 1) % SWATCH_SIDE, -tone * (width > 1) * 0.8);
        }
    }
}

struct masonry {
    int width, height; /* of a stone: powers of two, and 4 at least */
    double variety;    /* in tones, from stone to stone */
    double relief;     /* in tones, from a stone's middle to its sunward side */
    double joint;      /* the tone of the joints */
    double gap;        /* the width of the joints, in stones */
};

/* Adds stones: each pixel belongs to the nearest of scattered points, and ties are the joints. */
static void add_stones(struct swatch *swatch, struct masonry masonry)
{
    int across = SWATCH_SIDE / masonry.width, down = SWATCH_SIDE / masonry.height;

    for (int cell = 0; cell < across * down; cell++) {
        int column = cell % across, row = cell / across;
        struct {
            float x, y, tone;
        } stones[9];

        for (int i = 0; i < 9; i++) {
            int right = i % 3 - 1, below = i / 3 - 1;
            uint32_t own = chance(1, (column + right + across) % across,
                                  (row + below + down) % down, masonry.width);

            stones[i].x = (float)right + (float)bits(own, 0, 8) / 256;
            stones[i].y = (float)below + (float)bits(own, 8, 8) / 256;
            stones[i].tone = (float)((bits(own, 16, 8) / 128.0 - 1) * masonry.variety);
        }
        for (int pixel = 0; pixel < masonry.width * masonry.height; pixel++) {
            int x = pixel % masonry.width, y = pixel / masonry.width, nearest = 0;
            float u = (float)x / (float)masonry.width, v = (float)y / (float)masonry.height;
            float least = 9, second = 9;

            for (int i = 0; i < 9; i++) {
                float dx = u - stones[i].x, dy = v - stones[i].y, square = dx * dx + dy * dy;
                float further = square > least ? square : least;

                second = further < second ? further : second;
                nearest = square < least ? i : nearest;
                least = square < least ? square : least;
            }

            double inside = (sqrtf(second) - sqrtf(least)) / masonry.gap;
            double sunward = (stones[nearest].x - u) * 0.6 + (stones[nearest].y - v);
            add_tone(swatch, column * masonry.width + x, row * masonry.height + y,
                     stones[nearest].tone + sunward * masonry.relief * (inside < 2.2 ? 2 : 1) +
                         (inside < 1 ? masonry.joint * (1 - inside * inside) : 0));
        }
    }
}

static void make_plain(struct swatch *swatch)
{
    add_blotches(swatch, 4, 4, 6);
}

static void make_beds(struct swatch *swatch)
{
    add_blotches(swatch, 256, 8, 13);
    add_blotches(swatch, 64, 2, 11);
    add_specks(swatch, 5000, 1, 13);
    add_specks(swatch, 5000, 1, -13);
}

static void make_clods(struct swatch *swatch)
{
    add_blotches(swatch, 128, 8, 12);
    add_blotches(swatch, 8, 4, 9);
    add_specks(swatch, 4000, 1, -14);
    add_specks(swatch, 520, 2, 24);
    add_specks(swatch, 90, 4, 34);
}

static void make_pebbles(struct swatch *swatch)
{
    add_stones(swatch, (struct masonry){4, 4, 24, 16, -26, 0.25});
}

static void make_joints(struct swatch *swatch)
{
    add_stones(swatch, (struct masonry){32, 16, 13, 13, -38, 0.075});
    add_blotches(swatch, 16, 2, 7);
    add_specks(swatch, 1500, 1, -10);
}

static void make_columns(struct swatch *swatch)
{
    add_stones(swatch, (struct masonry){16, 32, 16, 18, -40, 0.11});
    add_blotches(swatch, 4, 8, 7);
}

/* Boards that lie across, each of its own tone, with a dark gap under it and a nail at its end. */
static void make_planks(struct swatch *swatch)
{
    enum { BOARD = 4, LENGTH = 32 };

    for (int y = 0; y < SWATCH_SIDE; y++) {
        int stagger = (int)(noise(y / BOARD, 0, 9) * LENGTH);

        for (int x = 0; x < SWATCH_SIDE; x++) {
            int along = (x + stagger) % SWATCH_SIDE;
            bool gap = y % BOARD == BOARD - 1 || along % LENGTH == 0;
            bool nail = y % BOARD == 1 && along % LENGTH == 2;

            add_tone(swatch, x, y,
                     gap || nail ? -84 : 12 * either_way(along / LENGTH, y / BOARD, 9) - 40);
        }
    }
    add_blotches(swatch, 16, 1, 9);
}

static void make_ripples(struct swatch *swatch)
{
    add_blotches(swatch, 64, 8, 5);
    add_blotches(swatch, 16, 2, 5);
    add_specks(swatch, 60, 7, 13);
}

static void make_sheen(struct swatch *swatch)
{
    add_blotches(swatch, 64, 4, 44);
    add_blotches(swatch, 16, 2, 16);
}

static void make_crust(struct swatch *swatch)
{
    add_stones(swatch, (struct masonry){32, 8, 8, 0, 34, 0.3});
    add_blotches(swatch, 64, 16, 30);
    add_blotches(swatch, 16, 4, 16);
    add_specks(swatch, 160, 2, 50);
}

static void make_billows(struct swatch *swatch)
{
    add_blotches(swatch, 16, 16, 64);
    add_blotches(swatch, 8, 8, 42);
    add_blotches(swatch, 4, 4, 20);
}

const struct swatch *swatch_of(enum grain grain)
{
    static void (*const makers[])(struct swatch *) = {
        [GRAIN_PLAIN] = make_plain,     [GRAIN_BEDS] = make_beds,
        [GRAIN_CLODS] = make_clods,     [GRAIN_PEBBLES] = make_pebbles,
        [GRAIN_JOINTS] = make_joints,   [GRAIN_COLUMNS] = make_columns,
        [GRAIN_PLANKS] = make_planks,   [GRAIN_RIPPLES] = make_ripples,
        [GRAIN_SHEEN] = make_sheen,     [GRAIN_CRUST] = make_crust,
        [GRAIN_BILLOWS] = make_billows,
    };
    static struct swatch swatches[GRAINS];
    static bool made[GRAINS];

    _Static_assert(COUNT_OF(makers) == GRAINS, "every grain has a swatch");
    if (!made[grain])
        makers[grain](&swatches[grain]);
    made[grain] = true;
    return &swatches[grain];
}

/*
 * The letters are Glickman's: mu and phi are a rating and a deviation on the system's inner scale,
 * v is the variance of the strength that the games alone suggest, and delta is how far that
 * strength lies from the rating.
 */
#include "host/results/glicko.h"

#include <math.h>

static const double scale = 173.7178; /* points of rating in one unit of the inner scale */
static const double newcomer_deviation = 350;
static const double tau = 0.5; /* how fast a volatility may change */

struct glicko glicko_rest(struct glicko player, double periods)
{
    double drift = player.volatility * scale;

    player.deviation = fmin(hypot(player.deviation, drift * sqrt(periods)), newcomer_deviation);
    return player;
}

/*
 * The likeliest volatility is exp(x / 2) for the x at which `slope` below is 0. That is positive
 * far below the old x and negative far above it, so halving the interval finds it.
 */
static double new_volatility(double volatility, double phi, double v, double delta)
{
    enum { REACH = 16, HALVINGS = 40 };
    double old = 2 * log(volatility), low = old - REACH, high = old + REACH;

    for (int i = 0; i < HALVINGS; i++) {
        double x = (low + high) / 2, variance = phi * phi + v + exp(x);
        double slope = exp(x) * (delta * delta - variance) / (2 * variance * variance) -
                       (x - old) / (tau * tau);

        *(slope > 0 ? &low : &high) = x;
    }
    return exp(low / 2);
}

struct glicko glicko_play(struct glicko player, const struct glicko_game games[], int count)
{
    double phi = player.deviation / scale, information = 0, surprise = 0;

    for (int i = 0; i < count; i++) {
        const struct glicko_game *game = &games[i];
        double weight = 1 / hypot(1, sqrt(3) * game->opponent.deviation / scale / M_PI);
        double expected = 1 / (1 + exp(weight * (game->opponent.rating - player.rating) / scale));

        information += weight * weight * expected * (1 - expected);
        surprise += weight * (game->score - expected);
    }
    player.volatility =
        new_volatility(player.volatility, phi, 1 / information, surprise / information);
    phi = 1 / sqrt(1 / (phi * phi + player.volatility * player.volatility) + information);
    player.rating += scale * phi * phi * surprise;
    player.deviation = scale * phi;
    return player;
}

/* The arithmetic of Mark Glickman's rating system Glicko-2. */
#ifndef HOST_RESULTS_GLICKO_H
#define HOST_RESULTS_GLICKO_H

/* What is known of a player's strength. A newcomer has 1500, 350 and 0.06. */
struct glicko {
    double rating;
    double deviation;  /* how far off the rating may be: one standard deviation */
    double volatility; /* how erratic the player's results are */
};

struct glicko_game {
    struct glicko opponent;
    double score; /* 1 for a win, 0.5 for a draw and 0 for a loss */
};

/* A player after `periods` rating periods without a game, which make the rating less certain. */
struct glicko glicko_rest(struct glicko player, double periods);
/* A player after one rating period with `count` games, of which there must be at least one. */
struct glicko glicko_play(struct glicko player, const struct glicko_game games[], int count);

#endif

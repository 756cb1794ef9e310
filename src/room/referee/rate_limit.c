#include "room/referee/rate_limit.h"

bool rate_limit_spend(struct rate_limit *limit, int cost_ms, int burst_ms, int64_t now)
{
    int64_t clear_at = (limit->clear_at > now ? limit->clear_at : now) + cost_ms;

    if (clear_at - now > burst_ms)
        return false;
    limit->clear_at = clear_at;
    return true;
}

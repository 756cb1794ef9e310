/* The path that takes a row at a time, for any processor. */
#include "ground/path.h"

#define WIDE

enum { LANES = 1 };
typedef uint64_t lanes;

static inline WIDE unsigned lanes_set(lanes vector)
{
    return vector != 0;
}

static inline WIDE lanes lanes_down(lanes vector)
{
    (void)vector;
    return 0;
}

static inline WIDE lanes lanes_over(lanes vector)
{
    return vector;
}

static inline WIDE lanes lanes_times(lanes vector, uint32_t factor)
{
    return (uint32_t)vector * factor;
}

static inline WIDE lanes lanes_place(lanes bit)
{
    return (lanes)__builtin_ctzll(bit | UINT64_C(1) << 63);
}

#include "ground/paths/flow_passes.h"
#include "ground/paths/neck_passes.h"
#include "ground/paths/stepper_passes.h"

const struct vector_path scalar_path = {"scalar", LANES, step,     find_covered,
                                        find_due, wear,  grow_back};

#include "os/entropy.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif

void entropy_fill(void *bytes, size_t size)
{
    if (getentropy(bytes, size) != 0) {
        perror("neodeol: getentropy");
        abort();
    }
}

uint32_t entropy_seed(void)
{
    uint32_t seed;

    entropy_fill(&seed, sizeof seed);
    return seed;
}

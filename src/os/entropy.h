/* Unpredictable bytes from the system, for new seeds and for secrets. */
#ifndef OS_ENTROPY_H
#define OS_ENTROPY_H

#include <stddef.h>
#include <stdint.h>

/* Fills `bytes`, of which there may be 256 at most. Aborts if the system has none to give. */
void entropy_fill(void *bytes, size_t size);
uint32_t entropy_seed(void);

#endif

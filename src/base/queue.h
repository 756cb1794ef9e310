/* A queue of bytes, such as those that wait to be read or written. */
#ifndef BASE_QUEUE_H
#define BASE_QUEUE_H

#include <stddef.h>

/* All zeroes is an empty queue. */
struct queue {
    char *bytes;
    size_t start, end, capacity;
};

static inline size_t queue_size(const struct queue *queue)
{
    return queue->end - queue->start;
}

static inline const char *queue_front(const struct queue *queue)
{
    return queue->bytes ? queue->bytes + queue->start : "";
}

void queue_add(struct queue *queue, const void *bytes, size_t size);
void queue_drop(struct queue *queue, size_t size);
void queue_clear(struct queue *queue);

#endif

#include "base/queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* An empty queue keeps no more than this, so that one long line costs nothing afterwards. */
enum { IDLE_CAPACITY = 16384 };

void queue_add(struct queue *queue, const void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (queue->start > queue_size(queue)) {
        memmove(queue->bytes, queue_front(queue), queue_size(queue));
        queue->end -= queue->start;
        queue->start = 0;
    }
    queue->bytes = xreserve(queue->bytes, &queue->capacity, queue->end + size, 1);
    memcpy(queue->bytes + queue->end, bytes, size);
    queue->end += size;
}

void queue_drop(struct queue *queue, size_t size)
{
    queue->start += size;
    if (queue_size(queue) == 0 && queue->capacity > IDLE_CAPACITY)
        queue_clear(queue);
}

void queue_clear(struct queue *queue)
{
    free(queue->bytes);
    *queue = (struct queue){0};
}

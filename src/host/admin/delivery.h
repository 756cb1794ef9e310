/* Running the operator's program for the events of host/results/events.h. */
#ifndef HOST_ADMIN_DELIVERY_H
#define HOST_ADMIN_DELIVERY_H

#include "base/error.h"

/*
 * Runs the program once for each event that is due, oldest first, unless another process is doing
 * so. From then on this process serves no visitor. A program that fails or overruns is logged, and
 * its event is not tried again. While the database cannot be read, the events wait.
 */
bool delivery_run(struct error *error);

#endif

/* The options of the account's latest gate, for the programs of a host that serve no visitor. */
#ifndef HOST_LAST_GATE_H
#define HOST_LAST_GATE_H

#include "host/visitor.h"

/* Keeps the address, the port, the log and `on_event`. Call it before visitor_become(). */
void last_gate_keep(const struct visitor *options);
/*
 * The options that hold for this process: its visitor's or, if it serves none, those that were kept
 * last. They may all be empty, and they last until the next call.
 */
const struct visitor *last_gate_options(void);

#endif

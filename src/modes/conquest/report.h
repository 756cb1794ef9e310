/* What a report says of the two sides' tickets. */
#ifndef MODES_CONQUEST_REPORT_H
#define MODES_CONQUEST_REPORT_H

extern const struct mode_library conquest_library;

#endif

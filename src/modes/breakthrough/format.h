/* The member "breakthrough" of a rule file. */
#ifndef MODES_BREAKTHROUGH_FORMAT_H
#define MODES_BREAKTHROUGH_FORMAT_H

extern const struct mode_format breakthrough_format;

#endif

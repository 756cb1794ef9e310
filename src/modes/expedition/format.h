/*
 * The expedition's part of a rule file (attacks, enemies, events, regions and tiers), and of an
 * opponent's file.
 */
#ifndef MODES_EXPEDITION_FORMAT_H
#define MODES_EXPEDITION_FORMAT_H

extern const struct mode_format expedition_format;

#endif

/* The order in which the built-in puzzles teach. */
#ifndef MODES_PUZZLE_CHAPTERS_H
#define MODES_PUZZLE_CHAPTERS_H

enum { MAX_CHAPTER_PUZZLES = 8 };

struct chapter {
    const char *title; /* marked for translation */
    const char
        *puzzles[MAX_CHAPTER_PUZZLES + 1]; /* names, each for its newest edition; then NULL */
};

/* The chapters from index 0, and NULL past the last. */
const struct chapter *chapter_at(int index);

/* The chapter that has the puzzle of this name, or NULL. */
const struct chapter *chapter_of(const char *name);

#endif

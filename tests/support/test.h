/* What every test program shares. Each test runs in its own process, in an empty home. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stddef.h>
#include <stdint.h>

/* With NEODEOL_TESTS set, only the tests whose names contain it are added. */
#undef tcase_add_test
#define tcase_add_test(tests, test) tcase_add_loop_test(tests, test, 0, 1)
#undef tcase_add_loop_test
#define tcase_add_loop_test(tests, test, first, end) test_add(tests, test, first, end)
void test_add(TCase *tests, const TTest *test, int first, int end);

/* Each test program defines this; support/main.c runs it. */
void add_tests(TCase *tests);

/*
 * Makes a new directory and enters it, points HOME and NEODEOL_ROOMS into it, and clears the
 * variables that would let the developer's own set-up reach a test. It is called for every test.
 */
void test_enter_home(void);
void test_leave_home(void);

/* For add_tests(): ends the program as skipped, or as failed if NEODEOL_NO_SKIP is set. */
_Noreturn void test_skip(const char *why);
/* For add_tests(): calls test_skip() unless the program `name` is in PATH. */
void test_require_program(const char *name);

const char *test_binary(void);
/* A file of the source tree. The result lasts until the next call. */
const char *test_source(const char *relative);

/* The whole of a file, NUL-terminated, to free(). `size` may be NULL. */
char *test_read(const char *path, size_t *size);
void test_write(const char *path, const char *text);

/* What the real binary did, when it was run to its end with no terminal. */
struct process {
    int status; /* 128 + N after signal N */
    char *out, *err;
    size_t out_size;
};
/* Runs the real binary. `input` names the file for its stdin, or is NULL. */
struct process test_run_with(const char *input, const char *const argv[]);
#define test_run(...) test_run_with(NULL, (const char *const[]){__VA_ARGS__, NULL})
void test_process_free(struct process *process);

/* How many cases a property test tries: `usual`, or a fifth of it if NEODEOL_BRIEF is set. */
int test_count(int usual);

/* The next number in 0..bound-1 of a seeded sequence. */
int test_random(uint32_t *state, int bound);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "\"%s\" is not in:\n%.3000s", part, text)

#endif

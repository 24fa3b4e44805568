// A unit test is a function full of CHECKs. main runs each one and returns check_report().
#ifndef SHAPELAB_TESTS_CHECK_H
#define SHAPELAB_TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)

static int checks_passed;
static int checks_failed;

static inline void check_that(bool holds, const char *condition, const char *file, int line) {
  if (!holds) printf("%s:%d: failed: %s\n", file, line, condition);
  *(holds ? &checks_passed : &checks_failed) += 1;
}

static inline int check_report(void) {
  printf("%d passed, %d failed\n", checks_passed, checks_failed);
  return checks_failed > 0 || checks_passed == 0;
}

#endif

/* The former names of two functions, for the files that still use them. */
#ifndef FORMAT_FIELDS_H
#define FORMAT_FIELDS_H

#include "format/parse.h"
#include "format/problems.h"

#define field_problem problems_add_at
#define fields_explain parse_explain

#endif

#include "modes/expedition/run_table.h"

#include "base/arith.h"
#include "format/document.h"
#include "format/members.h"
#include "modes/expedition/sim/state.h"

#include <limits.h>
#include <string.h>

enum { RUN_TABLE_FORMAT = 1 };

static const char file_name[] = "expeditions.json";

static void read_run(struct problems *problems, const json_t *json, struct listed_run *run)
{
    struct members object = members_of(problems, json);

    member_text(&object, "name", run->name, sizeof run->name);
    member_text(&object, "class", run->tank_class, sizeof run->tank_class);
    member_text(&object, "date", run->date, sizeof run->date);
    run->seed = member_uint32(&object, "seed");
    run->tier = member_number(&object, "tier", 1, MAX_TIERS + 1, 1);
    run->score = member_number(&object, "score", 0, INT_MAX, 0);
    run->battles = member_number(&object, "battles", 0, MAX_STOPS, 0);
    run->daily = member_flag(&object, "daily", false);
}

bool run_table_read(struct run_table *table, struct error *error)
{
    struct problems problems = {0};
    struct document file;

    *table = (struct run_table){.tier = 1};
    if (!document_load(&file, DIR_DATA, file_name, error))
        return false;

    struct members root = members_of(&problems, file.root);
    member_number(&root, "format", 1, RUN_TABLE_FORMAT, RUN_TABLE_FORMAT);
    table->tier = member_number(&root, "tier", 1, MAX_TIERS + 1, 1);
    table->daily = member_uint32(&root, "daily");

    const json_t *runs = member_array(&root, "runs", SIZE_MAX);
    problems_enter_key(&problems, "runs");
    for (; table->count < BEST_RUNS && (size_t)table->count < json_array_size(runs);
         table->count++) {
        size_t mark = problems_enter_index(&problems, (size_t)table->count);

        read_run(&problems, json_array_get(runs, (size_t)table->count), &table->runs[table->count]);
        problems_leave(&problems, mark);
    }
    json_decref(file.root);
    return problems_finish(&problems, error) || error_prefix(error, "%s", file.path);
}

bool run_table_write(const struct run_table *table, struct error *error)
{
    json_t *runs = json_array();

    for (const struct listed_run *run = table->runs; run < table->runs + table->count; run++)
        json_array_append_new(runs,
                              json_pack("{s:s, s:s, s:s, s:I, s:i, s:i, s:i, s:b}", "name",
                                        run->name, "class", run->tank_class, "date", run->date,
                                        "seed", (json_int_t)run->seed, "tier", run->tier, "score",
                                        run->score, "battles", run->battles, "daily", run->daily));
    return document_store(DIR_DATA, file_name,
                          json_pack("{s:i, s:i, s:I, s:o}", "format", RUN_TABLE_FORMAT, "tier",
                                    table->tier, "daily", (json_int_t)table->daily, "runs", runs),
                          error);
}

bool run_table_set_aside(char aside[PATH_SIZE])
{
    struct run_table table;
    struct error ignored;

    return !run_table_read(&table, &ignored) &&
           document_set_aside(file_name, RUN_TABLE_FORMAT, aside);
}

bool run_table_is_lost(void)
{
    return document_is_lost(file_name);
}

int run_table_add(struct run_table *table, const struct listed_run *run)
{
    int place = 0;

    for (int i = 0; i < table->count; i++) {
        if (table->runs[i].seed == run->seed)
            return 0;
        place += table->runs[i].score >= run->score;
    }
    if (place == BEST_RUNS)
        return 0;
    table->count = min(table->count + 1, BEST_RUNS);
    memmove(&table->runs[place + 1], &table->runs[place],
            (size_t)(table->count - 1 - place) * sizeof *run);
    table->runs[place] = *run;
    return place + 1;
}

#include "ionwake/engine/core/parallel.h"
#include "ionwake/platform/background.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/files.h"
#include "support/test.h"

#include <stdlib.h>

enum { JOBS = 1000 };

#define LOCK_PATH "test_background.lock"

static int32_t done[JOBS], done_count;

static void note_number(void *number)
{
    done[done_count++] = *(int32_t *)number;
    free(number);
}

static void post_number(Worker *worker, int32_t number)
{
    int32_t *data = memory_alloc(1, sizeof *data);
    *data = number;
    worker_post(worker, note_number, data);
}

TEST(jobs_run_in_order_and_destroying_the_worker_drops_none)
{
    Worker *worker = worker_create();
    for (int32_t i = 0; i < JOBS; i++) {
        post_number(worker, i);
        if (i < JOBS / 2 && i % 7 == 0) {
            worker_wait(worker);
            assert_true(worker_is_idle(worker));
            assert_int_equal(done_count, i + 1);
        }
    }
    worker_destroy(worker);
    assert_int_equal(done_count, JOBS);
    for (int32_t i = 0; i < JOBS; i++) {
        assert_int_equal(done[i], i);
    }
}

static void take_the_lock(void *taken)
{
    Error error;
    FileLock *lock = file_lock(LOCK_PATH, &error);
    *(bool *)taken = lock != NULL;
    file_unlock(lock);
}

TEST(a_job_waits_for_a_file_lock_that_another_thread_holds)
{
    Error error;
    FileLock *lock = file_lock(LOCK_PATH, &error);
    assert_non_null(lock);
    Worker *worker = worker_create();
    bool taken = false;
    worker_post(worker, take_the_lock, &taken);
    clock_sleep_until(clock_now() + NANOSECONDS_PER_SECOND / 10);
    assert_false(worker_is_idle(worker));
    file_unlock(lock);
    worker_wait(worker);
    assert_true(taken);
    worker_destroy(worker);
    assert_true(file_remove(LOCK_PATH, &error));
}

// This test runs as the program ends, and fails it by its exit status.

static Worker *last_worker;
static bool slept;

static void sleep_a_while(void *finished)
{
    clock_sleep_until(clock_now() + NANOSECONDS_PER_SECOND / 10);
    *(bool *)finished = true;
}

static void a_job_can_be_waited_for_at_exit(void)
{
    worker_wait(last_worker);
    if (!slept) {
        _Exit(EXIT_FAILURE);
    }
    worker_destroy(last_worker);
}

enum { ROWS = 40, COLUMNS = 25 };

typedef struct {
    int32_t visits[ROWS][COLUMNS];
    int32_t row_in_hand[PARALLEL_HANDS];
    bool shared_its_hand[ROWS];
} Grid;

static void visit_cell(void *row, int32_t column, int32_t hand)
{
    (void)hand;
    ((int32_t *)row)[column]++;
}

static void visit_row(void *context, int32_t row, int32_t hand)
{
    Grid *grid = context;
    grid->row_in_hand[hand] = row;
    parallel_for(COLUMNS, visit_cell, grid->visits[row]);
    clock_sleep_until(clock_now() + 100000); // so that another thread takes a row meanwhile
    grid->shared_its_hand[row] = grid->row_in_hand[hand] != row;
}

static void visit_grid(void *grid)
{
    parallel_for(ROWS, visit_row, grid);
}

TEST(each_part_runs_once_in_a_hand_of_its_own_even_when_calls_nest_or_meet)
{
    Grid grids[2] = {0};
    helper_threads_start();
    Worker *worker = worker_create();
    worker_post(worker, visit_grid, &grids[0]);
    visit_grid(&grids[1]);
    worker_destroy(worker);
    helper_threads_stop();
    for (int32_t i = 0; i < 2 * ROWS; i++) {
        assert_false(grids[i / ROWS].shared_its_hand[i % ROWS]);
        for (int32_t column = 0; column < COLUMNS; column++) {
            assert_int_equal(grids[i / ROWS].visits[i % ROWS][column], 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_run_in_order_and_destroying_the_worker_drops_none),
        cmocka_unit_test(each_part_runs_once_in_a_hand_of_its_own_even_when_calls_nest_or_meet),
        cmocka_unit_test(a_job_waits_for_a_file_lock_that_another_thread_holds),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    last_worker = worker_create();
    worker_post(last_worker, sleep_a_while, &slept);
    return atexit(a_job_can_be_waited_for_at_exit) != 0 || failures > 0;
}

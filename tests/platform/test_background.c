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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_run_in_order_and_destroying_the_worker_drops_none),
        cmocka_unit_test(a_job_waits_for_a_file_lock_that_another_thread_holds),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    last_worker = worker_create();
    worker_post(last_worker, sleep_a_while, &slept);
    return atexit(a_job_can_be_waited_for_at_exit) != 0 || failures > 0;
}

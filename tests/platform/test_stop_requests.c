// Signals to a program that catches requests to stop. On POSIX each test has a process of its own.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)

#include "ionwake/platform/stop_requests.h"
#include "support/test.h"

#ifndef _WIN32

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// Runs `body` in a child whose standard input stays open and silent, and sends it the signal, if that is not 0.
// Returns its status as waitpid gives it, which is 0 if `body` returned true.
static int status_of(bool (*body)(void), void (*on_hangup)(int), int signal_number)
{
    int input[2], ready[2];
    assert_int_equal(pipe(input) | pipe(ready), 0);
    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        dup2(input[0], STDIN_FILENO);
        (void)signal(SIGHUP, on_hangup);
        stop_requests_catch();
        _exit(write(ready[1], "", 1) != 1 || !body());
    }
    char byte;
    assert_int_equal(read(ready[0], &byte, 1), 1);
    usleep(20000);
    kill(child, signal_number);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(close(input[0]) | close(input[1]) | close(ready[0]) | close(ready[1]), 0);
    return status;
}

static bool read_until_stopped(void)
{
    return getchar() == EOF && stop_is_requested();
}

TEST(each_request_ends_a_read_that_is_waiting)
{
    assert_int_equal(status_of(read_until_stopped, SIG_DFL, SIGINT), 0);
    assert_int_equal(status_of(read_until_stopped, SIG_DFL, SIGTERM), 0);
    assert_int_equal(status_of(read_until_stopped, SIG_DFL, SIGHUP), 0);
}

static bool read_after_the_request(void)
{
    return !stop_is_requested() && raise(SIGTERM) == 0 && read_until_stopped();
}

TEST(a_read_that_begins_after_the_request_does_not_wait)
{
    assert_int_equal(status_of(read_after_the_request, SIG_DFL, 0), 0);
}

static bool outlive_a_hangup(void)
{
    return raise(SIGHUP) == 0 && !stop_is_requested();
}

TEST(a_hangup_stays_ignored_under_nohup)
{
    assert_int_equal(status_of(outlive_a_hangup, SIG_IGN, 0), 0);
}

static bool write_to_nobody(void)
{
    int ends[2];
    return pipe(ends) == 0 && close(ends[0]) == 0 && write(ends[1], "", 1) < 0;
}

TEST(a_broken_pipe_only_fails_the_write)
{
    assert_int_equal(status_of(write_to_nobody, SIG_DFL, 0), 0);
}

static bool press_ctrl_c_twice(void)
{
    return raise(SIGINT) == 0 && usleep(200000) == 0 && raise(SIGINT) == 0;
}

TEST(a_second_ctrl_c_ends_the_program)
{
    const int status = status_of(press_ctrl_c_twice, SIG_DFL, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
}

#else

#include <windows.h>

static DWORD WINAPI press_ctrl_c_soon(void *unused)
{
    (void)unused;
    Sleep(100);
    return (DWORD)GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

TEST(ctrl_c_ends_a_read_that_is_waiting)
{
    FreeConsole(); // Ctrl-C reaches every program on a console, so this needs one of its own
    assert_true(AllocConsole() && SetConsoleCtrlHandler(NULL, FALSE));
    HANDLE input = NULL, silent = NULL;
    assert_true(CreatePipe(&input, &silent, NULL, 0) && SetStdHandle(STD_INPUT_HANDLE, input));
    stop_requests_catch();
    assert_false(stop_is_requested());
    CloseHandle(CreateThread(NULL, 0, press_ctrl_c_soon, NULL, 0, NULL));
    char byte;
    DWORD size;
    assert_false(ReadFile(input, &byte, 1, &size, NULL));
    assert_true(stop_is_requested());
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
#ifdef _WIN32
        cmocka_unit_test(ctrl_c_ends_a_read_that_is_waiting),
#else
        cmocka_unit_test(each_request_ends_a_read_that_is_waiting),
        cmocka_unit_test(a_read_that_begins_after_the_request_does_not_wait),
        cmocka_unit_test(a_hangup_stays_ignored_under_nohup),
        cmocka_unit_test(a_broken_pipe_only_fails_the_write),
        cmocka_unit_test(a_second_ctrl_c_ends_the_program),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

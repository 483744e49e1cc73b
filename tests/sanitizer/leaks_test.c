// The leak check, in a program that has loaded a driver. The test runs itself as that program.
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/assert.h"
#include "support/process.h"
#include "support/test.h"

enum {
    PAGE_BYTES = 4096,
    MISLEADING_OFFSET = 16, // see cmake/sanitizer_options.c
    MOST_THREADS = 10000,
};

static void *driver;
static sem_t answered;
static bool misleading;

// Stays, as a driver's threads do, if its storage lies at the misleading place.
static void *use_driver(LF_UNUSED void *argument)
{
    void **context = dlsym(driver, "driver_context");
    const bool stays = (uintptr_t)context % PAGE_BYTES == MISLEADING_OFFSET;
    if (stays)
        *context = lf_alloc(99); // Only thread-local storage points at it.
    misleading = stays;
    sem_post(&answered);
    if (stays)
        pause();
    return NULL;
}

// On a thread that ends, so that no stack keeps the pointer.
static void *leak(LF_UNUSED void *argument)
{
    return lf_alloc(1234) ? NULL : argument;
}

static int play_program(bool leaks)
{
    driver = dlopen(LF_DRIVER, RTLD_NOW);
    LF_ASSERT(driver);
    sem_init(&answered, 0, 0);
    pthread_t thread;
    for (int i = 0; !misleading; i++) {
        LF_ASSERT(i < MOST_THREADS);
        pthread_create(&thread, NULL, use_driver, NULL);
        sem_wait(&answered);
        if (!misleading)
            pthread_join(thread, NULL);
    }
    if (leaks) {
        pthread_create(&thread, NULL, leak, NULL);
        pthread_join(thread, NULL);
    }
    return 0;
}

static void what_thread_local_storage_holds_is_no_leak_wherever_it_lies(LF_UNUSED void **state)
{
    lf_process_t program = lf_process_run(LF_ARGS("/proc/self/exe", "clean"));
    assert_exit_code(&program, 0);
    lf_process_free(&program);
}

static void a_leak_is_reported(LF_UNUSED void **state)
{
    lf_process_t program = lf_process_run(LF_ARGS("/proc/self/exe", "leak"));
    assert_exit_code(&program, 1);
    assert_contains(program.err, "1234 byte(s) leaked in 1 allocation(s)");
    lf_process_free(&program);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return play_program(strcmp(argv[1], "leak") == 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_thread_local_storage_holds_is_no_leak_wherever_it_lies),
        cmocka_unit_test(a_leak_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "script/fiber.h"

#include <pthread.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "base/alloc.h"
#include "base/assert.h"

// The sanitizers must be told of each change of stack. gcc and clang announce them differently.
#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier)
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define WITH_ASAN(statement) statement
#else
#define WITH_ASAN(statement)
#endif
#if defined(__SANITIZE_THREAD__) || __has_feature(thread_sanitizer)
#include <sanitizer/tsan_interface.h>
#define WITH_TSAN(statement) statement
#else
#define WITH_TSAN(statement)
#endif

enum {
    STACK_BYTES = 1024 * 1024, // Lua nests 200 functions of C at most
    GUARD_BYTES = 64 * 1024,
};

// Where a switch leaves from, or goes to.
typedef struct side {
    ucontext_t registers;
    const void *stack; // the rest is for the sanitizers
    size_t stack_bytes;
    void *fake_stack, *thread;
} side_t;

struct lf_fiber {
    side_t inside, outside;
    char *mapping;
    void (*work)(void *context); // NULL once it has returned
    void *context;
};

// Most fibers never suspend, so each thread keeps one for the next.
static pthread_key_t spare;
static pthread_once_t spare_once = PTHREAD_ONCE_INIT;
static _Thread_local lf_fiber_t *resumed; // makecontext() cannot pass a pointer

// The address sanitizer warns of every program that calls swapcontext().
static void switch_sides(side_t *from, side_t *to)
{
    volatile bool is_back = false;
    getcontext(&from->registers);
    if (!is_back) {
        is_back = true;
        WITH_ASAN(__sanitizer_start_switch_fiber(&from->fake_stack, to->stack, to->stack_bytes));
        WITH_TSAN(from->thread = __tsan_get_current_fiber());
        WITH_TSAN(__tsan_switch_to_fiber(to->thread, 0));
        setcontext(&to->registers);
    }
    WITH_ASAN(__sanitizer_finish_switch_fiber(from->fake_stack, &to->stack, &to->stack_bytes));
}

static void serve(void)
{
    lf_fiber_t *fiber = resumed;
    WITH_ASAN(
        __sanitizer_finish_switch_fiber(NULL, &fiber->outside.stack, &fiber->outside.stack_bytes));
    for (;;) {
        fiber->work(fiber->context);
        fiber->work = NULL;
        lf_fiber_suspend(fiber);
    }
}

static lf_fiber_t *create(void)
{
    char *mapping = mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK | MAP_NORESERVE, -1, 0);
    LF_ASSERT(mapping != MAP_FAILED); // NOLINT(performance-no-int-to-ptr): inside libc's macro
    mprotect(mapping, GUARD_BYTES, PROT_NONE);

    lf_fiber_t *fiber = lf_alloc(sizeof *fiber);
    side_t *inside = &fiber->inside;
    fiber->mapping = mapping;
    inside->stack = mapping + GUARD_BYTES;
    inside->stack_bytes = STACK_BYTES;
    WITH_TSAN(inside->thread = __tsan_create_fiber(0));
    getcontext(&inside->registers);
    inside->registers.uc_stack = (stack_t){.ss_sp = mapping + GUARD_BYTES, .ss_size = STACK_BYTES};
    makecontext(&inside->registers, serve, 0);
    return fiber;
}

static void destroy(void *argument)
{
    lf_fiber_t *fiber = argument;
    WITH_ASAN(__asan_unpoison_memory_region(fiber->mapping + GUARD_BYTES, STACK_BYTES));
    WITH_TSAN(__tsan_destroy_fiber(fiber->inside.thread));
    munmap(fiber->mapping, GUARD_BYTES + STACK_BYTES);
    free(fiber);
}

static void create_spare_key(void)
{
    const int failure = pthread_key_create(&spare, destroy);
    LF_ASSERT(!failure);
}

lf_fiber_t *lf_fiber_new(void (*work)(void *context), void *context)
{
    pthread_once(&spare_once, create_spare_key);
    lf_fiber_t *fiber = pthread_getspecific(spare);
    pthread_setspecific(spare, NULL);
    if (!fiber)
        fiber = create();
    fiber->work = work;
    fiber->context = context;
    return fiber;
}

bool lf_fiber_resume(lf_fiber_t *fiber)
{
    LF_ASSERT(fiber->work);
    resumed = fiber;
    switch_sides(&fiber->outside, &fiber->inside);
    return !fiber->work;
}

void lf_fiber_suspend(lf_fiber_t *fiber)
{
    switch_sides(&fiber->inside, &fiber->outside);
}

void lf_fiber_free(lf_fiber_t *fiber)
{
    if (fiber->work || pthread_getspecific(spare))
        destroy(fiber);
    else
        pthread_setspecific(spare, fiber);
}

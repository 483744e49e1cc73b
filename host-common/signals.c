#include "host-common/signals.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/program.h"

#define TOGETHER_NS (50 * LF_MILLISECOND)
#define AFTER_TWO_TOGETHER_NS (15 * LF_SECOND) // more than a log-off takes
#define AFTER_A_REPEAT_NS LF_SECOND
#define TO_CLOSE_FILES_NS LF_SECOND

static sigset_t watched;
static atomic_bool asked_to_stop, insists;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // for all below
static lf_system_t *woken_system;
static bool has_run, wants_stop, is_typing_hidden;
static struct termios shown_typing;

void lf_signals_hide_typing(bool hidden)
{
    pthread_mutex_lock(&lock);
    if (hidden && tcgetattr(STDIN_FILENO, &shown_typing) == 0) {
        struct termios modes = shown_typing;
        modes.c_lflag &= ~(tcflag_t)ECHO;
        // These would leave the shell without its echo, or come back with the password's.
        modes.c_cc[VQUIT] = modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        is_typing_hidden = tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
    } else if (is_typing_hidden) {
        tcflush(STDIN_FILENO, TCIFLUSH); // Half a password must not reach the shell.
        tcsetattr(STDIN_FILENO, TCSANOW, &shown_typing);
        is_typing_hidden = false;
    }
    pthread_mutex_unlock(&lock);
}

// False if there has been no run yet.
static bool stop_run(void)
{
    pthread_mutex_lock(&lock);
    wants_stop = true;
    if (woken_system)
        lf_system_wake(woken_system);
    const bool had_run = has_run;
    pthread_mutex_unlock(&lock);
    return had_run;
}

void lf_signals_stop_run(void)
{
    stop_run();
}

static void end_as_usual(int number)
{
    lf_signals_hide_typing(false);
    signal(number, SIG_DFL);
    raise(number);
    pthread_sigmask(SIG_UNBLOCK, &watched, NULL);
    _exit(128 + number); // The first process of a container is immune to its own signals.
}

static void *say_last_words(LF_UNUSED void *unused)
{
    static const char words[] = "error: stopped by force; output that was waiting is lost\n";
    LF_UNUSED const ssize_t count = write(STDERR_FILENO, words, sizeof words - 1);
    _exit(LF_EXIT_FAILURE);
}

// Standard error may be what is blocked, so another thread tries it.
static void end_by_force(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, say_last_words, NULL) == 0) {
        pthread_detach(thread);
        poll(NULL, 0, 100);
    }
    _exit(LF_EXIT_FAILURE);
}

// The next signal, or 0 at `until_ns`.
static int wait_for_signal(uint64_t until_ns, siginfo_t *facts)
{
    for (uint64_t now_ns; (now_ns = lf_clock_ns(CLOCK_MONOTONIC)) < until_ns;) {
        const struct timespec left = lf_timespec(until_ns - now_ns);
        const int number = sigtimedwait(&watched, facts, until_ns == LF_NEVER ? NULL : &left);
        if (number > 0)
            return number;
    }
    return 0;
}

static void wait_until_insisting(void)
{
    uint64_t first_ns = 0, until_ns = LF_NEVER;
    int key_presses = 0;
    siginfo_t facts;
    for (int number; key_presses < 2 && (number = wait_for_signal(until_ns, &facts));) {
        asked_to_stop = true;
        if (!stop_run())
            end_as_usual(number);
        if (number == SIGHUP)
            continue;
        const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC);
        const uint64_t delay_ns =
            now_ns - first_ns < TOGETHER_NS ? AFTER_TWO_TOGETHER_NS : AFTER_A_REPEAT_NS;
        key_presses += facts.si_code == SI_KERNEL;
        if (first_ns)
            until_ns = LF_MIN(until_ns, now_ns + delay_ns);
        else
            first_ns = now_ns;
    }
}

static void *run_thread(LF_UNUSED void *unused)
{
    pthread_setname_np(pthread_self(), "signals");
    wait_until_insisting();
    insists = true;
    stop_run();
    const uint64_t until_ns = lf_clock_ns(CLOCK_MONOTONIC) + TO_CLOSE_FILES_NS;
    while (wait_for_signal(until_ns, &(siginfo_t){0}))
        continue;
    end_by_force();
    return NULL;
}

static void do_nothing(LF_UNUSED int number)
{
}

// A child inherits a signal that is ignored, but not one that is handled.
static void make_harmless(int number)
{
    sigaction(number, &(struct sigaction){.sa_handler = do_nothing, .sa_flags = SA_RESTART}, NULL);
}

void lf_signals_init(void)
{
    make_harmless(SIGXFSZ);
}

void lf_signals_watch(void)
{
    make_harmless(SIGPIPE); // The write fails, and its writer knows what that means.
    sigemptyset(&watched);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGTERM);
    // Under nohup it is ignored, and stays so.
    struct sigaction on_hang_up;
    if (sigaction(SIGHUP, NULL, &on_hang_up) == 0 && on_hang_up.sa_handler == SIG_DFL)
        sigaddset(&watched, SIGHUP);

    pthread_sigmask(SIG_BLOCK, &watched, NULL);
    pthread_t thread;
    const int failure = pthread_create(&thread, NULL, run_thread, NULL);
    LF_ASSERT(!failure);
    pthread_detach(thread);
}

void lf_signals_wake(lf_system_t *system)
{
    pthread_mutex_lock(&lock);
    woken_system = system;
    has_run |= system != NULL;
    if (system && wants_stop)
        lf_system_wake(system);
    pthread_mutex_unlock(&lock);
}

bool lf_signals_ask_to_stop(void)
{
    return asked_to_stop;
}

bool lf_signals_insist(void)
{
    return insists;
}

// Linked into every sanitized program, so that these options hold however it is started.

// A library that is loaded at run time, such as a GL driver, gets its thread-local storage from
// malloc. If such a block starts 16 bytes into a page, the sanitizers of gcc 11 and 12 take the
// bytes before it for its address and size, as glibc 2.19 stored them, and the leak check then
// crashes on that range (github.com/google/sanitizers/issues/1322). Nothing is lost without the
// guess: the leak check still scans these blocks, as it does all that the loader allocates.
#define OPTIONS "intercept_tls_get_addr=0"

const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return OPTIONS;
}

const char *__tsan_default_options(void);
const char *__tsan_default_options(void)
{
    return OPTIONS;
}

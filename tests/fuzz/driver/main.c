// landfall-fuzz --target=NAME FOLDER [LIBFUZZER OPTION...] writes the target's seeds to the folder,
// and fuzzes from there. With files in place of the folder it runs those; alone, it lists targets.
#include <float.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/random.h"
#include "fuzz/fuzz.h"

#define TARGET_OPTION "--target="

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

// libFuzzer's calls have no context.
static const lf_fuzz_target_t *target;
static lf_fuzz_t fuzz;

static void close_fuzz(void)
{
    lf_fuzz_close(&fuzz);
}

static void write_seeds(const char *folder)
{
    lf_seeds_t seeds = {0};
    target->sow(&fuzz, &seeds);
    for (size_t i = 0; i < seeds.count; i++) {
        char *path = lf_format("%s/seed-%zu", folder, i);
        lf_fuzz_store(path, lf_reader(seeds.items[i].bytes, seeds.items[i].size));
        free(path);
    }
    lf_seeds_free(&seeds);
}

static const lf_fuzz_target_t *find_target(const char *option)
{
    const size_t length = strlen(TARGET_OPTION);
    for (const lf_fuzz_target_t *const *each = lf_fuzz_targets; *each; each++) {
        if (strncmp(option, TARGET_OPTION, length) == 0 &&
            strcmp(option + length, (*each)->name) == 0)
            return *each;
    }
    return NULL;
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    target = *count > 2 ? find_target((*arguments)[1]) : NULL;
    if (!target) {
        if (*count > 1)
            fputs("landfall-fuzz needs a folder, after " TARGET_OPTION " and one of:\n", stderr);
        for (const lf_fuzz_target_t *const *each = lf_fuzz_targets; *each; each++)
            puts((*each)->name);
        exit(*count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    setenv("CMOCKA_TEST_ABORT", "1", true); // There is no test for a failed assert to leave.
    fuzz = lf_fuzz_open();
    atexit(close_fuzz);
    struct stat about;
    if (stat((*arguments)[2], &about) == 0 && S_ISDIR(about.st_mode))
        write_seeds((*arguments)[2]);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target->run(&fuzz, lf_reader(bytes, size));
    return 0;
}

// libFuzzer knows nothing of floats, so some of the time this makes one extreme.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    static const float extremes[] = {0,    FLT_TRUE_MIN, 1e-20f, 1e-4f, 0.01f,   192,      999,
                                     1e5f, 1e9f,         1e18f,  1e30f, FLT_MAX, INFINITY, NAN};
    lf_random_t random = {seed};
    const size_t offset =
        lf_fuzz_next_number(bytes, size, lf_random_below(&random, (uint32_t)size));
    if (offset + sizeof(float) > size || lf_random_chance(&random, 0.6))
        return LLVMFuzzerMutate(bytes, size, capacity);
    const float extreme = extremes[lf_random_below(&random, LF_COUNT(extremes))];
    const float value = lf_random_chance(&random, 0.3) ? -extreme : extreme;
    memcpy(bytes + offset, &value, sizeof value);
    return size;
}

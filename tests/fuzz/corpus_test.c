#include <glob.h>

#include "fuzz.h"

enum {
    MAX_TARGETS = 32,
};

static void takes_its_seeds_and_survives_its_corpus(void **state)
{
    const lf_fuzz_target_t *target = *state;
    lf_fuzz_t fuzz = lf_fuzz_open();
    lf_seeds_t inputs = {0};
    target->sow(&fuzz, &inputs);
    const size_t seed_count = inputs.count;
    assert_true(seed_count > 0);

    char *pattern = lf_format(LF_TEST_DATA "/fuzz/%s/*", target->name);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        lf_seed_file(&inputs, found.gl_pathv[i]);

    for (size_t i = 0; i < inputs.count; i++) {
        if (i >= seed_count)
            print_message("%s\n", found.gl_pathv[i - seed_count]);
        const lf_writer_t *input = &inputs.items[i];
        if (!target->run(&fuzz, lf_reader(input->bytes, input->size)) && i < seed_count)
            fail_msg("seed %zu is refused, so it leads a fuzzer nowhere", i);
    }
    globfree(&found);
    free(pattern);
    lf_seeds_free(&inputs);
    lf_fuzz_close(&fuzz);
}

int main(void)
{
    struct CMUnitTest tests[MAX_TARGETS];
    size_t count = 0;
    for (; lf_fuzz_targets[count]; count++)
        tests[count] = (struct CMUnitTest){lf_fuzz_targets[count]->name,
                                           takes_its_seeds_and_survives_its_corpus,
                                           .initial_state = lf_unconst(lf_fuzz_targets[count])};
    return _cmocka_run_group_tests("corpus", tests, count, NULL, NULL);
}

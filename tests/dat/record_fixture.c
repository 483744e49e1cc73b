#include "record_fixture.h"

#include "base/alloc.h"

int lf_record_fixture_setup(void **state)
{
    *state = lf_alloc(sizeof(lf_record_fixture_t));
    return 0;
}

int lf_record_fixture_teardown(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_free(&fixture->bytes);
    lf_arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

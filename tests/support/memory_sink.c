#include "support/memory_sink.h"

#include <stdio.h>

#include "support/test.h"

static bool collect(lf_sink_t *sink, const void *bytes, size_t size)
{
    lf_write_bytes(&LF_CONTAINER_OF(sink, lf_memory_sink_t, sink)->bytes, bytes, size);
    return true;
}

lf_memory_sink_t lf_memory_sink(void)
{
    return (lf_memory_sink_t){.sink = {collect}};
}

void lf_memory_sink_save(lf_memory_sink_t *memory, const char *path)
{
    FILE *file = fopen(path, "wbe");
    assert_non_null(file);
    assert_int_equal(fwrite(memory->bytes.bytes, 1, memory->bytes.size, file), memory->bytes.size);
    assert_int_equal(fclose(file), 0);
    lf_writer_free(&memory->bytes);
}

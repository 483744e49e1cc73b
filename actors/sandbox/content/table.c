#include "sandbox/content/table.h"

const void *lf_sb_table_find(const lf_sb_table_t *table, uint32_t id)
{
    for (size_t i = 0; i < table->count; i++) {
        const void *row = (const char *)table->rows + i * table->row_size;
        if (*(const uint32_t *)row == id)
            return row;
    }
    return NULL;
}

#include "demo/container.h"

#include "base/assert.h"
#include "dat/container_layout.h"
#include "dat/record.h"

enum {
    MINOR_VERSION = 6657,
    ENTRY_VERSION = 2,

    // Far from the retail files' 2072 and 982, so that a server's check of a client's DAT files
    // tells the two worlds apart. Raise it when a client could no longer play on an earlier demo
    // world.
    DEMO_ITERATION = 7101,
};

const lf_container_kind_t lf_container_portal = {"client_portal.dat", .block_size = 1024,
                                                 .data_set = 1, .engine_version = 110,
                                                 .iteration = DEMO_ITERATION};
const lf_container_kind_t lf_container_cell = {"client_cell_1.dat",  .block_size = 256,
                                               .data_set = 2,        .subset = 1,
                                               .engine_version = 22, .iteration = DEMO_ITERATION};
const lf_container_kind_t lf_container_language = {
    "client_local_English.dat", .block_size = 1024, .data_set = 3, .subset = 1,
    .engine_version = 110,      .iteration = 994};

typedef struct container {
    lf_writer_t file;
    uint32_t block_size;
} container_t;

// Appends a chain of blocks, and gives the offset of its first.
static uint32_t store(container_t *self, const void *bytes, size_t size)
{
    const size_t first = self->file.size;
    const size_t room = self->block_size - sizeof(uint32_t);
    size_t done = 0;
    do {
        const size_t part = LF_MIN(room, size - done);
        const size_t next = self->file.size + self->block_size;
        LF_ASSERT(next <= INT32_MAX); // The top bit of a link marks a free block.
        lf_write_u32(&self->file, done + part < size ? (uint32_t)next : 0);
        if (part)
            lf_write_bytes(&self->file, (const uint8_t *)bytes + done, part);
        lf_write_zeros(&self->file, room - part);
        done += part;
    } while (done < size);
    return (uint32_t)first;
}

// Stores the entries as a tree in which each child of the root holds up to `child_capacity`.
// They are shared evenly, so every leaf is at the same depth.
static uint32_t store_subtree(container_t *self, const lf_container_entry_t *entries, size_t count,
                              size_t child_capacity)
{
    lf_container_node_t node = {0};
    if (child_capacity == 0) {
        node.count = (uint32_t)count;
        memcpy(node.entries, entries, count * sizeof *entries);
        return store(self, &node, sizeof node);
    }

    node.count = (uint32_t)(count / (child_capacity + 1));
    const size_t below = count - node.count;
    for (uint32_t i = 0; i <= node.count; i++) {
        const size_t share = (below + i) / (node.count + 1);
        node.children[i] =
            store_subtree(self, entries, share, child_capacity / (LF_CONTAINER_NODE_ENTRIES + 1));
        entries += share;
        if (i < node.count)
            node.entries[i] = *entries++;
    }
    return store(self, &node, sizeof node);
}

static uint32_t store_directory(container_t *self, const lf_container_entry_t *entries,
                                size_t count)
{
    size_t child_capacity = 0;
    while (child_capacity * (LF_CONTAINER_NODE_ENTRIES + 1) + LF_CONTAINER_NODE_ENTRIES < count)
        child_capacity =
            child_capacity * (LF_CONTAINER_NODE_ENTRIES + 1) + LF_CONTAINER_NODE_ENTRIES;
    return store_subtree(self, entries, count, child_capacity);
}

static int compare_ids(const void *a, const void *b)
{
    const uint32_t left = ((const lf_container_entry_t *)a)->id;
    const uint32_t right = ((const lf_container_entry_t *)b)->id;
    return (left > right) - (left < right);
}

// An entry for each record and for the iteration record, in order of id.
static lf_container_entry_t *list_entries(const lf_map_t *records)
{
    lf_container_entry_t *entries = lf_alloc_array(records->count + 1, sizeof *entries);
    size_t count = 0;
    for (uint32_t i = 0; i < records->capacity; i++)
        if (records->slots[i].value)
            entries[count++].id = (uint32_t)records->slots[i].key;
    entries[count++].id = LF_DAT_ITERATION_ID;
    qsort(entries, count, sizeof *entries, compare_ids);
    return entries;
}

lf_writer_t lf_container_pack(const lf_container_kind_t *kind, const lf_map_t *records)
{
    container_t self = {.block_size = kind->block_size};
    lf_write_zeros(&self.file, LF_CONTAINER_FIRST_BLOCK_OFFSET);

    // The total, then one run of that many iterations that starts at 1.
    int32_t run[] = {kind->iteration, -kind->iteration, 1};
    const lf_writer_t iterations = {.bytes = (uint8_t *)run, .size = sizeof run};

    const size_t count = records->count + 1;
    lf_container_entry_t *entries = list_entries(records);
    for (lf_container_entry_t *entry = entries; entry < entries + count; entry++) {
        const lf_writer_t *record =
            entry->id == LF_DAT_ITERATION_ID ? &iterations : lf_map_get(records, entry->id);
        entry->version = ENTRY_VERSION;
        entry->offset = store(&self, record->bytes, record->size);
        entry->size = (uint32_t)record->size;
        entry->iteration = 1;
    }
    const uint32_t root = store_directory(&self, entries, count);
    free(entries);

    const lf_container_header_t header = {
        .magic = LF_CONTAINER_MAGIC,
        .block_size = kind->block_size,
        .file_size = (uint32_t)self.file.size,
        .data_set = kind->data_set,
        .subset = kind->subset,
        .root = root,
        .master_map = kind == &lf_container_portal && lf_map_get(records, LF_DAT_MASTER_MAP_ID)
                          ? LF_DAT_MASTER_MAP_ID
                          : 0,
        .engine_version = kind->engine_version,
        .guid = "landfall-demo",
        .minor_version = MINOR_VERSION,
    };
    memcpy(self.file.bytes + LF_CONTAINER_HEADER_OFFSET, &header, sizeof header);
    return self.file;
}

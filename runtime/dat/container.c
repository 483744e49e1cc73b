#include "dat/container.h"

#include <string.h>
#include <zlib.h>

#include "dat/container_layout.h"

enum {
    OLD_HEADER_OFFSET = 0x12C, // before June 2005
    MIN_BLOCK_BYTES = 16,
    MAX_BLOCK_BYTES = 1024 * 1024,
    ENTRY_COMPRESSED = 1,
};

#define FREE_BLOCK UINT32_C(0x80000000)

static const uint32_t data_sets[LF_DAT_FILE_COUNT] = {
    [LF_DAT_PORTAL] = 1, [LF_DAT_CELL] = 2, [LF_DAT_LANGUAGE] = 3, [LF_DAT_HIGHRES] = 1};

static uint32_t word_at(const lf_mapping_t *mapping, size_t offset)
{
    uint32_t word = 0;
    if (offset + sizeof word <= mapping->size)
        memcpy(&word, mapping->bytes + offset, sizeof word);
    return word;
}

// Copies the payload of a chain of blocks. Gives what is wrong with it, or NULL.
static const char *read_chain(const lf_container_t *self, uint32_t block, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const size_t part = LF_MIN(size - done, self->block_size - sizeof block);
        const size_t payload = (size_t)block + sizeof block;
        if (block < LF_CONTAINER_FIRST_BLOCK_OFFSET)
            return "its chain of blocks ends early";
        if (payload + part > self->mapping.size)
            return self->mapping.size < self->stated_size ? "the file is cut short; copy it again"
                                                          : "its chain of blocks leaves the file";
        block = word_at(&self->mapping, block);
        if (block & FREE_BLOCK)
            return "its chain of blocks meets a free block";
        memcpy((uint8_t *)bytes + done, self->mapping.bytes + payload, part);
        done += part;
    }
    return NULL;
}

// Where a node lies in the tree. Holding each node to the ids that its parent leaves for it keeps
// a damaged tree from showing any entry twice.
typedef struct branch {
    uint32_t offset;
    int depth;
    int64_t low, high; // inclusive
} branch_t;

static branch_t root_branch(const lf_container_t *self)
{
    return (branch_t){.offset = self->root, .depth = 1, .high = UINT32_MAX};
}

static branch_t child_branch(branch_t parent, const lf_container_node_t *node, uint32_t index)
{
    return (branch_t){
        .offset = node->children[index],
        .depth = parent.depth + 1,
        .low = index > 0 ? (int64_t)node->entries[index - 1].id + 1 : parent.low,
        .high = index < node->count ? (int64_t)node->entries[index].id - 1 : parent.high,
    };
}

static const char *node_fault(branch_t branch, const lf_container_node_t *node)
{
    if (branch.depth > LF_DAT_MAX_DIRECTORY_DEPTH)
        return "it is too deep";
    if (node->count > LF_CONTAINER_NODE_ENTRIES)
        return "a node has too many entries";
    int64_t low = branch.low;
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->entries[i].id < low || node->entries[i].id > branch.high)
            return "its ids are out of order";
        low = (int64_t)node->entries[i].id + 1;
    }
    return NULL;
}

static lf_status_t read_node(const lf_container_t *self, branch_t branch, lf_container_node_t *node,
                             lf_error_t *error)
{
    const char *fault = read_chain(self, branch.offset, node, sizeof *node);
    if (!fault)
        fault = node_fault(branch, node);
    if (fault)
        return lf_fail(error, LF_CORRUPT, "%s: the directory is damaged: %s", self->path, fault);
    return LF_OK;
}

static lf_status_t read_header(lf_container_t *self, lf_error_t *error)
{
    if (word_at(&self->mapping, OLD_HEADER_OFFSET) == LF_CONTAINER_MAGIC &&
        word_at(&self->mapping, LF_CONTAINER_HEADER_OFFSET) != LF_CONTAINER_MAGIC)
        return lf_fail(error, LF_UNSUPPORTED,
                       "%s is in the older format, from before June 2005; use later files",
                       self->path);
    if (self->mapping.size < LF_CONTAINER_FIRST_BLOCK_OFFSET ||
        word_at(&self->mapping, LF_CONTAINER_HEADER_OFFSET) != LF_CONTAINER_MAGIC)
        return lf_fail(error, LF_CORRUPT, "%s is not a DAT file; copy it from the game again",
                       self->path);

    lf_container_header_t header;
    memcpy(&header, self->mapping.bytes + LF_CONTAINER_HEADER_OFFSET, sizeof header);
    if (header.data_set != data_sets[self->file])
        return lf_fail(error, LF_CORRUPT, "%s holds data set %u, not %u; was it renamed?",
                       self->path, header.data_set, data_sets[self->file]);
    if (header.block_size < MIN_BLOCK_BYTES || header.block_size > MAX_BLOCK_BYTES)
        return lf_fail(error, LF_CORRUPT, "%s: the header is damaged: blocks of %u bytes",
                       self->path, header.block_size);
    self->block_size = header.block_size;
    self->stated_size = header.file_size;
    self->root = header.root;
    self->master_map = header.master_map;
    return LF_OK;
}

static lf_status_t finish_opening(lf_container_t self, const char *path, lf_container_t *container,
                                  lf_error_t *error)
{
    self.path = lf_strdup(path);
    const lf_status_t status = read_header(&self, error);
    if (status == LF_OK)
        *container = self;
    else
        lf_container_close(&self);
    return status;
}

lf_status_t lf_container_open(const char *path, lf_dat_file_t file, lf_container_t *container,
                              lf_error_t *error)
{
    lf_container_t self = {.file = file};
    const lf_status_t status = lf_mapping_open(path, &self.mapping, error);
    return status == LF_OK ? finish_opening(self, path, container, error) : status;
}

lf_status_t lf_container_adopt(lf_writer_t *bytes, const char *path, lf_dat_file_t file,
                               lf_container_t *container, lf_error_t *error)
{
    const lf_container_t self = {
        .file = file, .mapping = {bytes->bytes, bytes->size}, .on_heap = true};
    *bytes = (lf_writer_t){0};
    return finish_opening(self, path, container, error);
}

void lf_container_close(lf_container_t *container)
{
    if (!container->path)
        return;
    if (container->on_heap)
        free(lf_unconst(container->mapping.bytes));
    else
        lf_mapping_close(&container->mapping);
    free(container->path);
    container->path = NULL;
}

static lf_dat_entry_t entry_of(const lf_container_t *self, const lf_container_entry_t *stored)
{
    return (lf_dat_entry_t){self->file, stored->id, stored->offset, stored->size,
                            stored->flags & ENTRY_COMPRESSED};
}

// The place of the first entry whose id is at least `id`.
static uint32_t lower_bound(const lf_container_node_t *node, uint32_t id)
{
    uint32_t index = 0;
    while (index < node->count && node->entries[index].id < id)
        index++;
    return index;
}

lf_status_t lf_container_find(const lf_container_t *container, uint32_t id, lf_dat_entry_t *entry,
                              lf_error_t *error)
{
    for (branch_t branch = root_branch(container);;) {
        lf_container_node_t node;
        const lf_status_t status = read_node(container, branch, &node, error);
        if (status != LF_OK)
            return status;
        const uint32_t index = lower_bound(&node, id);
        if (index < node.count && node.entries[index].id == id) {
            *entry = entry_of(container, &node.entries[index]);
            return LF_OK;
        }
        if (!node.children[0])
            return lf_fail(error, LF_NOT_FOUND, "%s has no record 0x%08X", container->path, id);
        branch = child_branch(branch, &node, index);
    }
}

typedef struct walk {
    const lf_container_t *container;
    uint32_t first, last;
    lf_dat_visit_t *visit;
    void *context;
} walk_t;

static lf_status_t walk_branch(const walk_t *walk, branch_t branch, lf_error_t *error)
{
    lf_container_node_t node;
    lf_status_t status = read_node(walk->container, branch, &node, error);
    if (status != LF_OK)
        return status;
    for (uint32_t i = lower_bound(&node, walk->first); status == LF_OK; i++) {
        if (node.children[0])
            status = walk_branch(walk, child_branch(branch, &node, i), error);
        if (status != LF_OK || i == node.count || node.entries[i].id > walk->last)
            break;
        const lf_dat_entry_t entry = entry_of(walk->container, &node.entries[i]);
        status = walk->visit(walk->context, &entry, error);
    }
    return status;
}

lf_status_t lf_container_each(const lf_container_t *container, uint32_t first, uint32_t last,
                              lf_dat_visit_t *visit, void *context, lf_error_t *error)
{
    const walk_t walk = {container, first, last, visit, context};
    return walk_branch(&walk, root_branch(container), error);
}

lf_status_t lf_container_read(const lf_container_t *container, const lf_dat_entry_t *entry,
                              uint8_t **bytes_out, lf_error_t *error)
{
    if (entry->compressed)
        return lf_fail(error, LF_UNSUPPORTED, "%s: record 0x%08X is compressed, which is not read",
                       container->path, entry->id);
    if (entry->size > LF_DAT_MAX_RECORD_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "%s: record 0x%08X claims %u bytes; the limit is %d",
                       container->path, entry->id, entry->size, LF_DAT_MAX_RECORD_BYTES);

    uint8_t *bytes = lf_realloc_array(NULL, LF_MAX(entry->size, 1), 1);
    const char *fault = read_chain(container, entry->offset, bytes, entry->size);
    if (fault) {
        free(bytes);
        return lf_fail(error, LF_CORRUPT, "%s: record 0x%08X is damaged: %s", container->path,
                       entry->id, fault);
    }
    *bytes_out = bytes;
    return LF_OK;
}

uint32_t lf_container_checksum(const lf_container_t *container)
{
    uLong sum = crc32(0, container->mapping.bytes + LF_CONTAINER_HEADER_OFFSET,
                      LF_CONTAINER_FIRST_BLOCK_OFFSET - LF_CONTAINER_HEADER_OFFSET);
    lf_container_node_t root;
    if (read_node(container, root_branch(container), &root, NULL) == LF_OK)
        sum = crc32_z(sum, (const Bytef *)root.entries, root.count * sizeof *root.entries);
    return (uint32_t)sum;
}

#include "demo/pack.h"
#include "demo/rules/rules.h"

enum {
    GENERATOR_TABLE = 0x0E00000D,
};

void lf_empty_tables_build(lf_builder_t *builder)
{
    // Zeros are lists of nothing, in any layout.
    static const struct {
        uint32_t id, zeros;
    } tables[] = {
        {0x0E000007, 8},  // poses in chat
        {0x0E00001A, 4},  // classes that are out of use
        {0x0E00001D, 4},  // contracts
        {0x0E00001E, 2},  // taboo words
        {0x0E000020, 2},  // rules for names
        {0x39000001, 12}, // the interface's properties
    };
    for (size_t i = 0; i < LF_COUNT(tables); i++)
        lf_write_zeros(lf_builder_portal(builder, tables[i].id), tables[i].zeros);

    // A tree of nodes, each an empty name, an id and its children. The root must have two.
    lf_writer_t *tree = lf_builder_portal(builder, GENERATOR_TABLE);
    LF_PACK_U32(tree, 0, 0, 2);
    LF_PACK_U32(tree, 0, 0, 0);
    LF_PACK_U32(tree, 0, 0, 0);
}

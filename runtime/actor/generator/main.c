// Writes messages.h and messages.c for the envelope that it is linked with: a typed send and a
// handler's case for each member, and straight-line code for the flat ones (actor/encoding.h).
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "actor/encoding.h"
#include "base/array.h"

extern const ProtobufCMessageDescriptor LF_ENVELOPE;

typedef ProtobufCMessageDescriptor type_t;
typedef ProtobufCFieldDescriptor field_t;

enum {
    NAME_MAX_BYTES = 256,
    BYTES_IN_A_LINE = 16,
};

typedef struct name {
    char text[NAME_MAX_BYTES];
} name_t;

typedef struct scalar {
    const field_t *field;
    size_t owner;  // among the structs
    size_t offset; // in the bytes
} scalar_t;

typedef struct part {
    const type_t *type;
    const field_t *field; // of its owner, that points to it
    size_t owner;
} part_t;

// A flat message's envelope; empty for any other. The generated code calls its structs m0, m1 and
// so on.
typedef struct layout {
    LF_ARRAY(uint8_t) pattern; // its bytes when every value is zero
    LF_ARRAY(uint8_t) mask;    // the bits that no value changes
    size_t client_offset;
    LF_ARRAY(scalar_t) scalars;
    LF_ARRAY(part_t) structs;
} layout_t;

// "lf.SetPosition" as protobuf-c spells it in symbols: "lf__set_position".
static name_t symbol_of(const type_t *type)
{
    name_t name = {0};
    size_t length = 0;
    for (const char *at = type->name; *at && length + 2 < sizeof name.text; at++) {
        const bool begins_word =
            isupper(*at) && at > type->name && at[-1] != '.' && !isupper(at[-1]);
        if (*at == '.' || begins_word)
            name.text[length++] = '_';
        name.text[length++] = *at == '.' ? '_' : (char)tolower(*at);
    }
    return name;
}

static name_t in_capitals(const char *text)
{
    name_t name = {0};
    for (size_t i = 0; text[i] && i + 1 < sizeof name.text; i++)
        name.text[i] = (char)toupper(text[i]);
    return name;
}

static bool is_small_enum(const ProtobufCEnumDescriptor *type)
{
    return type->values[0].value >= 0 && type->values[type->n_values - 1].value < LF_VARINT_MORE;
}

// The bytes of a field's value, or 0 if it is no number or they vary.
static size_t scalar_size(const field_t *field)
{
    switch (field->type) {
    case PROTOBUF_C_TYPE_FIXED32:
    case PROTOBUF_C_TYPE_SFIXED32:
    case PROTOBUF_C_TYPE_FLOAT:
        return sizeof(uint32_t);
    case PROTOBUF_C_TYPE_FIXED64:
    case PROTOBUF_C_TYPE_SFIXED64:
    case PROTOBUF_C_TYPE_DOUBLE:
        return sizeof(uint64_t);
    case PROTOBUF_C_TYPE_BOOL:
        return 1;
    case PROTOBUF_C_TYPE_ENUM:
        return is_small_enum(field->descriptor) ? 1 : 0;
    default:
        return 0;
    }
}

static bool is_message(const field_t *field)
{
    return field->type == PROTOBUF_C_TYPE_MESSAGE;
}

static bool is_flat(const type_t *type)
{
    for (unsigned i = 0; i < type->n_fields; i++) {
        const field_t *field = &type->fields[i];
        if (field->label != PROTOBUF_C_LABEL_REQUIRED ||
            !(is_message(field) ? is_flat(field->descriptor) : scalar_size(field)))
            return false;
    }
    return true;
}

static size_t tag_of(const field_t *field)
{
    const size_t size = scalar_size(field);
    return field->id << 3 | (is_message(field)          ? PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED
                             : size == sizeof(uint32_t) ? PROTOBUF_C_WIRE_TYPE_32BIT
                             : size == sizeof(uint64_t) ? PROTOBUF_C_WIRE_TYPE_64BIT
                                                        : PROTOBUF_C_WIRE_TYPE_VARINT);
}

static size_t flat_size(const type_t *type);

// With its tag.
static size_t field_size(const field_t *field)
{
    const size_t tag_size = lf_varint_size(tag_of(field));
    if (!is_message(field))
        return tag_size + scalar_size(field);
    const size_t size = flat_size(field->descriptor);
    return tag_size + lf_varint_size(size) + size;
}

static size_t flat_size(const type_t *type)
{
    size_t size = 0;
    for (unsigned i = 0; i < type->n_fields; i++)
        size += field_size(&type->fields[i]);
    return size;
}

static void lay_out_byte(layout_t *layout, uint8_t pattern, uint8_t mask)
{
    LF_ARRAY_PUSH(&layout->pattern, pattern);
    LF_ARRAY_PUSH(&layout->mask, mask);
}

static void lay_out_constant(layout_t *layout, size_t value)
{
    uint8_t bytes[LF_VARINT_MAX_BYTES];
    const size_t size = lf_varint_put(bytes, value);
    for (size_t i = 0; i < size; i++)
        lay_out_byte(layout, bytes[i], UINT8_MAX);
}

static void lay_out_value(layout_t *layout, const field_t *field)
{
    const uint8_t mask = field->type == PROTOBUF_C_TYPE_BOOL   ? UINT8_MAX - 1
                         : field->type == PROTOBUF_C_TYPE_ENUM ? LF_VARINT_MORE
                                                               : 0;
    for (size_t i = 0; i < scalar_size(field); i++)
        lay_out_byte(layout, 0, mask);
}

static void lay_out_field(layout_t *layout, const field_t *field, size_t owner)
{
    lay_out_constant(layout, tag_of(field));
    if (!is_message(field)) {
        LF_ARRAY_PUSH(&layout->scalars, (scalar_t){field, owner, layout->pattern.count});
        lay_out_value(layout, field);
        return;
    }
    const type_t *type = field->descriptor;
    const size_t number = layout->structs.count;
    LF_ARRAY_PUSH(&layout->structs, (part_t){type, field, owner});
    lay_out_constant(layout, flat_size(type));
    for (unsigned i = 0; i < type->n_fields; i++)
        lay_out_field(layout, &type->fields[i], number);
}

static layout_t lay_out(const field_t *member)
{
    const field_t *client = &LF_ENVELOPE.fields[0];
    layout_t layout = {0};
    lay_out_constant(&layout, LF_TAG_ENVELOPE);
    lay_out_constant(&layout, field_size(client) + field_size(member));
    lay_out_constant(&layout, LF_TAG_CLIENT);
    layout.client_offset = layout.pattern.count;
    lay_out_value(&layout, client);
    lay_out_field(&layout, member, 0);
    return layout;
}

static void free_layout(layout_t *layout)
{
    LF_ARRAY_FREE(&layout->pattern);
    LF_ARRAY_FREE(&layout->mask);
    LF_ARRAY_FREE(&layout->scalars);
    LF_ARRAY_FREE(&layout->structs);
}

static void write_bytes(FILE *out, const char *name, const uint8_t *bytes, size_t size)
{
    fprintf(out, "    static const uint8_t %s[] = {", name);
    for (size_t i = 0; i < size; i++)
        fprintf(out, "%s%u,", i % BYTES_IN_A_LINE ? " " : "\n        ", bytes[i]);
    fputs("\n    };\n", out);
}

static void pack_scalar(FILE *out, const scalar_t *scalar)
{
    const field_t *field = scalar->field;
    if (field->type == PROTOBUF_C_TYPE_BOOL)
        fprintf(out, "    out[%zu] = lf_field_int(m%zu, %u) != 0;", scalar->offset, scalar->owner,
                field->offset);
    else if (field->type == PROTOBUF_C_TYPE_ENUM)
        fprintf(out, "    out[%zu] = lf_field_small_enum(m%zu, %u);", scalar->offset, scalar->owner,
                field->offset);
    else
        fprintf(out, "    memcpy(out + %zu, lf_field(m%zu, %u), %zu);", scalar->offset,
                scalar->owner, field->offset, scalar_size(field));
    fprintf(out, " // %s\n", field->name);
}

static void write_flat_send(FILE *out, const layout_t *layout)
{
    write_bytes(out, "pattern", layout->pattern.items, layout->pattern.count);
    fputs("    (void)m0;\n"
          "    uint8_t *out = lf_outbox_claim(actor, to, sizeof pattern);\n"
          "    memcpy(out, pattern, sizeof pattern);\n",
          out);
    fprintf(out, "    memcpy(out + %zu, &client, sizeof client);\n", layout->client_offset);
    for (size_t i = 1; i < layout->structs.count; i++) {
        const part_t *part = &layout->structs.items[i];
        fprintf(out, "    static const %s zero%zu;\n", part->type->c_name, i);
        fprintf(out,
                "    LF_UNUSED const void *m%zu = lf_field_pointer_or(m%zu, %u, &zero%zu); // %s\n",
                i, part->owner, part->field->offset, i, part->field->name);
    }
    LF_ARRAY_EACH (scalar_t, scalar, &layout->scalars)
        pack_scalar(out, scalar);
}

static void unpack_scalar(FILE *out, const scalar_t *scalar)
{
    const field_t *field = scalar->field;
    fprintf(out, "    lf_field_set(&out->m%zu, %u, ", scalar->owner, field->offset);
    if (scalar_size(field) == 1)
        fprintf(out, "&(int){in[%zu]}, sizeof(int));", scalar->offset);
    else
        fprintf(out, "in + %zu, %zu);", scalar->offset, scalar_size(field));
    fprintf(out, " // %s\n", field->name);
}

static void unpack_struct(FILE *out, const part_t *part, size_t number)
{
    fprintf(out, "    out->m%zu.base = (ProtobufCMessage){.descriptor = &%s__descriptor};\n",
            number, symbol_of(part->type).text);
    if (number)
        fprintf(out,
                "    lf_field_set(&out->m%zu, %u, &(void *){&out->m%zu}, sizeof(void *)); // %s\n",
                part->owner, part->field->offset, number, part->field->name);
}

static void write_flat_take(FILE *out, const layout_t *layout)
{
    write_bytes(out, "pattern", layout->pattern.items, layout->pattern.count);
    write_bytes(out, "mask", layout->mask.items, layout->mask.count);
    fprintf(out,
            "    const uint8_t *in = lf_cursor_take(cursor, pattern, mask, sizeof pattern);\n"
            "    if (!in)\n        return false;\n"
            "    memcpy(&out->client, in + %zu, sizeof out->client);\n",
            layout->client_offset);
    for (size_t i = 0; i < layout->structs.count; i++)
        unpack_struct(out, &layout->structs.items[i], i);
    LF_ARRAY_EACH (scalar_t, scalar, &layout->scalars)
        unpack_scalar(out, scalar);
    fputs("    return true;\n", out);
}

// PACKAGE_take_MEMBER and the struct that it fills. For a type that is not flat it takes nothing.
static void write_take(FILE *out, const field_t *member, const layout_t *layout)
{
    const char *package = LF_ENVELOPE.package_name;
    fprintf(out, "struct %s_taken_%s {\n    uint32_t client;\n    %s m0;\n", package, member->name,
            ((const type_t *)member->descriptor)->c_name);
    for (size_t i = 1; i < layout->structs.count; i++)
        fprintf(out, "    %s m%zu;\n", layout->structs.items[i].type->c_name, i);
    fprintf(out,
            "};\n\nLF_ALWAYS_INLINE bool %s_take_%s(lf_cursor_t *cursor,\n"
            "    struct %s_taken_%s *out)\n{\n",
            package, member->name, package, member->name);
    if (layout->structs.count)
        write_flat_take(out, layout);
    else
        fputs("    (void)cursor;\n    (void)out;\n    return false;\n", out);
    fputs("}\n", out);
}

static void write_send(FILE *out, const field_t *member, const layout_t *layout)
{
    fprintf(out,
            "static inline void %s_send_%s(lf_actor_t *actor, lf_address_t to, uint32_t client,\n"
            "    const %s *m0)\n{\n",
            LF_ENVELOPE.package_name, member->name, ((const type_t *)member->descriptor)->c_name);
    if (layout->structs.count)
        write_flat_send(out, layout);
    else
        fprintf(out, "    lf_outbox_pack(actor, to, client, %u, m0);\n", member->id);
    fputs("}\n\n", out);
}

static void declare_member(FILE *out, const char *package, const field_t *member)
{
    const type_t *type = member->descriptor;
    fprintf(out, "\n#define %s_TYPE_%s %u\n\n", in_capitals(package).text, member->name,
            member->id);
    fprintf(out,
            "static inline const %s *%s_as_%s(const lf_message_t *message)\n"
            "{\n    return message->type == %u ? message->body : NULL;\n}\n\n",
            type->c_name, package, member->name, member->id);
    layout_t layout = is_flat(type) ? lay_out(member) : (layout_t){0};
    write_send(out, member, &layout);
    write_take(out, member, &layout);
    free_layout(&layout);
}

// The members of the envelope's oneof follow the client's id.
#define EACH_MEMBER(member, envelope)                                                              \
    for (const field_t *(member) = (envelope)->fields + 1;                                         \
         (member) < (envelope)->fields + (envelope)->n_fields; (member)++)

static void write_header(FILE *out, const type_t *envelope)
{
    const char *package = envelope->package_name;
    const name_t capitals = in_capitals(package);
    fprintf(out,
            "// Generated from %s. Do not edit.\n#pragma once\n\n"
            "#include \"actor/encoding.h\"\n#include \"envelope.pb-c.h\"\n\n"
            "extern const lf_schema_t %s_schema;\n\n"
            "#define %s_ON(member, handler) \\\n"
            "    LF_HANDLE(%s_TYPE_##member, %s_taken_##member, %s_take_##member, handler)\n",
            envelope->name, package, capitals.text, capitals.text, package, package);
    EACH_MEMBER (member, envelope)
        declare_member(out, package, member);
}

static void write_source(FILE *out, const type_t *envelope)
{
    const char *package = envelope->package_name;
    fprintf(out, "// Generated from %s. Do not edit.\n#include \"messages.h\"\n\n", envelope->name);
    fputs("union taken {\n", out);
    EACH_MEMBER (member, envelope)
        fprintf(out, "    struct %s_taken_%s m%u;\n", package, member->name, member->id);
    fputs("};\n\n", out);
    EACH_MEMBER (member, envelope)
        fprintf(out,
                "static const void *take_%s(lf_cursor_t *cursor, void *memory)\n{\n"
                "    struct %s_taken_%s *out = memory;\n"
                "    return %s_take_%s(cursor, out) ? &out->m0 : NULL;\n}\n\n",
                member->name, package, member->name, package, member->name);
    fputs("static const lf_body_type_t types[] = {\n", out);
    EACH_MEMBER (member, envelope)
        fprintf(out, "    [%u] = {&%s__descriptor, take_%s},\n", member->id,
                symbol_of(member->descriptor).text, member->name);
    fprintf(out,
            "};\n\nconst lf_schema_t %s_schema = {\n"
            "    types, sizeof types / sizeof *types, sizeof(union taken),\n};\n",
            package);
}

static bool is_envelope(const type_t *type)
{
    if (type->n_fields < 2 || type->fields[0].label != PROTOBUF_C_LABEL_REQUIRED ||
        tag_of(&type->fields[0]) != LF_TAG_CLIENT)
        return false;
    EACH_MEMBER (member, type) {
        if (!is_message(member) || !(member->flags & PROTOBUF_C_FIELD_FLAG_ONEOF))
            return false;
    }
    return true;
}

static bool write_file(const char *path, void (*write)(FILE *, const type_t *))
{
    FILE *out = fopen(path, "w");
    if (out) {
        write(out, &LF_ENVELOPE);
        const bool failed = ferror(out);
        if (fclose(out) == 0 && !failed)
            return true;
    }
    perror(path);
    return false;
}

int main(void)
{
    if (!is_envelope(&LF_ENVELOPE)) {
        fprintf(stderr, "%s must be 'required fixed32 client = 1' and a oneof of messages\n",
                LF_ENVELOPE.name);
        return EXIT_FAILURE;
    }
    const bool written =
        write_file("messages.h", write_header) && write_file("messages.c", write_source);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Writes messages.h and messages.c for the envelope that it is linked with: a typed send and a
// handler's case for each member, and straight-line code for the flat ones (actor/encoding.h).
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "actor/encoding.h"

extern const ProtobufCMessageDescriptor LF_ENVELOPE;

typedef ProtobufCMessageDescriptor type_t;
typedef ProtobufCFieldDescriptor field_t;

enum {
    NAME_MAX_BYTES = 256,
};

typedef struct name {
    char text[NAME_MAX_BYTES];
} name_t;

// A walk through a flat message. Its structs are numbered in the order met: m0, m1 and so on.
typedef struct walk {
    FILE *out;
    size_t offset; // in the bytes
    unsigned structs;
} walk_t;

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

static void pack_constant(walk_t *walk, size_t value)
{
    uint8_t bytes[LF_VARINT_MAX_BYTES];
    const size_t size = lf_varint_put(bytes, value);
    for (size_t i = 0; i < size; i++)
        fprintf(walk->out, "    out[%zu] = 0x%02X;\n", walk->offset++, bytes[i]);
}

static void pack_scalar(walk_t *walk, const field_t *field, unsigned owner)
{
    if (field->type == PROTOBUF_C_TYPE_BOOL)
        fprintf(walk->out, "    out[%zu] = lf_field_int(m%u, %u) != 0;", walk->offset, owner,
                field->offset);
    else if (field->type == PROTOBUF_C_TYPE_ENUM)
        fprintf(walk->out, "    out[%zu] = lf_field_small_enum(m%u, %u);", walk->offset, owner,
                field->offset);
    else
        fprintf(walk->out, "    memcpy(out + %zu, lf_field(m%u, %u), %zu);", walk->offset, owner,
                field->offset, scalar_size(field));
    fprintf(walk->out, " // %s\n", field->name);
    walk->offset += scalar_size(field);
}

static void pack_fields(walk_t *walk, const type_t *type)
{
    const unsigned owner = walk->structs++;
    for (unsigned i = 0; i < type->n_fields; i++) {
        const field_t *field = &type->fields[i];
        pack_constant(walk, tag_of(field));
        if (!is_message(field)) {
            pack_scalar(walk, field, owner);
            continue;
        }
        const type_t *nested = field->descriptor;
        const unsigned number = walk->structs;
        pack_constant(walk, flat_size(nested));
        fprintf(walk->out,
                "    static const %s zero%u;\n"
                "    const void *m%u = lf_field_pointer(m%u, %u); // %s\n"
                "    m%u = m%u ? m%u : &zero%u;\n",
                nested->c_name, number, number, owner, field->offset, field->name, number, number,
                number, number);
        pack_fields(walk, nested);
    }
}

static void write_flat_send(FILE *out, const field_t *member)
{
    const size_t envelope_size = LF_FIXED32_FIELD_BYTES + field_size(member);
    fprintf(out, "    (void)m0;\n    uint8_t *out = lf_outbox_claim(actor, to, %zu);\n",
            1 + lf_varint_size(envelope_size) + envelope_size);
    walk_t walk = {.out = out};
    pack_constant(&walk, LF_TAG_ENVELOPE);
    pack_constant(&walk, envelope_size);
    pack_constant(&walk, LF_TAG_CLIENT);
    fprintf(out, "    memcpy(out + %zu, &client, sizeof client);\n", walk.offset);
    walk.offset += sizeof(uint32_t);
    pack_constant(&walk, tag_of(member));
    pack_constant(&walk, flat_size(member->descriptor));
    pack_fields(&walk, member->descriptor);
}

static void check_constant(walk_t *walk, size_t value)
{
    uint8_t bytes[LF_VARINT_MAX_BYTES];
    const size_t size = lf_varint_put(bytes, value);
    for (size_t i = 0; i < size; i++)
        fprintf(walk->out, "    if (in[%zu] != 0x%02X) return false;\n", walk->offset++, bytes[i]);
}

static void unpack_scalar(walk_t *walk, const field_t *field, unsigned owner)
{
    if (scalar_size(field) == 1)
        fprintf(walk->out,
                "    if (in[%zu] > %d) return false;\n"
                "    lf_field_set(&out->m%u, %u, &(int){in[%zu]}, sizeof(int));",
                walk->offset, field->type == PROTOBUF_C_TYPE_BOOL ? 1 : LF_VARINT_MORE - 1, owner,
                field->offset, walk->offset);
    else
        fprintf(walk->out, "    lf_field_set(&out->m%u, %u, in + %zu, %zu);", owner, field->offset,
                walk->offset, scalar_size(field));
    fprintf(walk->out, " // %s\n", field->name);
    walk->offset += scalar_size(field);
}

static void unpack_fields(walk_t *walk, const type_t *type)
{
    const unsigned owner = walk->structs++;
    fprintf(walk->out, "    out->m%u.base = (ProtobufCMessage){.descriptor = &%s__descriptor};\n",
            owner, symbol_of(type).text);
    for (unsigned i = 0; i < type->n_fields; i++) {
        const field_t *field = &type->fields[i];
        check_constant(walk, tag_of(field));
        if (!is_message(field)) {
            unpack_scalar(walk, field, owner);
            continue;
        }
        check_constant(walk, flat_size(field->descriptor));
        fprintf(walk->out,
                "    lf_field_set(&out->m%u, %u, &(void *){&out->m%u}, sizeof(void *)); // %s\n",
                owner, field->offset, walk->structs, field->name);
        unpack_fields(walk, field->descriptor);
    }
}

static void declare_structs(walk_t *walk, const type_t *type)
{
    fprintf(walk->out, "    %s m%u;\n", type->c_name, walk->structs++);
    for (unsigned i = 0; i < type->n_fields; i++) {
        if (is_message(&type->fields[i]))
            declare_structs(walk, type->fields[i].descriptor);
    }
}

static void write_flat_unpack(FILE *out, const field_t *member)
{
    fprintf(out, "struct flat_%s {\n", member->name);
    declare_structs(&(walk_t){.out = out}, member->descriptor);
    fprintf(out,
            "};\n\nstatic bool unpack_%s(const uint8_t *restrict in, size_t size, void *memory)\n"
            "{\n    struct flat_%s *out = memory;\n    (void)in;\n"
            "    if (size != %zu) return false;\n",
            member->name, member->name, flat_size(member->descriptor));
    unpack_fields(&(walk_t){.out = out}, member->descriptor);
    fputs("    return true;\n}\n\n", out);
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
    fprintf(out,
            "static inline void %s_send_%s(lf_actor_t *actor, lf_address_t to, uint32_t client,\n"
            "    const %s *m0)\n{\n",
            package, member->name, type->c_name);
    if (is_flat(type))
        write_flat_send(out, member);
    else
        fprintf(out, "    lf_outbox_pack(actor, to, client, %u, m0);\n", member->id);
    fputs("}\n", out);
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
            "    case %s_TYPE_##member: \\\n"
            "        handler(self, message->client, %s_as_##member(message)); \\\n"
            "        return true\n",
            envelope->name, package, capitals.text, capitals.text, package);
    EACH_MEMBER (member, envelope)
        declare_member(out, package, member);
}

static void write_source(FILE *out, const type_t *envelope)
{
    fprintf(out, "// Generated from %s. Do not edit.\n#include \"messages.h\"\n\n", envelope->name);
    EACH_MEMBER (member, envelope) {
        if (is_flat(member->descriptor))
            write_flat_unpack(out, member);
    }
    fputs("union flat_memory {\n    char none;\n", out);
    EACH_MEMBER (member, envelope) {
        if (is_flat(member->descriptor))
            fprintf(out, "    struct flat_%s m%u;\n", member->name, member->id);
    }
    fputs("};\n\nstatic const lf_body_type_t types[] = {\n", out);
    EACH_MEMBER (member, envelope) {
        const bool flat = is_flat(member->descriptor);
        fprintf(out, "    [%u] = {&%s__descriptor, %s%s},\n", member->id,
                symbol_of(member->descriptor).text, flat ? "unpack_" : "NULL",
                flat ? member->name : "");
    }
    fprintf(out,
            "};\n\nconst lf_schema_t %s_schema = {\n"
            "    types, sizeof types / sizeof *types, sizeof(union flat_memory),\n};\n",
            envelope->package_name);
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

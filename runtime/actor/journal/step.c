#include "actor/journal/step.h"

#include <zlib.h>

// Where the next envelope for that actor will begin in its outbox.
static size_t outbox_end(const lf_actor_t *actor, const lf_actor_t *receiver)
{
    const lf_outbox_t *outbox = &actor->outboxes[receiver->address.id];
    return outbox->messages ? (size_t)(outbox->at - outbox->bytes) : LF_FIXED32_FIELD_BYTES;
}

static void digest_envelope(const lf_journal_roles_t *roles, uint8_t receiver,
                            const lf_envelope_t *envelope, lf_output_t *output)
{
    const lf_check_t check = roles->rules->check(receiver, envelope->type);
    if (check == LF_CHECK_NOTHING)
        return;
    const uint32_t head[] = {receiver, envelope->client, envelope->type};
    output->digest = (uint32_t)crc32(output->digest, (const uint8_t *)head, sizeof head);
    if (check == LF_CHECK_BODY)
        output->digest = (uint32_t)crc32(output->digest, envelope->body, envelope->size);
    if (!output->first_type)
        output->first_type = envelope->type;
}

// An intercepted actor's outboxes are posted only between its turns, so a step's output is still
// in them, and sending costs nothing more.
lf_output_t lf_step_take(const lf_journal_roles_t *roles, uint8_t role, const lf_message_t *message)
{
    lf_actor_t *actor = roles->actors[role];
    const uint8_t role_count = roles->rules->role_count;
    size_t starts[LF_ROLES_MAX];
    for (uint8_t to = 0; to < role_count; to++)
        starts[to] = outbox_end(actor, roles->actors[to]);

    if (message) {
        lf_actor_handle(actor, message);
    } else {
        actor->timers.fired_ns = lf_actor_now(actor); // It orders timers, so it must be on record.
        lf_timers_fire_first(&actor->timers);
    }

    lf_output_t output = {0};
    for (uint8_t to = 0; to < role_count; to++) {
        const uint8_t *frame = actor->outboxes[roles->actors[to]->address.id].bytes;
        for (size_t at = starts[to]; at < outbox_end(actor, roles->actors[to]);) {
            const lf_envelope_t envelope = lf_envelope_read(frame + at);
            digest_envelope(roles, to, &envelope, &output);
            at = envelope.body + envelope.size - frame;
        }
    }
    return output;
}

lf_supply_t lf_step_describe(const lf_journal_roles_t *roles, uint8_t role,
                             const lf_message_t *message, lf_writer_t *scratch, lf_step_t *step)
{
    const lf_journal_rules_t *rules = roles->rules;
    uint8_t sender = 0;
    while (sender < rules->role_count && roles->actors[sender]->address.id != message->sender.id)
        sender++;
    const lf_supply_t supply =
        sender < rules->role_count ? rules->supply(sender, role, message->type) : LF_SUPPLY_FREE;
    LF_ASSERT(supply != LF_SUPPLY_NONE);

    *step = (lf_step_t){
        .receiver = role, .sender = sender, .type = message->type, .client = message->client};
    const ProtobufCMessage *excerpt = rules->excerpt(message, supply);
    if (excerpt) {
        scratch->size = 0;
        uint8_t *bytes = lf_write_zeros(scratch, protobuf_c_message_get_packed_size(excerpt));
        step->size = protobuf_c_message_pack(excerpt, bytes);
        step->bytes = bytes;
    }
    return supply;
}

// A game model as bytes, for a viewer that comes late. They are no stored format: only the release
// that wrote them reads them. Equal models give equal bytes.
#pragma once

#include "base/writer.h"
#include "model/model.h"
#include "model/pack_order.h"

enum {
    LF_SNAPSHOT_MAX_BYTES = 15 << 20, // of a model's, so that they fit in a message
};

// Whether it is one of those from which a viewer keeps its scene, model and roster, and so one that
// follows a snapshot.
bool lf_is_viewed(const lf_message_t *message);

// Whether a viewer may ask for the verb though it does not have the controls.
static inline bool lf_verb_only_looks(const char *verb)
{
    return strcmp(verb, "appraise") == 0 || strcmp(verb, "allegiance") == 0;
}

void lf_snapshot_write_model(const lf_game_model_t *model, lf_writer_t *writer);

// Replaces all that the model knows, but for which objects there are: the bytes fill in those that
// it has, and any other is passed over. False if they are malformed, which leaves the model sound,
// but of no use.
bool lf_snapshot_read_model(lf_game_model_t *model, ProtobufCBinaryData bytes);

void lf_snapshot_write_pack_order(const lf_pack_order_t *order, lf_writer_t *writer);
bool lf_snapshot_read_pack_order(lf_pack_order_t *order, ProtobufCBinaryData bytes);

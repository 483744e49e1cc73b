// The features' verbs and events as JSON, for the control socket's rpc.methods and rpc.events.
#pragma once

#include "pilot/feature.h"

// [{name, parameters: [{name, type, ...}], takes_time, needs_client, help}]
json_t *lf_catalogue_methods(const lf_feature_t *const *features);

// [{name, fields}]
json_t *lf_catalogue_events(const lf_feature_t *const *features);

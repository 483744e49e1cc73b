// Asking first. A verb that can cost the player an item has a `caution`. When the user calls it
// from the window, by a panel, a key or a typed line, the window is sent a question in place of the
// deed.
#pragma once

#include "pilot/verb.h"

enum {
    LF_VALUABLE_PYREALS = 500,
};

// A caution's `why` for a verb whose first argument is the item that it parts with.
const char *lf_caution_if_precious(const lf_call_t *call);

// True if the user has been asked, and so the call is not to be made.
bool lf_caution_ask(lf_call_t *call);

// The demo world as a folder of files, for a server to use.
#pragma once

#include "base/error.h"

// Makes the folder, and writes the portal, cell and language files into it. If it holds one of
// those already, and with other bytes, nothing is written: that may be the retail game's.
lf_status_t lf_demo_publish(const char *folder, lf_error_t *error);

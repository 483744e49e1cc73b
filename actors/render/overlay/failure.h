// The screen that says why a run has failed. It needs nothing of the run.
#pragma once

#include "render/overlay/canvas.h"

// Covers the whole canvas. The hint is one short line under the reason.
void lf_failure_draw(lf_canvas_t *canvas, const char *reason, const char *hint);

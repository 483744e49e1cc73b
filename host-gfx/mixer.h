// The audio device, through SDL_mixer. A process has one. It is opened when sound first asks for
// it, on a thread of its own, so that a sound server that does not answer holds up no frame. If it
// cannot be opened, one line says so, and the window is silent.
#pragma once

#include "render/sound/speakers.h"

// For the window's thread, once SDL has been started.
extern const lf_speakers_t lf_mixer;

// Once no voice plays and nothing is being decoded. A device that is still opening is left to the
// end of the process, so SDL_Quit() must not follow.
void lf_mixer_close(void);

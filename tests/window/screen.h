// An X server of the tests' own, and the windows that they open on it.
#pragma once

#include "dat/image.h"
#include "support/runs.h"

// A cmocka group's setup and teardown. In between, DISPLAY names that server.
int lf_screen_setup(void **state);
int lf_screen_teardown(void **state);

// Makes the folder the home of what starts next, so that it finds no servers or DAT files.
void lf_move_in(void *home);

// Software rendering is slow, so frames are few, the window is small and its world near.
#define LF_FEW_FRAMES "--fps", "15"
#define LF_WINDOW(...)                                                                             \
    LF_ARGS(LF_GFX, LF_FEW_FRAMES, "--size", "320x180", "--radius", "2", __VA_ARGS__)

// Fails unless the program prints a line with these words.
void lf_await_line(lf_process_t *process, const char *words);

// Real key events. With no window manager, a new window takes the keyboard by itself.
#define LF_KEYS(...) lf_run_ok(LF_ARGS("xdotool", __VA_ARGS__))

void lf_run_ok(const char *const *arguments);

// A part of a picture, in hundredths of its width and height from the top left.
typedef struct lf_patch {
    uint32_t left, top, right, bottom;
} lf_patch_t;

#define LF_EVERYWHERE ((lf_patch_t){0, 0, 100, 100})

typedef bool lf_pixel_test_t(lf_rgba_t pixel);
bool lf_is_tunic(lf_rgba_t pixel); // the human's own blue
bool lf_is_sky(lf_rgba_t pixel);

// The share of the pixels in a part of an image, or of a PNG file, that pass a test.
double lf_share_in(const lf_image_t *image, lf_patch_t patch, lf_pixel_test_t *test);
double lf_share_of(const char *path, lf_patch_t patch, lf_pixel_test_t *test);

// Waits until that share, in a part of the screen as it is now, is from `least` to `most`.
#define lf_await_pixels(...) lf_check_pixels(__VA_ARGS__, __LINE__)
void lf_check_pixels(lf_patch_t patch, lf_pixel_test_t *test, double least, double most, int line);

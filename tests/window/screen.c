#include "screen.h"

#include <X11/XWDFile.h>
#include <arpa/inet.h>
#include <signal.h>
#include <stb_image.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

enum {
    LOOK_EVERY_US = 20000,
    MOST_LOOKS = 3000,
};

// cmocka would hand a group's state to each test in place of its own.
static lf_process_t server;
static void *folder; // where it keeps its pixels

int lf_screen_setup(LF_UNUSED void **state)
{
    lf_scratch_setup(&folder);
    server = lf_process_start(LF_ARGS("Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24",
                                      "-nolisten", "tcp", "-noreset", "-fbdir", folder));
    char display[16] = ":";
    assert_non_null(fgets(display + 1, sizeof display - 1, server.output));
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    setenv("XDG_CONFIG_HOME", lf_scratch_path(folder, "config"), 1); // The options panel writes.
    setenv("SDL_AUDIODRIVER", "dummy", 1);                           // and not the user's speakers
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" LF_TEST_DATA "/no-bus", 1); // nor keyring
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    return 0;
}

int lf_screen_teardown(LF_UNUSED void **state)
{
    kill(server.pid, SIGTERM);
    lf_process_wait(&server);
    lf_process_free(&server);
    return lf_scratch_teardown(&folder);
}

void lf_move_in(void *home)
{
    static const char *const others[] = {"OPENAC_DAT_DIR", "HOLTBURGER_DATS", "AC_DATA_DIR",
                                         "WINEPREFIX", "LANDFALL_PASSWORD"};
    for (size_t i = 0; i < LF_COUNT(others); i++)
        unsetenv(others[i]);
    setenv("HOME", home, true);
    setenv("XDG_CONFIG_HOME", home, true);
}

void lf_await_line(lf_process_t *process, const char *words)
{
    char line[256];
    while (fgets(line, sizeof line, process->output)) {
        if (strstr(line, words))
            return;
    }
    lf_process_wait(process);
    fail_msg("it never printed '%s', but ended with: %s", words, process->err);
}

void lf_run_ok(const char *const *arguments)
{
    lf_process_t process = lf_process_run(arguments);
    assert_exit_code(&process, 0);
    lf_process_free(&process);
}

bool lf_is_tunic(lf_rgba_t pixel)
{
    return pixel.b > 2 * pixel.r && pixel.b > pixel.g + 20;
}

bool lf_is_sky(lf_rgba_t pixel)
{
    return pixel.b > 170 && pixel.b >= pixel.r;
}

double lf_share_in(const lf_image_t *image, lf_patch_t patch, lf_pixel_test_t *test)
{
    const uint32_t width = image->width, height = image->height;
    double passed = 0, all = 0;
    for (uint32_t y = height * patch.top / 100; y < height * patch.bottom / 100; y++) {
        for (uint32_t x = width * patch.left / 100; x < width * patch.right / 100; x++, all++)
            passed += test(image->pixels[y * width + x]);
    }
    return passed / all;
}

double lf_share_of(const char *path, lf_patch_t patch, lf_pixel_test_t *test)
{
    int width, height;
    lf_rgba_t *pixels = (lf_rgba_t *)stbi_load(path, &width, &height, NULL, 4);
    assert_non_null(pixels);
    const double share = lf_share_in(&(lf_image_t){width, height, pixels}, patch, test);
    stbi_image_free(pixels);
    return share;
}

static double share_on_screen(const char *path, lf_patch_t patch, lf_pixel_test_t *test)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    const XWDFileHeader *header = (const void *)file.bytes;
    const uint8_t *bgra =
        file.bytes + ntohl(header->header_size) + ntohl(header->ncolors) * sz_XWDColor;
    lf_image_t image = {ntohl(header->pixmap_width), ntohl(header->pixmap_height), NULL};
    image.pixels = lf_alloc_array(image.width * image.height, sizeof *image.pixels);
    for (uint32_t i = 0; i < image.width * image.height; i++, bgra += 4)
        image.pixels[i] = (lf_rgba_t){bgra[2], bgra[1], bgra[0], UINT8_MAX};
    const double share = lf_share_in(&image, patch, test);
    free(image.pixels);
    lf_mapping_close(&file);
    return share;
}

void lf_check_pixels(lf_patch_t patch, lf_pixel_test_t *test, double least, double most, int line)
{
    const char *path = lf_scratch_path(folder, "Xvfb_screen0");
    double share = 0;
    for (int looks = 0; looks < MOST_LOOKS; looks++, usleep(LOOK_EVERY_US)) {
        share = share_on_screen(path, patch, test);
        if (share >= least && share <= most)
            return;
    }
    fail_msg("line %d: the share of such pixels stays %g, not %g to %g", line, share, least, most);
}

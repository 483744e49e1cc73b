// The audio device: what reaches it, and one that is absent or does not answer.
#include <SDL.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "host-gfx/mixer.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/test.h"

#define AWAIT(condition)                                                                           \
    for (int looks = 0; !(condition); looks++, usleep(1000))                                       \
    assert_true(looks < 60000)

static const char *play_to_file(void *folder)
{
    const char *path = lf_scratch_path(folder, "heard.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    return path;
}

static size_t count_frames(const char *path, int left, int right)
{
    lf_mapping_t file;
    lf_error_t error;
    assert_ok(lf_mapping_open(path, &file, &error), &error);
    const int16_t *frames = (const void *)file.bytes;
    size_t count = 0;
    for (size_t i = 0; i < file.size / 4; i++)
        count += frames[2 * i] == left && frames[2 * i + 1] == right;
    lf_mapping_close(&file);
    return count;
}

static void each_ear_gets_its_gain_down_to_the_faintest(void **state)
{
    enum {
        FRAMES = 1500,
        LAST = LF_SOUND_VOICES - 1,
    };
    int16_t frames[2 * FRAMES];
    for (size_t i = 0; i < LF_COUNT(frames); i++)
        frames[i] = 16000;
    const char *path = play_to_file(*state);
    AWAIT(lf_mixer.is_open(NULL));
    const lf_ears_t ears[] = {{1, 0.25f}, {0.00056f, 0.00316f}}; // -65 and -50 dB
    for (size_t i = 0; i < LF_COUNT(ears); i++) {
        lf_mixer.play(NULL, LAST, &(lf_samples_t){frames, FRAMES}, ears[i]);
        AWAIT(!lf_mixer.is_playing(NULL, LAST));
    }
    lf_mixer_close();
    assert_int_equal(count_frames(path, 16000, 4000), FRAMES);
    assert_int_equal(count_frames(path, 8, 50), FRAMES);
}

// Opening a pipe blocks until someone reads it.
static void a_device_that_does_not_answer_holds_nothing_up(void **state)
{
    const char *path = play_to_file(*state);
    assert_int_equal(mkfifo(path, 0600), 0);
    for (int frame = 0; frame < 50; frame++, usleep(1000))
        assert_false(lf_mixer.is_open(NULL));
    lf_mixer_close();

    const int reader = open(path, O_RDWR | O_CLOEXEC);
    assert_true(reader >= 0 && fcntl(reader, F_SETPIPE_SZ, 1 << 20) > 0);
    AWAIT(lf_mixer.is_open(NULL));
    lf_mixer_close();
    close(reader);
}

static void with_no_device_one_line_is_said_and_none_by_alsa(void **state)
{
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no_such_card", 1);
    const char *path = lf_scratch_path(*state, "stderr");
    const int own = dup(STDERR_FILENO), file = open(path, O_CREAT | O_WRONLY | O_CLOEXEC, 0600);
    assert_true(own >= 0 && file >= 0);
    dup2(file, STDERR_FILENO);
    bool opened = false;
    char *text = NULL;
    lf_error_t error;
    for (int looks = 0, since = 0; looks < 60000 && since < 20; looks++, usleep(1000)) {
        opened |= lf_mixer.is_open(NULL);
        free(text);
        text = NULL;
        since += lf_file_read_text(path, 1 << 16, &text, &error) == LF_OK && strstr(text, "sound:");
    }
    dup2(own, STDERR_FILENO);
    close(own);
    close(file);
    lf_mixer_close();
    assert_false(opened);
    assert_contains(text, "There is no sound: no audio device could be opened (");
    assert_int_equal(lf_count_lines(text), 1);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(each_ear_gets_its_gain_down_to_the_faintest),
        lf_scratch_test(a_device_that_does_not_answer_holds_nothing_up),
        lf_scratch_test(with_no_device_one_line_is_said_and_none_by_alsa),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

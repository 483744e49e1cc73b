#include "bus.h"

#include <gio/gio.h>
#include <signal.h>

#include "base/alloc.h"
#include "support/scratch.h"
#include "support/test.h"

lf_bus_t lf_bus_start(void *folder)
{
    char *config = lf_format("<busconfig><listen>unix:path=%s</listen><policy context='default'>"
                             "<allow send_destination='*'/><allow receive_sender='*'/>"
                             "<allow own='*'/></policy></busconfig>",
                             lf_scratch_path(folder, "bus"));
    lf_bus_t bus = {lf_process_start(LF_ARGS("dbus-daemon", "--print-address", "--config-file",
                                             lf_scratch_text(folder, "bus.conf", config))),
                    {0}};
    free(config);
    char address[512];
    assert_int_equal(fscanf(bus.daemon.output, "%511s", address), 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", address, true);
    return bus;
}

void lf_bus_start_keyring(lf_bus_t *bus, void *folder)
{
    // It reads the password of a new keyring from its input.
    static const char command[] =
        "export HOME=$0 XDG_RUNTIME_DIR=$0 XDG_DATA_HOME=$0/keyring; unset GNOME_KEYRING_CONTROL; "
        "exec gnome-keyring-daemon --foreground --unlock --components=secrets <\"$1\"";
    bus->keyring = lf_process_start(
        LF_ARGS("sh", "-c", command, folder, lf_scratch_text(folder, "unlock", "unlocked")));

    GDBusConnection *connection =
        g_dbus_connection_new_for_address_sync(getenv("DBUS_SESSION_BUS_ADDRESS"),
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    assert_non_null(connection);
    GVariant *answer = NULL;
    for (int looks = 0; !answer && looks < 3000; looks++, g_usleep(20000))
        answer = g_dbus_connection_call_sync(
            connection, "org.freedesktop.secrets", "/org/freedesktop/secrets/aliases/default",
            "org.freedesktop.DBus.Properties", "Get",
            g_variant_new("(ss)", "org.freedesktop.Secret.Collection", "Locked"), NULL,
            G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
    assert_non_null(answer);
    g_variant_unref(answer);
    g_dbus_connection_close_sync(connection, NULL, NULL);
    g_object_unref(connection);
}

static void stop(lf_process_t *process)
{
    if (!process->pid)
        return;
    kill(process->pid, SIGKILL);
    lf_process_wait(process);
    lf_process_free(process);
}

void lf_bus_stop(lf_bus_t *bus)
{
    stop(&bus->keyring);
    stop(&bus->daemon);
}

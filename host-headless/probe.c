#include "base/options.h"
#include "host-headless/commands.h"

int lf_command_probe(LF_UNUSED int argc, char **argv)
{
    return lf_usage_error("landfall-headless", "'%s' is not built yet", argv[0]);
}

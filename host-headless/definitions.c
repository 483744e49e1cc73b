// landfall-headless definitions: what an editor needs to know of `bot`.
#include "pilot/features/scripting/definitions.h"

#include "host-headless/commands.h"
#include "pilot/features/registry.h"

#define COMMAND "landfall-headless definitions"

int lf_command_definitions(int argc, char **argv)
{
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "[OPTION...]",
        .about = "Prints a script's calls and events as definitions for the Lua language server\n"
                 "(LuaLS), with which an editor completes and checks them.",
        .examples = "  " COMMAND " > landfall.d.lua\n",
    };
    lf_operands_t operands;
    int exit_code;
    if (lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        lf_definitions_write(stdout, lf_features);
    return exit_code;
}

// The codes of JSON-RPC's errors. docs/control.md lists them.
#pragma once

enum {
    LF_RPC_FAILED = 1, // the call was in order, and gave `false`; the message is why

    LF_RPC_TOO_MUCH = -32000, // past a limit of the socket's
    LF_RPC_INVALID_REQUEST = -32600,
    LF_RPC_NO_SUCH_METHOD = -32601,
    LF_RPC_INVALID_PARAMS = -32602,
    LF_RPC_PARSE_ERROR = -32700,
};

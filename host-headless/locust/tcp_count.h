// A file of its own, since the kernel's header for this clashes with those that czmq includes.
#pragma once

#include <stdint.h>

// The bytes that have come on a TCP connection so far; 0 if the descriptor is not one.
uint64_t lf_tcp_bytes_received(int descriptor);

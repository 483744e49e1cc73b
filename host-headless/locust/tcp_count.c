#include "host-headless/locust/tcp_count.h"

#include <linux/tcp.h>
#include <netinet/in.h>

uint64_t lf_tcp_bytes_received(int descriptor)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_bytes_received;
}

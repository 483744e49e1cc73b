#include "master.h"

#include <netinet/in.h>
#include <string.h>

#include "support/test.h"

lf_port_t lf_reserve_port(void)
{
    lf_port_t port = {.holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof local;
    setsockopt(port.holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    assert_int_equal(bind(port.holder, (struct sockaddr *)&local, size), 0);
    assert_int_equal(getsockname(port.holder, (struct sockaddr *)&local, &size), 0);
    snprintf(port.number, sizeof port.number, "%u", ntohs(local.sin_port));
    snprintf(port.address, sizeof port.address, "127.0.0.1:%s", port.number);
    return port;
}

void lf_finish(lf_process_t *process, int signal_number, int exit_code)
{
    lf_end_with(process, signal_number);
    assert_exit_code(process, exit_code);
    assert_null(strstr(process->err, "Traceback"));
    lf_process_free(process);
}

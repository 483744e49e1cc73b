#include "wire/capture/udp_file.h"

#include <net/ethernet.h>
#include <netinet/ip.h>
#include <netinet/udp.h>
#include <pcap/pcap.h>

#include "base/alloc.h"
#include "base/duration.h"
#include "base/file.h"
#include "base/reader.h"

enum {
    NO_ETHER_TYPE = -1, // the IP header's own version tells IPv4 from the rest
};

typedef struct link_layout {
    int type;
    int header_bytes;
    int ether_type_at;
} link_layout_t;

static const link_layout_t link_layouts[] = {
    {DLT_EN10MB, 14, 12},         {DLT_LINUX_SLL, 16, 14},      {DLT_LINUX_SLL2, 20, 0},
    {DLT_NULL, 4, NO_ETHER_TYPE}, {DLT_LOOP, 4, NO_ETHER_TYPE}, {DLT_RAW, 0, NO_ETHER_TYPE},
    {DLT_IPV4, 0, NO_ETHER_TYPE},
};

struct lf_udp_file {
    pcap_t *pcap;
    char *path;
    const link_layout_t *link;
    bool started;
    uint64_t first_ns, latest_ns;
};

static const link_layout_t *find_link_layout(int type)
{
    for (size_t i = 0; i < LF_COUNT(link_layouts); i++) {
        if (link_layouts[i].type == type)
            return &link_layouts[i];
    }
    return NULL;
}

lf_status_t lf_udp_file_open(const char *path, lf_udp_file_t **file_out, lf_error_t *error)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    if (!stream)
        return lf_file_refused(error, "open", path);

    char reason[PCAP_ERRBUF_SIZE];
    pcap_t *pcap =
        pcap_fopen_offline_with_tstamp_precision(stream, PCAP_TSTAMP_PRECISION_NANO, reason);
    if (!pcap) {
        if (stream != stdin)
            fclose(stream);
        return lf_fail(error, LF_CORRUPT, "%s is not a pcap or pcapng file (%s)", path, reason);
    }

    const int type = pcap_datalink(pcap);
    const link_layout_t *link = find_link_layout(type);
    if (!link) {
        pcap_close(pcap);
        return lf_fail(error, LF_UNSUPPORTED,
                       "%s holds frames of type %s; capture on Ethernet, loopback or \"any\"", path,
                       pcap_datalink_val_to_description_or_dlt(type));
    }

    lf_udp_file_t *file = lf_alloc(sizeof *file);
    *file = (lf_udp_file_t){.pcap = pcap, .path = lf_strdup(path), .link = link};
    *file_out = file;
    return LF_OK;
}

void lf_udp_file_close(lf_udp_file_t *file)
{
    if (!file)
        return;
    pcap_close(file->pcap);
    free(file->path);
    free(file);
}

static bool skip_link_header(const link_layout_t *link, lf_reader_t *frame)
{
    const uint8_t *header = lf_read_bytes(frame, link->header_bytes);
    if (!header || link->ether_type_at == NO_ETHER_TYPE)
        return header != NULL;
    int ether_type = header[link->ether_type_at] << 8 | header[link->ether_type_at + 1];
    while (ether_type == ETHERTYPE_VLAN) {
        lf_read_u16(frame); // the tag
        ether_type = ntohs(lf_read_u16(frame));
    }
    return ether_type == ETHERTYPE_IP;
}

static bool read_struct(lf_reader_t *frame, void *out, size_t size)
{
    const uint8_t *bytes = lf_read_bytes(frame, size);
    if (bytes)
        memcpy(out, bytes, size);
    return bytes != NULL;
}

// The game's datagrams are too small for IP to split, so its fragments are someone else's.
static bool read_udp(lf_reader_t *frame, lf_udp_frame_t *datagram)
{
    struct ip ip;
    if (!read_struct(frame, &ip, sizeof ip) || ip.ip_v != IPVERSION || ip.ip_p != IPPROTO_UDP ||
        ip.ip_hl * 4u < sizeof ip || ntohs(ip.ip_off) & (IP_MF | IP_OFFMASK))
        return false;
    lf_read_bytes(frame, ip.ip_hl * 4u - sizeof ip); // the options

    struct udphdr udp;
    if (!read_struct(frame, &udp, sizeof udp) || ntohs(udp.uh_ulen) < sizeof udp)
        return false;
    datagram->source = (lf_udp_endpoint_t){ntohl(ip.ip_src.s_addr), ntohs(udp.uh_sport)};
    datagram->destination = (lf_udp_endpoint_t){ntohl(ip.ip_dst.s_addr), ntohs(udp.uh_dport)};
    datagram->size = ntohs(udp.uh_ulen) - sizeof udp;
    datagram->bytes = lf_read_bytes(frame, datagram->size);
    return datagram->bytes != NULL;
}

static uint64_t frame_time_ns(lf_udp_file_t *file, const struct pcap_pkthdr *header)
{
    // At the precision that we ask for, `tv_usec` holds nanoseconds.
    const uint64_t time_ns = (uint64_t)header->ts.tv_sec * LF_SECOND + header->ts.tv_usec;
    if (!file->started)
        file->first_ns = time_ns;
    file->started = true;
    file->latest_ns = LF_MAX(file->latest_ns, time_ns);
    return file->latest_ns - file->first_ns;
}

lf_status_t lf_udp_file_next(lf_udp_file_t *file, lf_udp_frame_t *datagram, lf_error_t *error)
{
    struct pcap_pkthdr *header;
    const u_char *bytes;
    int result;
    while ((result = pcap_next_ex(file->pcap, &header, &bytes)) == 1) {
        lf_reader_t frame = lf_reader(bytes, header->caplen);
        datagram->time_ns = frame_time_ns(file, header);
        if (skip_link_header(file->link, &frame) && read_udp(&frame, datagram))
            return LF_OK;
    }
    if (result == PCAP_ERROR_BREAK)
        return LF_NOT_FOUND;
    return lf_fail(error, LF_CORRUPT, "%s is damaged or cut short (%s)", file->path,
                   pcap_geterr(file->pcap));
}

// landfall-headless decode: the game messages of a capture, or of a file of single messages.
#include <inttypes.h>

#include "base/log.h"
#include "base/options.h"
#include "host-headless/commands.h"
#include "wire/capture/capture.h"

#define COMMAND "landfall-headless decode"

static const char *const directions[] = {[LF_FROM_SERVER] = "s2c", [LF_FROM_CLIENT] = "c2s"};

// Captures

static void print_json(const lf_captured_t *message, json_t *fields)
{
    json_t *line = json_pack("{sf sI ss sI}", "t", lf_seconds(message->time_ns), "connection",
                             (json_int_t)message->connection, "dir", directions[message->sender],
                             "message_seq", (json_int_t)message->payload.sequence);
    json_object_update_new(line, fields);
    lf_json_print_line(stdout, line, LF_JSON_DOUBLE_DIGITS);
}

static void print_text(const lf_captured_t *message, json_t *fields)
{
    printf("%9.3f  #%" PRIu32 " %s %5" PRIu32 "  ", lf_seconds(message->time_ns),
           message->connection, directions[message->sender], message->payload.sequence);
    const char *type = json_string_value(json_object_get(fields, "type"));
    if (type)
        printf("%-24s ", type);
    else
        printf("0x%04llX%18s ", json_integer_value(json_object_get(fields, "opcode")), "");
    json_object_del(fields, "type");
    json_object_del(fields, "opcode");
    lf_json_print_line(stdout, fields, LF_JSON_READABLE_DIGITS);
}

static lf_status_t decode_capture(const char *path, bool json, lf_error_t *error)
{
    lf_capture_t *capture;
    lf_status_t status = lf_capture_open(path, &capture, error);
    if (status != LF_OK)
        return status;

    lf_captured_t message;
    bool found = false;
    while (!ferror(stdout) && lf_capture_next(capture, &message)) {
        json_t *fields =
            lf_msg_bytes_json(message.sender, message.payload.bytes, message.payload.size);
        (json ? print_json : print_text)(&message, fields);
        found = true;
    }

    status = lf_capture_status(capture, error);
    const uint64_t lost = lf_capture_lost_messages(capture);
    const lf_net_error_t *net_error = lf_capture_net_error(capture);
    if (net_error)
        lf_log_warning("a server in %s ends a connection: %s", path, net_error->words);
    if (lost)
        lf_log_warning("%s lacks packets, so about %" PRIu64 " messages are missing", path, lost);
    else if (!found && status == LF_OK)
        lf_log_warning("%s holds no game messages", path);
    lf_capture_close(capture);
    return status;
}

// Single messages

static bool read_direction(const char *text, lf_sender_t *sender)
{
    *sender = text && strcmp(text, "c2s") == 0 ? LF_FROM_CLIENT : LF_FROM_SERVER;
    return text && strcmp(text, directions[*sender]) == 0;
}

static lf_status_t decode_line(void *context, json_t *line, lf_error_t *error)
{
    lf_writer_t *message = context;
    lf_sender_t sender;
    if (!read_direction(json_string_value(json_object_get(line, "dir")), &sender))
        return lf_fail(error, LF_INVALID, "\"dir\" must be \"s2c\" or \"c2s\"");
    if (!lf_json_read_bytes(json_object_get(line, "hex"), message))
        return lf_fail(error, LF_INVALID, "\"hex\" must be pairs of hex digits");

    json_t *fields = lf_msg_bytes_json(sender, message->bytes, message->size);
    lf_json_print_line(stdout, fields, LF_JSON_DOUBLE_DIGITS);
    return LF_OK;
}

static lf_status_t decode_messages(const char *path, lf_error_t *error)
{
    lf_writer_t scratch = {0};
    const lf_status_t status = lf_json_each_line(path, decode_line, &scratch, error);
    lf_writer_free(&scratch);
    return status;
}

int lf_command_decode(int argc, char **argv)
{
    bool json = false;
    const char *messages = NULL;
    const lf_option_t options[] = {
        {"json", NULL, "print each message as a line of JSON", .flag = &json},
        {"messages", "FILE", "decode a {\"dir\", \"hex\"} object from each line of FILE instead",
         .text = &messages, .file = LF_FILE_READ},
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "CAPTURE [--json] | --messages FILE.jsonl",
        .about = "Prints the game messages of a pcap or pcapng file (- is standard input) in\n"
                 "delivery order: seconds, connection, direction, sequence, type and fields.\n"
                 "Passwords are never printed.",
        .examples = "  " COMMAND " visit.pcapng\n"
                    "  " COMMAND " visit.pcap --json | jq -r .type\n"
                    "  tcpdump -U -w - udp portrange 9000-9001 | " COMMAND " -\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .max_operands = 1,
        .reads_operands = true,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;
    if (operands.count != (messages ? 0 : 1))
        return lf_usage_error(COMMAND, "give either a capture or --messages FILE");

    lf_error_t error;
    const lf_status_t status = messages ? decode_messages(messages, &error)
                                        : decode_capture(operands.items[0], json, &error);
    return lf_exit_code(status, &error);
}

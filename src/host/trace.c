#include "host/trace.h"

#include "host/output_file.h"

#include <errno.h>

kn_status kn_trace_begin(kn_profile *profile, const char *name) {
    kn_output_file file = {0};
    kn_status status = kn_staged_file_prepare(&file.staged, name);
    if (status == KN_OK && *file.staged.temporary) // closing a pipe would end it for its reader
        status = kn_output_file_open(&file, name);
    kn_output_file_close(&file);
    if (status == KN_OK && !(profile->trace = tmpfile()))
        return kn_fail_to_write(name, errno);
    return status;
}

static void write_escaped(FILE *stream, const char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\')
            (void)fprintf(stream, "\\u%04x", *text);
        else
            (void)fputc(*text, stream);
    }
}

static bool write_trace(FILE *stream, FILE *events, const char *title) {
    (void)fputs("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n"
                "{\"name\":\"process_name\",\"ph\":\"M\",\"pid\":1,\"args\":{\"name\":\"",
                stream);
    write_escaped(stream, title);
    (void)fputs("\"}}", stream);
    return fseek(events, 0, SEEK_SET) == 0 && kn_copy_stream(events, stream) && fputs("\n]}\n", stream) >= 0;
}

kn_status kn_trace_save(const kn_profile *profile, const char *name, const char *title) {
    kn_output_file file = {0};
    kn_status status = kn_output_file_open(&file, name);
    if (status == KN_OK)
        status = write_trace(file.staged.stream, profile->trace, title) ? kn_staged_file_commit(&file.staged)
                                                                        : kn_fail_to_write(name, errno);
    kn_output_file_close(&file);
    return status;
}

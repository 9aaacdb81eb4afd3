#include "web_html.h"

#include "base/fail.h"
#include "installation.h"
#include "web_files.h"

#include <errno.h>
#include <libdeflate.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BEST_COMPRESSION 12

static void put(kn_html *html, const char *bytes, size_t size) {
    if (html->status == KN_OK && fwrite(bytes, 1, size, html->file.staged.stream) != size)
        html->status = kn_fail_to_write(html->path, errno);
}

static void put_text(kn_html *html, const char *text) {
    for (; *text; text++) {
        const char *entity = *text == '<' ? "&lt;" : *text == '&' ? "&amp;" : *text == '"' ? "&quot;" : NULL;
        put(html, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

void kn_html_write(kn_html *html, const char *markup, ...) {
    va_list texts;
    va_start(texts, markup);
    for (const char *mark; (mark = strchr(markup, '$')); markup = mark + 1) {
        put(html, markup, (size_t)(mark - markup));
        put_text(html, va_arg(texts, const char *));
    }
    put(html, markup, strlen(markup));
    va_end(texts);
}

// Empty after a failure.
static kn_contents read_file(kn_html *html, const char *folder, const char *name) {
    kn_contents contents = {0};
    if (html->status == KN_OK)
        html->status = kn_read_contents(folder, name, &contents);
    contents.size = html->status == KN_OK ? contents.size : 0;
    return contents;
}

void kn_html_write_script(kn_html *html, const char *folder, const char *name) {
    kn_contents script = read_file(html, folder, name);
    for (size_t i = 0; i < script.size; i++) {
        // As the HTML standard advises. In a script these stand only within strings, patterns and comments.
        const char *at = script.bytes + i;
        bool is_markup =
            strncasecmp(at, "</script", strlen("</script")) == 0 || strncmp(at, "<!--", strlen("<!--")) == 0;
        put(html, is_markup ? "\\x3C" : at, is_markup ? strlen("\\x3C") : 1);
    }
    free(script.bytes);
}

// With no padding, which a browser does not need.
static void put_base64(kn_html *html, const uint8_t *bytes, size_t size) {
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        char digits[] = {alphabet[bits >> 18], alphabet[bits >> 12 & 63], alphabet[bits >> 6 & 63],
                         alphabet[bits & 63]};
        put(html, digits, count + 1);
    }
}

// A server's gzip shrinks the base 64 of deflated bytes much further than that of the bytes themselves.
void kn_html_write_packed(kn_html *html, const char *folder, const char *name) {
    kn_contents plain = read_file(html, folder, name);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(BEST_COMPRESSION);
    size_t room = libdeflate_zlib_compress_bound(NULL, plain.size);
    uint8_t *packed = malloc(room);
    if (compressor && packed)
        put_base64(html, packed, libdeflate_zlib_compress(compressor, plain.bytes, plain.size, packed, room));
    else
        html->status = kn_fail(KN_ERROR_MEMORY, "out of memory while packing '%s'", name);
    libdeflate_free_compressor(compressor);
    free(packed);
    free(plain.bytes);
}

void kn_html_open(kn_html *html, const kn_web_toolchain *toolchain, const char *folder, const char *title,
                  const char *body_class) {
    *html = (kn_html){.status = kn_make_folders(folder)};
    if (html->status == KN_OK)
        html->status = kn_join_path(html->path, folder, "index.html", "");
    if (html->status == KN_OK)
        html->status = kn_output_file_open(&html->file, html->path);
    kn_html_write(html,
                  "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<link rel=\"icon\" href=\"data:,\">\n<title>$</title>\n<style>\n",
                  title);
    kn_html_write_script(html, toolchain->sources, "src/host/web/page/style.css");
    kn_html_write(html, "</style>\n<body class=\"$\">\n", body_class);
}

kn_status kn_html_close(kn_html *html) {
    kn_html_write(html, "</body>\n</html>\n");
    if (html->status == KN_OK)
        html->status = kn_staged_file_commit(&html->file.staged);
    kn_output_file_close(&html->file);
    return html->status;
}

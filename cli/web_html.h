// Writing an HTML file, in which what users wrote stays text.
#ifndef KN_CLI_WEB_HTML_H
#define KN_CLI_WEB_HTML_H

#include "host/output_file.h"
#include "web_toolchain.h"

// After a failure the calls that write do nothing, and kn_html_close reports it. It must not move while it is open.
typedef struct kn_html {
    char path[PATH_MAX];
    kn_output_file file;
    kn_status status;
} kn_html;

// Begins folder/index.html, making the folder, and writes up to the start of the body.
void kn_html_open(kn_html *html, const kn_web_toolchain *toolchain, const char *folder, const char *title,
                  const char *body_class);

// Writes markup of ours, with each $ replaced by the next argument: a text, which is escaped for an element or an
// attribute in double quotes.
void kn_html_write(kn_html *html, const char *markup, ...);

// Writes a file as the contents of a script element.
void kn_html_write_script(kn_html *html, const char *folder, const char *name);

// Writes a file deflated, in base 64.
void kn_html_write_packed(kn_html *html, const char *folder, const char *name);

// Ends the page, and gives it its name if all went well.
kn_status kn_html_close(kn_html *html);

#endif

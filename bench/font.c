#include "font.h"

#include "require.h"

#include <fontconfig/fontconfig.h>
#include <limits.h>

const char *font_file(void) {
    static char path[PATH_MAX];
    if (*path)
        return path;
    FcPattern *wanted = FcNameParse((const FcChar8 *)"DejaVu Sans,sans-serif");
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *found = FcFontMatch(NULL, wanted, &result);
    FcChar8 *file = NULL;
    require(found && FcPatternGetString(found, FC_FILE, 0, &file) == FcResultMatch, "Fontconfig",
            "no font is installed");
    (void)snprintf(path, sizeof path, "%s", (const char *)file);
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    return path;
}

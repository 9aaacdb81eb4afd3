// Prints the first line of its asset note.txt.
#include <kineo/kineo.h>

#include <stdio.h>

static void start(kn_app *app) {
    char line[64];
    FILE *file = fopen(kn_app_asset(app, "note.txt"), "r");
    if (!file)
        return;
    if (fgets(line, sizeof line, file))
        printf("%s", line);
    (void)fclose(file);
}

kn_sketch kn_main(void) {
    return (kn_sketch){.start = start};
}

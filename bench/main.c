// kineo-bench: times Kineo beside its peers. docs/performance.md gives the method.
#include "report.h"
#include "require.h"

int main(int argc, char **argv) {
    options settings = options_parse(argc, argv);
    result *rows = require_memory(catalogue_size, sizeof *rows);
    int count = 0;
    bool pictures_agree = true;

    report_heading(&settings);
    for (int i = 0; i < catalogue_size; i++) {
        if (!is_chosen(settings.scenes, i))
            continue;
        result *row = &rows[count++];
        *row = race(&catalogue[i], &settings);
        report_row(row);
        pictures_agree &= row->pictures_agree;
    }
    report_summary(rows, count);
    free(rows);
    return pictures_agree ? EXIT_SUCCESS : EXIT_FAILURE;
}

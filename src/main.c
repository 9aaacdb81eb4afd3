// All of the library kineo-main.
#include <kineo/app.h>

int main(int argc, char **argv) {
    return kn_run(kn_main(), argc, argv);
}

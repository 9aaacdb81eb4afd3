#include "peer.h"

const peer_library peer = {.name = "none, as Chipmunk was not found (Debian: libchipmunk-dev)"};

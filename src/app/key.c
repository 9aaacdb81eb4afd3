#include <kineo/key.h>

#define CODE(name, usage, code) [name] = (code),
static const char *const codes[] = {[KN_KEY_UNIDENTIFIED] = "Unidentified", KN_KEY_TABLE(CODE)};
#undef CODE

kn_key kn_key_from_usage(int usage) {
    return (unsigned)usage < sizeof codes / sizeof *codes && codes[usage] ? (kn_key)usage : KN_KEY_UNIDENTIFIED;
}

const char *kn_key_code(kn_key key) {
    return codes[kn_key_from_usage((int)key)];
}

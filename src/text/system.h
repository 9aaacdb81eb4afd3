// The fonts that are installed on the system. These calls exist only where KN_FONTCONFIG is true.
#ifndef KN_TEXT_SYSTEM_H
#define KN_TEXT_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

// The text that these calls return lasts as long as it does.
typedef struct kn_system kn_system;

// NULL if there are no system fonts to be had.
kn_system *kn_system_open(void);

// NULL is fine.
void kn_system_close(kn_system *system);

// The installed family that a name stands for: itself, one made to replace it, or the choice for a generic name.
// NULL if there is none.
const char *kn_system_family(kn_system *system, const char *name, bool is_generic, const char *lang);

// Steps through a family's fonts. The cursor starts at 0. False when none is left.
bool kn_system_next_font(kn_system *system, const char *family, int *cursor, const char **path, int *index);

// Steps likewise through the families of the fonts that have a character, from best to worst for the language.
const char *kn_system_next_family_with(kn_system *system, uint32_t character, const char *lang, bool only_colored,
                                       int *cursor);

#endif

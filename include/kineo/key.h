// Keys by their place on the keyboard, whatever its layout: KN_KEY_W is above KN_KEY_S everywhere.
#ifndef KINEO_KEY_H
#define KINEO_KEY_H

#include <kineo/api.h>

KN_BEGIN_DECLS

// Each key with its USB HID usage number, which is also its SDL scancode, and its KeyboardEvent.code name.
#define KN_KEY_TABLE(X)                                                                                                \
    X(KN_KEY_A, 4, "KeyA")                                                                                             \
    X(KN_KEY_B, 5, "KeyB")                                                                                             \
    X(KN_KEY_C, 6, "KeyC")                                                                                             \
    X(KN_KEY_D, 7, "KeyD")                                                                                             \
    X(KN_KEY_E, 8, "KeyE")                                                                                             \
    X(KN_KEY_F, 9, "KeyF")                                                                                             \
    X(KN_KEY_G, 10, "KeyG")                                                                                            \
    X(KN_KEY_H, 11, "KeyH")                                                                                            \
    X(KN_KEY_I, 12, "KeyI")                                                                                            \
    X(KN_KEY_J, 13, "KeyJ")                                                                                            \
    X(KN_KEY_K, 14, "KeyK")                                                                                            \
    X(KN_KEY_L, 15, "KeyL")                                                                                            \
    X(KN_KEY_M, 16, "KeyM")                                                                                            \
    X(KN_KEY_N, 17, "KeyN")                                                                                            \
    X(KN_KEY_O, 18, "KeyO")                                                                                            \
    X(KN_KEY_P, 19, "KeyP")                                                                                            \
    X(KN_KEY_Q, 20, "KeyQ")                                                                                            \
    X(KN_KEY_R, 21, "KeyR")                                                                                            \
    X(KN_KEY_S, 22, "KeyS")                                                                                            \
    X(KN_KEY_T, 23, "KeyT")                                                                                            \
    X(KN_KEY_U, 24, "KeyU")                                                                                            \
    X(KN_KEY_V, 25, "KeyV")                                                                                            \
    X(KN_KEY_W, 26, "KeyW")                                                                                            \
    X(KN_KEY_X, 27, "KeyX")                                                                                            \
    X(KN_KEY_Y, 28, "KeyY")                                                                                            \
    X(KN_KEY_Z, 29, "KeyZ")                                                                                            \
    X(KN_KEY_1, 30, "Digit1")                                                                                          \
    X(KN_KEY_2, 31, "Digit2")                                                                                          \
    X(KN_KEY_3, 32, "Digit3")                                                                                          \
    X(KN_KEY_4, 33, "Digit4")                                                                                          \
    X(KN_KEY_5, 34, "Digit5")                                                                                          \
    X(KN_KEY_6, 35, "Digit6")                                                                                          \
    X(KN_KEY_7, 36, "Digit7")                                                                                          \
    X(KN_KEY_8, 37, "Digit8")                                                                                          \
    X(KN_KEY_9, 38, "Digit9")                                                                                          \
    X(KN_KEY_0, 39, "Digit0")                                                                                          \
    X(KN_KEY_ENTER, 40, "Enter")                                                                                       \
    X(KN_KEY_ESCAPE, 41, "Escape")                                                                                     \
    X(KN_KEY_BACKSPACE, 42, "Backspace")                                                                               \
    X(KN_KEY_TAB, 43, "Tab")                                                                                           \
    X(KN_KEY_SPACE, 44, "Space")                                                                                       \
    X(KN_KEY_MINUS, 45, "Minus")                                                                                       \
    X(KN_KEY_EQUAL, 46, "Equal")                                                                                       \
    X(KN_KEY_BRACKET_LEFT, 47, "BracketLeft")                                                                          \
    X(KN_KEY_BRACKET_RIGHT, 48, "BracketRight")                                                                        \
    X(KN_KEY_BACKSLASH, 49, "Backslash")                                                                               \
    X(KN_KEY_SEMICOLON, 51, "Semicolon")                                                                               \
    X(KN_KEY_QUOTE, 52, "Quote")                                                                                       \
    X(KN_KEY_BACKQUOTE, 53, "Backquote")                                                                               \
    X(KN_KEY_COMMA, 54, "Comma")                                                                                       \
    X(KN_KEY_PERIOD, 55, "Period")                                                                                     \
    X(KN_KEY_SLASH, 56, "Slash")                                                                                       \
    X(KN_KEY_CAPS_LOCK, 57, "CapsLock")                                                                                \
    X(KN_KEY_F1, 58, "F1")                                                                                             \
    X(KN_KEY_F2, 59, "F2")                                                                                             \
    X(KN_KEY_F3, 60, "F3")                                                                                             \
    X(KN_KEY_F4, 61, "F4")                                                                                             \
    X(KN_KEY_F5, 62, "F5")                                                                                             \
    X(KN_KEY_F6, 63, "F6")                                                                                             \
    X(KN_KEY_F7, 64, "F7")                                                                                             \
    X(KN_KEY_F8, 65, "F8")                                                                                             \
    X(KN_KEY_F9, 66, "F9")                                                                                             \
    X(KN_KEY_F10, 67, "F10")                                                                                           \
    X(KN_KEY_F11, 68, "F11")                                                                                           \
    X(KN_KEY_F12, 69, "F12")                                                                                           \
    X(KN_KEY_PRINT_SCREEN, 70, "PrintScreen")                                                                          \
    X(KN_KEY_SCROLL_LOCK, 71, "ScrollLock")                                                                            \
    X(KN_KEY_PAUSE, 72, "Pause")                                                                                       \
    X(KN_KEY_INSERT, 73, "Insert")                                                                                     \
    X(KN_KEY_HOME, 74, "Home")                                                                                         \
    X(KN_KEY_PAGE_UP, 75, "PageUp")                                                                                    \
    X(KN_KEY_DELETE, 76, "Delete")                                                                                     \
    X(KN_KEY_END, 77, "End")                                                                                           \
    X(KN_KEY_PAGE_DOWN, 78, "PageDown")                                                                                \
    X(KN_KEY_ARROW_RIGHT, 79, "ArrowRight")                                                                            \
    X(KN_KEY_ARROW_LEFT, 80, "ArrowLeft")                                                                              \
    X(KN_KEY_ARROW_DOWN, 81, "ArrowDown")                                                                              \
    X(KN_KEY_ARROW_UP, 82, "ArrowUp")                                                                                  \
    X(KN_KEY_NUM_LOCK, 83, "NumLock")                                                                                  \
    X(KN_KEY_NUMPAD_DIVIDE, 84, "NumpadDivide")                                                                        \
    X(KN_KEY_NUMPAD_MULTIPLY, 85, "NumpadMultiply")                                                                    \
    X(KN_KEY_NUMPAD_SUBTRACT, 86, "NumpadSubtract")                                                                    \
    X(KN_KEY_NUMPAD_ADD, 87, "NumpadAdd")                                                                              \
    X(KN_KEY_NUMPAD_ENTER, 88, "NumpadEnter")                                                                          \
    X(KN_KEY_NUMPAD_1, 89, "Numpad1")                                                                                  \
    X(KN_KEY_NUMPAD_2, 90, "Numpad2")                                                                                  \
    X(KN_KEY_NUMPAD_3, 91, "Numpad3")                                                                                  \
    X(KN_KEY_NUMPAD_4, 92, "Numpad4")                                                                                  \
    X(KN_KEY_NUMPAD_5, 93, "Numpad5")                                                                                  \
    X(KN_KEY_NUMPAD_6, 94, "Numpad6")                                                                                  \
    X(KN_KEY_NUMPAD_7, 95, "Numpad7")                                                                                  \
    X(KN_KEY_NUMPAD_8, 96, "Numpad8")                                                                                  \
    X(KN_KEY_NUMPAD_9, 97, "Numpad9")                                                                                  \
    X(KN_KEY_NUMPAD_0, 98, "Numpad0")                                                                                  \
    X(KN_KEY_NUMPAD_DECIMAL, 99, "NumpadDecimal")                                                                      \
    X(KN_KEY_INTL_BACKSLASH, 100, "IntlBackslash")                                                                     \
    X(KN_KEY_CONTEXT_MENU, 101, "ContextMenu")                                                                         \
    X(KN_KEY_CONTROL_LEFT, 224, "ControlLeft")                                                                         \
    X(KN_KEY_SHIFT_LEFT, 225, "ShiftLeft")                                                                             \
    X(KN_KEY_ALT_LEFT, 226, "AltLeft")                                                                                 \
    X(KN_KEY_META_LEFT, 227, "MetaLeft")                                                                               \
    X(KN_KEY_CONTROL_RIGHT, 228, "ControlRight")                                                                       \
    X(KN_KEY_SHIFT_RIGHT, 229, "ShiftRight")                                                                           \
    X(KN_KEY_ALT_RIGHT, 230, "AltRight")                                                                               \
    X(KN_KEY_META_RIGHT, 231, "MetaRight")

#define KN_KEY_ENUMERATOR(name, usage, code) name = (usage),
typedef enum kn_key {
    KN_KEY_UNIDENTIFIED,
    KN_KEY_TABLE(KN_KEY_ENUMERATOR)
} kn_key;
#undef KN_KEY_ENUMERATOR

// The key with a USB HID usage number, or KN_KEY_UNIDENTIFIED.
KN_API kn_key kn_key_from_usage(int usage);

// The key's KeyboardEvent.code, such as "ArrowLeft" or "Unidentified". The text is static.
KN_API const char *kn_key_code(kn_key key);

KN_END_DECLS

#endif

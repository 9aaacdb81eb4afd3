// Linkage macros that every public header uses.
#ifndef KINEO_API_H
#define KINEO_API_H

// Marks a function that the shared libraries export.
#if defined(__GNUC__) && !defined(_WIN32)
#define KN_API __attribute__((visibility("default")))
#else
#define KN_API
#endif

#ifdef __cplusplus
#define KN_BEGIN_DECLS extern "C" {
#define KN_END_DECLS }
#else
#define KN_BEGIN_DECLS
#define KN_END_DECLS
#endif

#endif

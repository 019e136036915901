/* The library's version, and the mark that exports a function from it. */
#ifndef TRUNDLE_VERSION_H
#define TRUNDLE_VERSION_H

#define TR_VERSION "1.0.0"

/* The physics rules that this build plays. A replay names the rules it was made with. */
#define TR_RULES_VERSION 1

#ifdef __cplusplus
#define TR_LINKAGE extern "C"
#else
#define TR_LINKAGE
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define TR_API TR_LINKAGE __attribute__((visibility("default")))
#else
#define TR_API TR_LINKAGE
#endif

#endif

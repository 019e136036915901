/* The whole public API. These hold throughout:
 *
 * Ownership. What a call named create, load, read or start returns is the caller's, to be freed
 * with the matching destroy or release, which also takes NULL. No call keeps a pointer that it was
 * given, or takes NULL for one, unless it says so. Paths and texts are UTF-8.
 *
 * Threads. There is no shared state and nothing to initialise. Threads may pass one object to calls
 * that take it as const at the same time; any other call needs it to itself. Only the audio engine
 * allows more, as its header says.
 *
 * Later versions may add fields to structs and values to enumerations, so fill a description by
 * naming its fields, and expect kinds of event that you do not know. */
#ifndef TRUNDLE_TRUNDLE_H
#define TRUNDLE_TRUNDLE_H

#include <trundle/audio.h>
#include <trundle/load.h>
#include <trundle/real.h>
#include <trundle/replay.h>
#include <trundle/sim.h>

#endif

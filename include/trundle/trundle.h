/* The whole public API. */
#ifndef TRUNDLE_TRUNDLE_H
#define TRUNDLE_TRUNDLE_H

#include <trundle/audio.h>
#include <trundle/load.h>
#include <trundle/real.h>
#include <trundle/replay.h>
#include <trundle/sim.h>

#endif

/* Plain materials from whole numbers, for generators that use no floating point. */
#ifndef TR_DOCUMENT_TINT_H
#define TR_DOCUMENT_TINT_H

#include "document/material.h"

/* `colour` is sRGB, as 0xrrggbb. Under 100 percent opacity it is translucent and unlit. */
tr_material tr_material_tinted(const char *name, uint32_t colour, uint32_t opacity);

#endif

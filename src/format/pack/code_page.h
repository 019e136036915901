/* Windows writes a zip's names in the code page of the user's language, and does not say which.
 * The right one is that which gives the names that the zip's own files use. */
#ifndef TR_FORMAT_PACK_CODE_PAGE_H
#define TR_FORMAT_PACK_CODE_PAGE_H

#include <zip.h>

#include "format/pack/archive.h"

/* NULL if none fits better than zip's own, which is 437. */
const char *tr_guess_code_page(zip_t *zip);

/* An entry's name as UTF-8. False if it was stored as that, or does not fit the page or `name`. */
bool tr_name_in_code_page(char name[TR_PACK_NAME_LIMIT + 1], zip_t *zip, zip_uint64_t index,
                          const char *page);

#endif

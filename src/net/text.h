/* Text that comes from other machines. */
#ifndef TR_NET_TEXT_H
#define TR_NET_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Copies any bytes as one line of valid UTF-8, cut between characters, with a space for each that
 * disturbs text, and zeros after it. NULL counts as empty. */
void tr_copy_text(char *text, size_t size, const char *source);

/* Whether it is a control character, breaks a line or turns the text round. */
bool tr_disturbs_text(uint32_t character);

/* Whether it is exactly that many lower-case hexadecimal digits. */
bool tr_is_hexadecimal(const char *text, size_t digits);

#endif

#include "screens/options.h"

void options_open(game *owner) {
    (void)owner;
}

/* An OBJ model and, after a zero byte, its MTL library. */
#include "fuzzing.h"

static const char stage[] =
    "{\"format\": 1, \"models\": {\"m\": \"model.obj\"}, \"spawns\": [{\"position\": [0, 1, 0]}],"
    " \"nodes\": [{\"type\": \"mesh\", \"mesh\": \"m\"}, {\"type\": \"goal\"}]}";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tr_byte_reader input = {bytes, size, false};
    tr_byte_reader model = take_until(&input, 0);
    put_file("model.obj", model.next, model.left);
    put_file("model.mtl", input.next, input.left);
    load_and_simulate(put_file("stage.json", stage, sizeof stage - 1), size);
    return 0;
}

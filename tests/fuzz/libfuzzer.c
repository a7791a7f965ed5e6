// What libFuzzer calls. The environment variable FUZZ_TARGET names the target.
#include <stdlib.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const FuzzTarget *target;
    if (!target) target = fuzz_find_target(getenv("FUZZ_TARGET"));
    fuzz_run(target, (Bytes){data, size});
    return 0;
}

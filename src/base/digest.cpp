#include "base/digest.hpp"

#include <isa-l/crc64.h>

namespace rayreel {

Digest& Digest::add_bytes(ByteView bytes) {
    if (!bytes.empty()) value_ = crc64_ecma_refl(value_, bytes.data(), bytes.size());
    return *this;
}

}  // namespace rayreel

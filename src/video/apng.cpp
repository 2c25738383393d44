#include "video/apng.hpp"

#include <cmath>

#include "codec/png_chunks.hpp"

namespace rayreel {

ByteView ApngJoiner::add(ByteView frame_png) {
    piece_.clear();
    if (frame_ == 0) {
        constexpr std::uint32_t kPlayForever = 0;
        png::start_file(piece_, format_);
        append_big_endian(data_, frame_count_);
        append_big_endian(data_, kPlayForever);
        png::append_chunk(piece_, "acTL", data_);
    }
    append_frame_control();
    ByteView rest = frame_png.subspan(png::kHeaderBytes);
    while (const auto chunk = png::first_chunk(rest)) {
        rest = rest.subspan(chunk->whole.size());
        if (chunk->type() != "IDAT") continue;
        if (frame_ == 0) {
            piece_.append_range(chunk->whole);
        } else {
            data_.clear();
            append_big_endian(data_, sequence_number_++);
            data_.append_range(chunk->data());
            png::append_chunk(piece_, "fdAT", data_);
        }
    }
    if (++frame_ == frame_count_) png::append_chunk(piece_, "IEND", {});
    return piece_;
}

/// sequence number | width | height | x | y (4 bytes each) | delay's numerator | denominator
/// (2 each) | dispose | blend (1 each; zeros replace the whole picture)
void ApngJoiner::append_frame_control() {
    // Chromium cuts each delay down to whole milliseconds, and would play 1/60 s 4% fast. So each
    // frame starts on the millisecond nearest to its time.
    const std::uint32_t ticks_a_second = 1000 / fps_ <= 65535 ? 1000 : 1;
    const auto start_of = [&](int frame) { return std::llround(ticks_a_second / fps_ * frame); };
    const auto ticks = static_cast<std::uint32_t>(start_of(frame_ + 1) - start_of(frame_));
    data_.clear();
    append_big_endian(data_, sequence_number_++);
    for (const int value : {format_.width, format_.height, 0, 0}) append_big_endian(data_, value);
    append_big_endian(data_, ticks << 16 | ticks_a_second);
    data_.resize(data_.size() + 2);
    png::append_chunk(piece_, "fcTL", data_);
}

}  // namespace rayreel

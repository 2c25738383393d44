#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rayreel {

/// Frame numbers, at one bit each. Iterates in rising order.
class FrameSet {
public:
    /// Reads `7`, `0-99`, `0-627x10`, `500-`, `all`, or several joined by commas, for a scene of
    /// `length` frames. Throws an InputError for bad syntax and for frames past the end.
    static FrameSet parse(std::string_view text, int length);

    void insert(int frame);
    bool contains(std::int64_t frame) const;
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    int first() const { return next_from(0); }
    int last() const { return last_; }
    /// The frame, if there is just one.
    std::optional<int> only() const { return size_ == 1 ? std::optional(last_) : std::nullopt; }

    /// The frames for which `keep(frame)` holds, asked in rising order.
    template <class Predicate>
    FrameSet where(Predicate keep) const {
        FrameSet kept;
        for (const int frame : *this) {
            if (keep(frame)) kept.insert(frame);
        }
        return kept;
    }

    /// As `parse` reads them, cut short if there are many ranges.
    std::string text() const;

    struct Iterator {
        const FrameSet* set;
        int frame;

        int operator*() const { return frame; }
        void operator++() { frame = set->next_from(frame + 1); }
        friend bool operator==(Iterator, Iterator) = default;
    };
    Iterator begin() const { return {this, first()}; }
    Iterator end() const { return {this, last_ + 1}; }

private:
    int next_from(int frame) const;

    std::vector<std::uint64_t> words_;
    int size_ = 0;
    int last_ = -1;
};

}  // namespace rayreel

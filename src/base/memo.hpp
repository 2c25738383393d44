#pragma once

#include <algorithm>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <utility>

namespace rayreel {

/// The values of the few keys that were last asked for. Any number of threads may use one, and
/// they wait for each other only over the same key.
template <class Key, class Value>
class Memo {
public:
    using Shared = std::shared_ptr<const Value>;

    /// What `make` returns or throws, which must follow from `key` alone.
    template <class Make>
    Shared get(Key key, const Make& make) {
        std::unique_lock lock(mutex_);
        const auto known = std::ranges::find(entries_, key, &Entry::first);
        if (known != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, known);
        } else {
            const auto share = [&make] { return std::make_shared<const Value>(make()); };
            entries_.emplace_front(std::move(key), std::async(std::launch::deferred, share));
            if (entries_.size() > kMostEntries) entries_.pop_back();
        }
        const std::shared_future<Shared> value = entries_.front().second;
        lock.unlock();
        return value.get();
    }

private:
    using Entry = std::pair<Key, std::shared_future<Shared>>;
    static constexpr std::size_t kMostEntries = 4;

    std::mutex mutex_;
    std::list<Entry> entries_;
};

}  // namespace rayreel

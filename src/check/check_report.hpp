#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "check/check_page.hpp"
#include "output/documents.hpp"

namespace rayreel {

/// A folder with `index.html`, the pictures of the frames that fail, and `junit.xml`.
class CheckReport {
public:
    static constexpr const char* kPage = "index.html";
    static constexpr const char* kJunit = "junit.xml";

    /// Throws an OutputError if a file that is not a report's is in the way of one on `scenes`,
    /// which are their names.
    static void check_way(const Path& folder, const std::vector<std::string>& scenes, bool force);

    CheckReport(const Path& folder, int tolerance, bool force);

    /// Any thread may call it.
    void add_pictures(std::string_view scene, int frame, const Image* golden, const Image& actual);
    /// Writes the documents, and removes the pictures of earlier reports.
    void write(const std::vector<CheckResult>& results,
               const std::vector<LabelledCommand>& commands);

private:
    OutputFolder folder_;
    int tolerance_;
    bool force_;
    std::mutex mutex_;
    std::set<std::string, std::less<>> pictures_;
};

}  // namespace rayreel

#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "base/file.hpp"
#include "base/json.hpp"

namespace rayreel {

using testing::HasSubstr;

constexpr std::string_view kNoBrowser = "No chromium on the PATH can open the test's pages";

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs each test in an empty folder of its own. Its shell has `rayreel` on the PATH and the
/// checkout in $SOURCE, and the folder holds "a.json": the corridor at 96 × 54, in 12 frames.
class Sandbox : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Outcome run(const std::string& script) const;
    /// Expects success, and returns standard output.
    std::string ok(const std::string& script) const;
    /// Expects `status`, and returns standard error followed by standard output.
    std::string fails(int status, const std::string& script) const;
    /// As `fails`, and expects no file to change.
    std::string refuses(int status, const std::string& script) const;
    /// Whether a Chromium can open this folder's pages. A snap cannot, as it has its own /tmp.
    bool has_browser() const;
    /// Opens `page` from disk in headless Chromium, moves its first slider to `position`, and
    /// returns the value of the JavaScript `expression`, in which `page` is the document.
    Json after_sliding(const std::string& page, int position, const std::string& expression) const;
    Json json(const std::string& script) const { return Json::parse(ok(script)); }

    static void write(const Path& path, std::string_view content);
    static std::string read(const Path& path);
    /// The content of every file below `folder`, hidden ones too, by relative path.
    static std::map<std::string, std::string> files_in(const Path& folder);

private:
    Path root_;
};

}  // namespace rayreel

#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "base/text.hpp"

namespace rayreel {
namespace {

/// A command that prints `page` as its scripts leave it.
std::string dump_dom(const std::string& page) {
    return R"(((EUID != 0)) || as_root=--no-sandbox
        chromium --headless $as_root --disable-gpu --no-first-run --disable-background-networking \
            --disable-component-update --disable-sync --disable-quic --user-data-dir=../browser \
            --allow-file-access-from-files --virtual-time-budget=10000 --dump-dom )" +
           shell_quoted(page);
}

}  // namespace

void Sandbox::SetUp() {
    std::string name = std::filesystem::temp_directory_path() / "rayreel-test-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    root_ = name;
    create_directory(root_ / "work");
    current_path(root_ / "work");
    Json scene = Json::parse(read(RAYREEL_SOURCE_DIR "/scenes/corridor.json"));
    scene["output"] = {{"width", 96}, {"height", 54}, {"frames", 12}};
    write("a.json", scene.dump());
}

void Sandbox::TearDown() {
    current_path(root_.parent_path());
    remove_all(root_);
}

Outcome Sandbox::run(const std::string& script) const {
    write(root_ / "script",
          fmt::format("set -e -o pipefail\nexport PATH={}:$PATH SOURCE={}\n{}",
                      shell_quoted(RAYREEL_BINARY_DIR), shell_quoted(RAYREEL_SOURCE_DIR), script));
    // NOLINTNEXTLINE(bugprone-command-processor): the tests are shell scripts.
    const int status = std::system("bash ../script </dev/null >../out 2>../err");
    return {WEXITSTATUS(status), read(root_ / "out"), read(root_ / "err")};
}

std::string Sandbox::ok(const std::string& script) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, 0) << script << '\n' << outcome.err << outcome.out.substr(0, 2000);
    return outcome.out;
}

std::string Sandbox::fails(int status, const std::string& script) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, status) << script << '\n'
                                      << outcome.err << outcome.out.substr(0, 2000);
    return outcome.err + outcome.out;
}

std::string Sandbox::refuses(int status, const std::string& script) const {
    const auto before = files_in(".");
    std::string message = fails(status, script);
    EXPECT_TRUE(files_in(".") == before) << script;
    return message;
}

Json Sandbox::after_sliding(const std::string& page, int position,
                            const std::string& expression) const {
    write("driver.html",
          fmt::format(R"(<iframe width="1200" height="4000" src="{}"></iframe><script>
        onload = async () => {{
            const page = frames[0].document;
            const slider = page.querySelector("input[type=range]");
            slider.value = {};
            slider.dispatchEvent(new Event("input", {{bubbles: true}}));
            await new Promise(done => setTimeout(done, 2000));
            document.body.textContent = "=" + encodeURIComponent(JSON.stringify({})) + "=";
        }};</script>)",
                      page, position, expression));
    return json(dump_dom("driver.html") + R"( >dom.html
        answer=$(sed -n 's/.*<body>=\(.*\)=<.*/\1/p' dom.html)
        printf %b "${answer//%/\\x}")");
}

bool Sandbox::has_browser() const {
    write("probe.html", "<script>document.write(6 * 7)</script>");
    return run(dump_dom("probe.html")).out.contains("<body>42");
}

void Sandbox::write(const Path& path, std::string_view content) {
    if (path.has_parent_path()) create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << content;
}

std::string Sandbox::read(const Path& path) {
    return std::string(text_of(read_input(path)));
}

std::map<std::string, std::string> Sandbox::files_in(const Path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read(entry);
    }
    return files;
}

}  // namespace rayreel

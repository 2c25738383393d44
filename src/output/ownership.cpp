#include "output/ownership.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

std::string scene_id(const Path& scene_file) {
    if (scene_file == "-") return "-";
    std::error_code unknown;
    const Path typed = absolute(scene_file, unknown);
    // A link to a scene, as build systems make them, is known by its own name.
    const Path folder = weakly_canonical(typed.parent_path(), unknown);
    const Path file = folder / scene_file.filename();
    for (Path root = folder; root.has_relative_path(); root = root.parent_path()) {
        if (exists(root / ".git", unknown)) return file.lexically_relative(root);
    }
    for (const Path& whole : {file, typed.lexically_normal()}) {
        const Path below = whole.lexically_relative(std::filesystem::current_path(unknown));
        if (!below.empty() && *below.begin() != "..") return below;
    }
    return scene_file.filename();
}

Ownership Ownership::signed_file(bool is_own, bool is_unchanged, std::string_view signer,
                                 std::optional<std::uint64_t> digest) {
    if (!is_unchanged)
        return {is_own ? Kind::kChanged : Kind::kForeign, "changed since rayreel wrote it"};
    if (is_own) {
        return {Kind::kOwn, "from an earlier scene on standard input, which may be another",
                digest};
    }
    return {Kind::kAnothers,
            signer.empty() ? "from another scene, or another kind of run"
                           : "from another scene, " + in_quotes(signer),
            digest};
}

bool Ownership::yields_to(const Author& author) const {
    switch (kind) {
        case Kind::kNothing:
        case Kind::kCutShort: return true;
        case Kind::kFolder: return false;
        case Kind::kOwn: return author.replaces != Author::Replaces::kNothing;
        default: return author.replaces == Author::Replaces::kAnything;
    }
}

bool Ownership::makes_way(const Path& path, const Author& author, std::uint64_t wanted) const {
    if (!yields_to(author) && !is_current(wanted)) refuse(path);
    return yields_to(author);
}

void Ownership::refuse(const Path& path, std::int64_t others) const {
    if (kind == Kind::kFolder) throw OutputError("{}: a folder is in the way", path.string());
    throw OutputError(
        "{}: this is {}{}; move {}, choose another output, or pass --force to replace what is in "
        "the way",
        path.string(), description,
        others == 0 ? "" : fmt::format(", and the first of {} such files", others + 1),
        others == 0 ? "it" : "them");
}

}  // namespace rayreel

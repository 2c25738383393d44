#include "batch/occupant.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "image/mark.hpp"

namespace rayreel {

Occupant Occupant::of(Folder::Entry entry) {
    switch (entry) {
        case Folder::Entry::kMissing: return {};
        case Folder::Entry::kFolder: return {Kind::kFolder, 0, "a folder"};
        case Folder::Entry::kLink: return {Kind::kForeign, 0, "a link"};
        default: return {Kind::kForeign, 0, "not a file that rayreel can read"};
    }
}

Occupant Occupant::of_frame(const Folder& folder, const std::string& name, std::string_view scene,
                            Bytes& scratch) {
    const Folder::Entry entry = folder.read(name, scratch);
    if (entry != Folder::Entry::kFile) return of(entry);
    const Provenance found = provenance_of(scratch, scene);
    switch (found.kind) {
        case Provenance::Kind::kOwn: return {Kind::kOwn, found.digest};
        case Provenance::Kind::kCutShort: return {Kind::kCutShort};
        case Provenance::Kind::kRetouched:
            return {Kind::kForeign, 0, "changed since rayreel wrote it"};
        case Provenance::Kind::kOtherScene:
            return {Kind::kForeign, 0, "from another scene, " + in_quotes(found.scene)};
        case Provenance::Kind::kUnmarked: break;
    }
    return {Kind::kForeign, 0, "not rayreel's"};
}

void Occupant::check_replaceable(const Path& path, bool force) const {
    if (kind == Kind::kFolder) throw OutputError("{}: a folder is in the way", path.string());
    if (kind == Kind::kForeign && !force) {
        throw OutputError(
            "{}: this is {}; move it, choose another output, or pass --force to replace it",
            path.string(), description);
    }
}

}  // namespace rayreel

#include "batch/documents.hpp"

#include "base/limits.hpp"
#include "batch/seal.hpp"
#include "batch/sweep_table.hpp"
#include "image/mark.hpp"
#include "image/pixel_encoder.hpp"

namespace rayreel {

namespace {

/// Stands in a picture's mark where a frame's has its scene. No scene's name holds a slash.
constexpr std::string_view kNoScene = "/document";

void publish(OutputFolder::Draft& draft, bool force) {
    draft.publish([&] { check_document_replaceable(draft.final_path(), force); });
}

}  // namespace

Occupant document_at(const Folder& folder, const std::string& name) {
    Bytes bytes;
    if (name.ends_with(".png")) return Occupant::of_frame(folder, name, kNoScene, bytes);
    File file;
    const Folder::Entry entry = folder.open(name, file);
    if (entry != Folder::Entry::kFile) return Occupant::of(entry);
    const bool is_own = name.ends_with(".csv")
                            ? read_all(file.descriptor(), bytes, limits::kFileBytes) &&
                                  is_sweep_table(text_of(bytes))
                            : has_seal(file.descriptor(), name);
    if (is_own) return {Occupant::Kind::kOwn};
    return {Occupant::Kind::kForeign, 0, "not rayreel's, or changed since rayreel wrote it"};
}

void check_document_replaceable(const Path& path, bool force) {
    document_at(Folder(path.parent_path()), path.filename()).check_replaceable(path, force);
}

void publish_sealed(OutputFolder::Draft& draft, bool force) {
    if (!add_seal(draft.descriptor(), draft.final_path())) draft.fail();
    publish(draft, force);
}

void write_document(OutputFolder& folder, const std::string& name, std::string_view text,
                    bool force) {
    OutputFolder::Draft draft(folder, name);
    draft.write(bytes_of(text));
    // CSV has no place for a seal that every reader would skip.
    (name.ends_with(".csv") ? publish : publish_sealed)(draft, force);
}

void write_document(OutputFolder& folder, const std::string& name, const Image& image, bool force) {
    Bytes png;
    encode_pixels(image, png);
    add_mark(png, kNoScene, 0);
    OutputFolder::Draft draft(folder, name);
    draft.write(png);
    publish(draft, force);
}

}  // namespace rayreel

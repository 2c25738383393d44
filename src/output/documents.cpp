#include "output/documents.hpp"

#include "base/digest.hpp"
#include "codec/stb_encoder.hpp"
#include "output/mark.hpp"
#include "output/seal.hpp"
#include "render/stage.hpp"

namespace rayreel {
namespace {

bool is_table(const Path& path) {
    return path.extension() == ".csv" || path.extension() == ".json";
}

std::string seal_name(const Path& table) {
    return '.' + table.filename().string() + ".seal";
}

}  // namespace

Ownership Document::ownership() const {
    const Folder folder(path.parent_path());
    const std::string name = path.filename();
    Bytes bytes;
    if (path.extension() == ".png") return ownership_of_png(folder, name, author, bytes);
    if (!is_table(path)) {
        File file;
        if (const auto other = folder.open(name, file)) return *other;
        return ownership_of_sealed(file.descriptor(), name, author);
    }
    // In this order, a shard that is writing the same table cannot make it seem changed.
    Bytes seal;
    const bool has_seal = !folder.read(seal_name(path), seal);
    if (const auto other = folder.read(name, bytes)) return *other;
    Ownership sealed = ownership_of_plain(bytes, has_seal ? text_of(seal) : "", author);
    // A table that was gathered without its seal is known where its digest is that of its content.
    if (sealed.kind != Ownership::Kind::kAnothers && checksum_of(bytes) == digest)
        return Ownership::signed_file(true, true, "", digest);
    if (has_seal) return sealed;
    return is_own_table && is_own_table(text_of(bytes)) ? Ownership::signed_file(true, true, "", {})
                                                        : Ownership::unsigned_file();
}

void Document::publish(OutputFolder::Draft& draft) const {
    if (!add_seal(draft.descriptor(), path, author, digest)) draft.fail();
    draft.publish([&] { return has_way(); });
}

void Document::write(OutputFolder& folder, std::string_view text) const {
    OutputFolder::Draft draft(folder, path.filename());
    draft.write(bytes_of(text));
    if (!is_table(path)) return publish(draft);
    const Ownership before = ownership();
    if (!before.makes_way(path, author, digest)) return;
    // In this order a killed run never leaves a table beside another's seal.
    if (!before.is_current(digest)) folder.remove(path.filename());
    folder.write(seal_name(path), bytes_of(detached_seal(bytes_of(text), author, digest)),
                 [] { return true; });
    draft.publish([&] { return has_way(); });
}

void Document::write(OutputFolder& folder, const Image& image) const {
    Bytes png;
    encode_with_stb(image, png);
    add_mark(png, {author.id, kRendererRevision, digest});
    folder.write(path.filename(), png, [&] { return has_way(); });
}

}  // namespace rayreel

#pragma once

#include <string>

#include "batch/occupant.hpp"
#include "batch/output_folder.hpp"
#include "image/image.hpp"

/// Documents are the outputs that are not frames: videos, sheets, tables and reports. One that
/// rayreel made, and that is unchanged, may be replaced. A name's extension gives its format.
namespace rayreel {

Occupant document_at(const Folder& folder, const std::string& name);

/// Throws an OutputError if what stands at `path` may not be replaced.
void check_document_replaceable(const Path& path, bool force);

/// Seals a finished draft of a video, a page or an XML file, and gives it its name.
void publish_sealed(OutputFolder::Draft& draft, bool force);

void write_document(OutputFolder& folder, const std::string& name, std::string_view text,
                    bool force);
void write_document(OutputFolder& folder, const std::string& name, const Image& image, bool force);

}  // namespace rayreel

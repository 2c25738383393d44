#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/sequence.hpp"
#include "output/documents.hpp"

namespace rayreel {

/// All that one render of a scene writes to a folder: a sequence for each kind of picture, and
/// tables.
class Passes {
public:
    /// `colour` is the sequence of the colour pass, whether or not that is among `passes`. Throws
    /// an InputError.
    Passes(const Scene& scene, const Sequence& colour, std::span<const Pass> passes);

    const std::vector<Sequence>& sequences() const { return sequences_; }
    /// Of the passes that were not asked for, those that have files in the folder.
    std::vector<Sequence> others(const Scene& scene) const;
    /// The scene's own tables of such passes, where they no longer fit it.
    std::vector<Path> outdated_tables(const Scene& scene) const;
    std::vector<FramePattern> files() const;

    /// Writes nothing. Throws an OutputError for anything that should stop the run.
    void inspect(const Scene& scene, Workers& workers);
    /// A frame counts as written if any of its pictures was.
    RenderTally write(const Scene& scene, const RenderOptions& options, Workers& workers) const;

private:
    Sequence sequence_of(const Scene& scene, Pass pass) const;
    std::string transforms(const Scene& scene, bool has_depth) const;
    void add_table(const char* name, std::string text);

    struct Table {
        Document document;
        std::string text;
    };

    Sequence colour_;
    std::vector<Pass> passes_;
    std::vector<Sequence> sequences_;
    /// For each sequence, its frames that were up to date.
    std::vector<FrameSet> current_;
    std::vector<Table> tables_;
};

}  // namespace rayreel

// Reads a level file into a document and writes it back, preserving its author's formatting and comments.
#pragma once

#include "client/editor/toml_lines.h"
#include "common/base/result.h"

namespace marble::client {

class LevelSource {
public:
    /// Reads a file, which may lack what a playable level needs, such as a start.
    static Result<LevelSource> read(std::string bytes, std::string_view file_name);

    const LevelDocument& document() const { return document_; }

    /// Returns the file's new text. What was not changed stays as it was, comments and unknown keys included.
    /// If nothing was, these are the very bytes that were read.
    std::string write(const LevelDocument& document) const;

private:
    bool raises_format(const LevelDocument& document) const;
    TomlLines write_settings(const LevelDocument& document) const;

    std::string bytes_;
    LevelDocument document_;
    TomlLines above_;
    TomlLines head_;
    std::string line_end_;
    int format_ = 1;
};

} // namespace marble::client

// A level file as its author wrote it, from which a draft is taken and into which it is written back.
#pragma once

#include "client/draft/toml_lines.h"
#include "common/base/result.h"

namespace marble {

class Manuscript {
public:
    /// `bytes` may lack what a playable level needs, such as a start.
    static Result<Manuscript> read(std::string bytes, std::string_view file_name);

    const Draft& draft() const { return draft_; }

    /// What was not changed stays as it was, comments and unknown keys included. If nothing was, these are
    /// the very bytes that were read.
    std::string write(const Draft& draft) const;

private:
    TomlLines write_settings(const Draft& draft) const;

    std::string bytes_;
    Draft draft_;
    TomlLines above_;
    TomlLines head_;
    std::string line_end_;
};

} // namespace marble

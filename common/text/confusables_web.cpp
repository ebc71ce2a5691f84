// Tells which names are the same, in a browser. ICU's table of look-alike letters would be most of the
// download, and the only server that runs there has nobody but the people at that screen.
#include "common/text/names.h"

namespace marble::inline text {

NameSkeletons::NameSkeletons(std::string_view name) : as_written(name_key(name)), case_folded(as_written) {}

} // namespace marble::inline text

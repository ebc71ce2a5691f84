// Serves the files of the browser client, and nothing else.
#pragma once

#include "common/http/message.h"

namespace marble::server {

/// Returns the folder in which the build and the packages put the page.
std::filesystem::path bundled_page_folder();
bool has_page(const std::filesystem::path& folder);

/// Answers a GET request from the folder. The files in a subfolder, which is named for the hash of its
/// content, may be cached for ever. Those at the top name that folder, and are asked for each time.
HttpResponse serve_page_file(const std::filesystem::path& folder, const HttpRequest& request);

} // namespace marble::server

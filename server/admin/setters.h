// Checks and stores the settings whose values have a form of their own.
#pragma once

#include "server/admin/settings.h"

namespace marble::server {

/// Says what is wrong with a value, if anything is.
using Complaint = std::optional<Error>;

Complaint set_motd(ServerSettings& settings, const RawSetting& raw);
Complaint set_password(ServerSettings& settings, const RawSetting& raw);
Complaint set_admins(ServerSettings& settings, const RawSetting& raw);
Complaint set_moderators(ServerSettings& settings, const RawSetting& raw);
Complaint set_bans(ServerSettings& settings, const RawSetting& raw);
Complaint set_bind(ServerSettings& settings, const RawSetting& raw);
Complaint set_http(ServerSettings& settings, const RawSetting& raw);
Complaint set_web(ServerSettings& settings, const RawSetting& raw);
Complaint set_web_url(ServerSettings& settings, const RawSetting& raw);
Complaint set_public_address(ServerSettings& settings, const RawSetting& raw);
Complaint set_trusted_proxies(ServerSettings& settings, const RawSetting& raw);
Complaint set_levels(ServerSettings& settings, const RawSetting& raw);
Complaint set_modes(ServerSettings& settings, const RawSetting& raw);
Complaint set_skills(ServerSettings& settings, const RawSetting& raw);

} // namespace marble::server

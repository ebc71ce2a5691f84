// What can fill the window beside a game on a server. Each is made in the file of its name.
#pragma once

#include "client/document/document_file.h"
#include "client/screens/desk.h"
#include "client/screens/round_presenter.h"

#include <SFML/Window/Event.hpp>

namespace marble::client {

class Activity {
public:
    virtual ~Activity() = default;

    /// Only while no page is up, and no game is on over it.
    virtual void handle(const sf::Event& event, Desk& desk, const RenderServices& services) = 0;
    /// Once per frame, unless a game is on over it.
    virtual void show(Desk& desk, const RenderServices& services, Time now) = 0;
    /// If not, it has put up a page that asks.
    virtual bool lets_quit(Desk& /*desk*/) { return true; }
};

Result<std::shared_ptr<Activity>> replay_activity(const std::filesystem::path& file);
/// The level must be a race.
std::shared_ptr<Activity> trial_activity(const std::shared_ptr<const Level>& level, Desk& desk);
std::shared_ptr<Activity> editor_activity(DocumentFile file);

} // namespace marble::client

marble_library(client_screens
    SOURCES app.cpp chat_page.cpp desk.cpp editor_activity.cpp editor_page.cpp editor_pages.cpp game_page.cpp
            game_screen.cpp host_page.cpp invite_page.cpp join_page.cpp keys_page.cpp leaderboard_page.cpp
            level_file_watcher.cpp levels_page.cpp main_page.cpp medal_search.cpp pad_page.cpp party_page.cpp people_page.cpp play.cpp
            question_page.cpp level_library.cpp replay_activity.cpp replays_page.cpp round_presenter.cpp
            settings_page.cpp attract_mode.cpp trial_activity.cpp trials_page.cpp game_session.cpp
    PUBLIC marble_client_editor marble_client_hud marble_client_lan marble_client_online marble_client_sound marble_client_ui
           marble_server_host
    PRIVATE marble_client_platform marble_os marble_store marble_text fmt::fmt)

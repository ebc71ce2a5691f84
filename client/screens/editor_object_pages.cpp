// The editor's pages about objects. Both follow from the table of the kinds.
#include "client/editor/curve.h"
#include "client/editor/object_editing.h"
#include "client/screens/editor_dialogs.h"
#include "client/screens/page.h"
#include "common/level/write.h"

namespace marble::client {
namespace {

std::string title_of(const ObjectType& type) {
    std::string title{type.name};
    title.front() = static_cast<char>(title.front() - 'a' + 'A');
    return title;
}

void param_row(Form& form, const ObjectParam& param, int& value) {
    if (param.type == ObjectParam::Type::Flag) {
        bool is_on = value != 0;
        form.toggle(param.label, is_on);
        value = is_on ? 1 : 0;
    } else if (param.type == ObjectParam::Type::Ground) {
        cycle(value, form.stepper(param.label, ground_names()[static_cast<std::size_t>(value)]),
              ground_names().size());
    } else {
        const bool is_unlinked = param.member == &Object::channel && value == 0;
        const int way =
            form.stepper(param.label, is_unlinked ? "none: it goes by the clock" : toml_param(param, value));
        value = std::clamp(value + way * param.step, param.low, param.high);
    }
}

/// Gates are passed in the order of the file, and later floor shapes lie on top.
void order_row(Form& form, LevelDocument& document, std::size_t& index) {
    const auto is_shape = [](const Object& object) {
        return object.kind == ObjectKind::Disc || object.kind == ObjectKind::Path ||
               object.kind == ObjectKind::Polygon;
    };
    const Object own = document.items[index].params;
    std::vector<std::size_t> peers;
    for (std::size_t other = 0; other < document.items.size(); ++other) {
        const LevelItem& item = document.items[other];
        if (item.kind == LevelItem::Kind::Object &&
            (is_shape(own) ? is_shape(item.params) : item.params.kind == ObjectKind::Gate)) {
            peers.push_back(other);
        }
    }
    const auto place = std::ranges::find(peers, index) - peers.begin();
    if (place == std::ssize(peers) || peers.size() < 2) {
        return;
    }
    const int way = form.stepper(is_shape(own) ? "Layer, from the bottom" : "Order in the lap",
                                 std::to_string(place + 1) + " of " + std::to_string(peers.size()));
    const std::size_t target =
        peers[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place + way, 0, std::ssize(peers) - 1))];
    std::swap(document.items[index], document.items[target]);
    index = target;
}

void shape_rows(Form& form, LevelItem& item, const LevelDocument& document) {
    const ObjectKind kind = item.params.kind;
    if (kind == ObjectKind::Path && item.points.size() > 2 && form.button("Round off the corners")) {
        item.points = curve_through(item.points, document);
    }
    if (item.points.size() == 2 && kind != ObjectKind::Path && kind != ObjectKind::Hurdle &&
        kind != ObjectKind::Door && form.button("Turn it round")) {
        std::ranges::reverse(item.points);
    }
}

} // namespace

ScreenPtr object_kinds_page(OpenLevel& level) {
    std::vector<PageOption> options;
    for (const ObjectType& type : object_types()) {
        options.push_back(
            {title_of(type), std::string{type.summary}, [&level, &type] { level.tools.choose(type.kind); }});
    }
    return question_page("Objects", "", std::move(options));
}

ScreenPtr object_settings_page(OpenLevel& level) {
    level.tools.finish();
    const std::optional<std::size_t> chosen = level.tools.chosen_object();
    if (!chosen) {
        return object_kinds_page(level);
    }
    const ObjectType& type = type_of(level.tools.document().items[*chosen].params.kind);
    const auto rows = [&level, &type](Form& form, const Frame& frame) {
        std::optional<std::size_t> index = level.tools.chosen_object();
        if (index) {
            LevelDocument document = level.tools.document();
            for (const ObjectParam& param : type.params) {
                param_row(form, param, document.items[*index].params.*param.member);
            }
            slow_to_limit(document.items[*index]);
            shape_rows(form, document.items[*index], document);
            order_row(form, document, *index);
            if (form.button("Remove it")) {
                document.items[*index].points.clear();
            }
            if (document != level.tools.document()) {
                level.tools.choose_object(*index);
                level.tools.change([&](LevelDocument& edited) { edited = document; });
            }
        }
        if (form.back("Done") || !index) {
            frame.screens.close_page();
        }
    };
    // At the side, so that the object can be watched while it is changed.
    return make_page(title_of(type), rows, Form::Place::Left);
}

} // namespace marble::client

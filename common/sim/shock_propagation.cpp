#include "common/sim/shock_propagation.h"

namespace marble::inline sim {

void ShockPropagation::settle(std::span<Marble> marbles, std::span<const Contact> contacts,
                              std::span<const MoveHistory> histories) {
    bool spreading = false;
    for (const Contact& contact : contacts) {
        for (const Slot slot : {contact.pair.a, contact.pair.b}) {
            const bool on_wall = histories[slot].slid_on != Direction{};
            supports_[slot] = {on_wall ? 1 : 0, {}, 0};
            spreading = spreading || on_wall;
        }
    }
    for (int layer = 1; spreading; ++layer) {
        lean_on(layer, layer, marbles, contacts);
        spreading = lean_on(layer, 0, marbles, contacts);
    }
}

bool ShockPropagation::lean_on(int layer, int leaning_layer, std::span<Marble> marbles,
                               std::span<const Contact> contacts) {
    // All of it is worked out before any marble is changed, so the order of the slots does not matter.
    for (const Contact& contact : contacts) {
        const auto [a, b] = contact.pair;
        if (supports_[a].layer == leaning_layer && supports_[b].layer == layer) {
            lean(a, b, contact.normal, marbles);
        }
        if (supports_[b].layer == leaning_layer && supports_[a].layer == layer) {
            lean(b, a, -contact.normal, marbles);
        }
    }
    bool any = false;
    for (const Contact& contact : contacts) {
        for (const Slot slot : {contact.pair.a, contact.pair.b}) {
            if (Support& brace = supports_[slot]; brace.supports > 0) {
                marbles[slot].velocity -= brace.stopped / brace.supports;
                brace = {brace.layer == 0 ? layer + 1 : layer, {}, 0};
                any = true;
            }
        }
    }
    return any;
}

void ShockPropagation::lean(Slot slot, Slot support, Direction towards, std::span<const Marble> marbles) {
    const Vec own = marbles[slot].velocity;
    const Vec relative = own - marbles[support].velocity;
    if (dot(own, towards) > 0 && dot(relative, towards) > 0) {
        supports_[slot].stopped +=
            projected(dot(own, towards) < dot(relative, towards) ? own : relative, towards);
        ++supports_[slot].supports;
    }
}

} // namespace marble::inline sim

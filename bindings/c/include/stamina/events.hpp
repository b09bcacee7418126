// Stamina: house rules for d20 games. MIT licence.
//
// The working of an action, and its words. Include stamina.hpp.
#ifndef STAMINA_EVENTS_HPP
#define STAMINA_EVENTS_HPP

#include <ostream>

#include "generated.hpp"

namespace stamina {

using Event = stamina_event;
using Narration = stamina_narration;

/// The working of an action, as a range of Event.
struct Events : stamina_events {
    const Event *begin() const { return items; }
    const Event *end() const { return items + count; }

    /// The same events for std::visit and std::get_if. They outlive this object.
    std::vector<TypedEvent> typed() const {
        std::vector<TypedEvent> all;
        all.reserve(count);
        for (const Event &item : *this) {
            all.push_back(detail::typed(item, faces));
        }
        return all;
    }
};

/// The events of one action in English, with a newline between lines.
inline std::string describe(const stamina_events &events, const Narration &narration = {}) {
    char words[STAMINA_MAX_WORDS] = "";
    stamina_events_describe(&events, &narration, words, sizeof words, nullptr);
    return words;
}

/// One event alone, as a line of English.
inline std::string describe(const TypedEvent &alone) {
    stamina_events events;
    events.count = 1;
    std::visit([&](const auto &given) { detail::fill(events, given); }, alone);
    char words[STAMINA_MAX_WORDS] = "";
    stamina_event_describe(&events, 0, words, sizeof words, nullptr);
    return words;
}

} // namespace stamina

// Words for a player. These are global, as the C types are, so that every namespace finds them.
inline std::ostream &operator<<(std::ostream &out, const stamina::Events &events) {
    return out << stamina::describe(events);
}
inline std::ostream &operator<<(std::ostream &out, const stamina::TypedEvent &alone) {
    return out << stamina::describe(alone);
}
inline std::ostream &operator<<(std::ostream &out, const stamina::Error &error) {
    return out << error.reason;
}

#endif // STAMINA_EVENTS_HPP

// Stamina: house rules for d20 games. MIT licence.
//
// The one event that C++ holds differently from C. Include stamina.hpp.
#ifndef STAMINA_ROLLED_HPP
#define STAMINA_ROLLED_HPP

#include <algorithm>
#include <cstdint>
#include <vector>

#include "../stamina.h"

namespace stamina::event {

/// Dice of one size were rolled.
struct Rolled {
    /// Their size.
    std::int32_t sides = 0;
    /// What each showed.
    std::vector<std::uint8_t> faces{};
    /// Their sum, even if a formula takes it away, or the lower of two d20 at disadvantage.
    std::int32_t total = 0;
};

} // namespace stamina::event

namespace stamina::detail {

inline event::Rolled rolled(const stamina_event_rolled &c, const std::uint8_t *faces) {
    return {c.sides, {faces + c.first, faces + c.first + c.count}, c.total};
}

inline void fill(stamina_events &c, const event::Rolled &given) {
    // The library refuses a count that is past the room.
    const auto count = static_cast<std::uint32_t>(given.faces.size());
    std::copy_n(given.faces.begin(), std::min<std::size_t>(count, STAMINA_MAX_DICE), c.faces);
    c.items[0].type = STAMINA_EVENT_TYPE_ROLLED;
    c.items[0].data.rolled = {given.sides, given.total, 0, count};
}

} // namespace stamina::detail

#endif // STAMINA_ROLLED_HPP

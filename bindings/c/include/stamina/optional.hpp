// Stamina: house rules for d20 games. MIT licence.
//
// What stamina_optional and stamina_optional_bool gain in C++17, to behave as std::optional does.
// stamina.h includes this. They stay aggregates with the layout that C gives them, since a
// constructor would take the 0 of `= {0}` for a value.
#ifndef STAMINA_OPTIONAL_HPP
#define STAMINA_OPTIONAL_HPP

#include <optional>
#include <type_traits>

#define STAMINA_OPTIONAL_COMPARISON(Self, T, op)                                                   \
    friend constexpr bool operator op(const Self &a, const Self &b) { return a.get() op b.get(); } \
    friend constexpr bool operator op(const Self &a, const std::optional<T> &b) {                  \
        return a.get() op b;                                                                       \
    }                                                                                              \
    friend constexpr bool operator op(const std::optional<T> &a, const Self &b) {                  \
        return a op b.get();                                                                       \
    }

#define STAMINA_OPTIONAL_MEMBERS(Self, T)                                                          \
    constexpr bool has_value() const { return present; }                                           \
    constexpr explicit operator bool() const { return has_value(); }                               \
    constexpr T &operator*() { return value; }                                                     \
    constexpr const T &operator*() const { return value; }                                         \
    template <class U> constexpr T value_or(U fallback) const { return get().value_or(fallback); } \
    constexpr std::optional<T> get() const {                                                       \
        return has_value() ? std::optional<T>(value) : std::nullopt;                               \
    }                                                                                              \
    constexpr operator std::optional<T>() const { return get(); }                                  \
    constexpr void reset() { *this = Self{}; }                                                     \
    /* As a template it leaves `= {}` and `= {0}` their meaning in C. */                           \
    template <class U, class = std::enable_if_t<std::is_convertible_v<U, std::optional<T>>>>       \
    constexpr Self &operator=(const U &given) {                                                    \
        const std::optional<T> next = given;                                                       \
        const Self made = {T{}, next.value_or(T{}), next.has_value()};                             \
        return *this = made;                                                                       \
    }                                                                                              \
    STAMINA_OPTIONAL_COMPARISON(Self, T, ==)                                                       \
    STAMINA_OPTIONAL_COMPARISON(Self, T, !=)                                                       \
    STAMINA_OPTIONAL_COMPARISON(Self, T, <)                                                        \
    STAMINA_OPTIONAL_COMPARISON(Self, T, <=)                                                       \
    STAMINA_OPTIONAL_COMPARISON(Self, T, >)                                                        \
    STAMINA_OPTIONAL_COMPARISON(Self, T, >=)

#endif // STAMINA_OPTIONAL_HPP

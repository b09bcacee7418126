// Stamina: house rules for d20 games. MIT licence.
//
// Failures as values. Include stamina.hpp.
#ifndef STAMINA_RESULT_HPP
#define STAMINA_RESULT_HPP

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <type_traits>
#include <utility>
#include <variant>

#include "../stamina.h"

inline bool operator==(const stamina_error &a, const stamina_error &b) {
    return a.code == b.code && !std::strcmp(a.field, b.field) && !std::strcmp(a.message, b.message);
}
inline bool operator!=(const stamina_error &a, const stamina_error &b) { return !(a == b); }

namespace stamina {

using Error = stamina_error;

template <class T = std::monostate, class E = Error> class Result;

namespace detail {

template <class T> constexpr bool is_result = false;
template <class T, class E> constexpr bool is_result<Result<T, E>> = true;

/// Calls `f` with a value. The value of a `Result<>` is nothing, so `f` need not take it.
template <class F, class T> decltype(auto) pass(F &&f, [[maybe_unused]] T &&value) {
    if constexpr (std::is_same_v<std::decay_t<T>, std::monostate> && std::is_invocable_v<F>) {
        return std::invoke(std::forward<F>(f));
    } else {
        return std::invoke(std::forward<F>(f), std::forward<T>(value));
    }
}

} // namespace detail

/// A value, or the Error that prevented it, with the members of std::expected. Test it first:
/// taking the value of a failure prints the message and aborts.
template <class T, class E> class [[nodiscard]] Result {
  public:
    using value_type = T;
    using error_type = E;
    template <class U> using rebind = Result<U, E>;

    Result() = default;
    Result(T made) : state_(succeeded, std::move(made)) {}
    Result(const E &reason) : state_(failed, reason) {}

    bool has_value() const { return state_.index() == 0; }
    explicit operator bool() const { return has_value(); }

    // A temporary gives up its contents by value, so that a loop over them does not dangle.
    T &value() & { return value_of(*this); }
    const T &value() const & { return value_of(*this); }
    T value() && { return std::move(value_of(*this)); }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

    /// After a success, its code is STAMINA_RESULT_OK.
    const E &error() const & {
        static const E none{};
        return *this ? none : *std::get_if<1>(&state_);
    }
    E error() const && { return error(); }

    template <class U = T> T value_or(U &&other) const & {
        return *this ? value() : static_cast<T>(std::forward<U>(other));
    }
    template <class U = T> T value_or(U &&other) && {
        return *this ? std::move(value()) : static_cast<T>(std::forward<U>(other));
    }
    template <class G = E> E error_or(G &&other) const {
        return *this ? static_cast<E>(std::forward<G>(other)) : error();
    }

    /// The Result that `f` makes of the value, or else this error.
    template <class F> auto and_then(F &&f) & { return chain(*this, f); }
    template <class F> auto and_then(F &&f) const & { return chain(*this, f); }
    template <class F> auto and_then(F &&f) && { return chain(std::move(*this), f); }
    /// The value that `f` makes of the value, or else this error.
    template <class F> auto transform(F &&f) & { return and_then(wrap(f)); }
    template <class F> auto transform(F &&f) const & { return and_then(wrap(f)); }
    template <class F> auto transform(F &&f) && { return std::move(*this).and_then(wrap(f)); }
    /// This value, or else the Result that `f` makes of the error.
    template <class F> auto or_else(F &&f) const & { return recover(*this, f); }
    template <class F> auto or_else(F &&f) && { return recover(std::move(*this), f); }
    /// This value, or else the error that `f` makes of the error.
    template <class F> auto transform_error(F &&f) const & { return or_else(wrap_error(f)); }
    template <class F> auto transform_error(F &&f) && {
        return std::move(*this).or_else(wrap_error(f));
    }

    /// Compares with another Result, with an error or with a value.
    template <class U> bool operator==(const U &other) const {
        if constexpr (detail::is_result<U>) {
            return other ? *this && value() == *other : !*this && error() == other.error();
        } else if constexpr (std::is_same_v<U, E> && !std::is_same_v<U, T>) {
            return !*this && error() == other;
        } else {
            return *this && value() == other;
        }
    }
    template <class U> bool operator!=(const U &other) const { return !operator==(other); }
    template <class U, class = std::enable_if_t<!detail::is_result<U>>>
    friend bool operator==(const U &other, const Result &result) {
        return result.operator==(other);
    }
    template <class U, class = std::enable_if_t<!detail::is_result<U>>>
    friend bool operator!=(const U &other, const Result &result) {
        return !result.operator==(other);
    }

  private:
    template <class, class> friend class Result;

    // These say which side is meant even when T and E are the same type.
    static constexpr std::in_place_index_t<0> succeeded{};
    static constexpr std::in_place_index_t<1> failed{};
    template <std::size_t side, class U>
    Result(std::in_place_index_t<side> tag, U &&content) : state_(tag, std::forward<U>(content)) {}

    template <class Self> static auto &&value_of(Self &&self) {
        if (!self) {
            const char *message = "an error of the program's own type";
            if constexpr (std::is_same_v<E, Error>) {
                message = self.error().message;
            }
            std::fprintf(stderr, "stamina: unchecked failure: %s\n", message);
            std::abort();
        }
        return std::get<0>(std::forward<Self>(self).state_);
    }

    template <class Self, class F> static auto chain(Self &&self, F &f) {
        using Next = std::decay_t<decltype(detail::pass(f, value_of(std::forward<Self>(self))))>;
        return self ? detail::pass(f, value_of(std::forward<Self>(self)))
                    : Next(failed, self.error());
    }

    template <class Self, class F> static auto recover(Self &&self, F &f) {
        using Next = std::decay_t<std::invoke_result_t<F &, const E &>>;
        return self ? Next(succeeded, value_of(std::forward<Self>(self)))
                    : std::invoke(f, self.error());
    }

    template <class U> static auto success(U &&made) {
        return rebind<std::decay_t<U>>(succeeded, std::forward<U>(made));
    }
    template <class G> static auto failure(G made) { return Result<T, G>(failed, std::move(made)); }

    template <class F> static auto wrap(F &f) {
        return [&f](auto &&given) {
            using Given = decltype(given);
            if constexpr (std::is_void_v<decltype(detail::pass(f, std::forward<Given>(given)))>) {
                detail::pass(f, std::forward<Given>(given));
                return success(std::monostate{});
            } else {
                return success(detail::pass(f, std::forward<Given>(given)));
            }
        };
    }

    template <class F> static auto wrap_error(F &f) {
        return [&f](const E &given) { return failure(std::invoke(f, given)); };
    }

    std::variant<T, E> state_;
};

} // namespace stamina

#endif // STAMINA_RESULT_HPP

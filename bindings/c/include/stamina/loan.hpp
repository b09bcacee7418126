// Stamina: house rules for d20 games. MIT licence.
//
// How the wrapper calls stamina.h. Include stamina.hpp.
#ifndef STAMINA_LOAN_HPP
#define STAMINA_LOAN_HPP

#include <cstdio>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "result.hpp"

namespace stamina::detail {

struct Free {
    void operator()(stamina_character *character) const { stamina_character_free(character); }
    void operator()(const stamina_forecast *forecast) const { stamina_forecast_free(forecast); }
    void operator()(const stamina_report *report) const { stamina_report_free(report); }
    void operator()(char *answer) const { stamina_json_free(answer); }
};

/// Calls a function of stamina.h whose last two arguments are its output and its error. `Owner`
/// takes over that output, if it is to be freed.
template <class T, class Owner = T, class Function, class... Inputs>
Result<Owner> call(Function f, Inputs... inputs) {
    T out;
    Error error;
    if (f(inputs..., &out, &error) != STAMINA_RESULT_OK) {
        return error;
    }
    return Owner(out);
}

/// Lends C++ values to C for one call.
class Loan {
  public:
    /// An empty text is left out.
    const char *text(const std::string &given, const char *field) {
        cut_ = given.find('\0') == std::string::npos ? cut_ : field;
        return given.empty() ? nullptr : given.c_str();
    }

    /// An array of what `to_c` makes of each, which lasts as long as the loan.
    template <class T> auto *list(const std::vector<T> &given) {
        auto array = std::make_shared<std::vector<decltype(to_c(given[0], *this))>>();
        array->reserve(given.size());
        for (const T &item : given) {
            array->push_back(to_c(item, *this));
        }
        arrays_.push_back(array);
        return array->data();
    }

    /// As detail::call, unless a text has a NUL in it. C would never see what follows that.
    template <class T, class Owner = T, class Function, class... Inputs>
    Result<Owner> call(Function f, Inputs... inputs) const {
        if (!cut_) {
            return detail::call<T, Owner>(f, inputs...);
        }
        Error error{};
        error.code = STAMINA_RESULT_INVALID_INPUT;
        std::snprintf(error.field, sizeof error.field, "%s", cut_);
        for (char *words : {error.message, error.reason}) {
            std::snprintf(words, sizeof error.message, "%s must not contain a NUL", cut_);
        }
        return error;
    }

  private:
    const char *cut_ = nullptr;
    std::vector<std::shared_ptr<void>> arrays_;
};

} // namespace stamina::detail

#endif // STAMINA_LOAN_HPP

#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

// `auto [a, b] = result` must name every member of a plain struct, so it would break whenever a
// result gained one. A result that has grown lists here the members that such a binding names.
namespace nqueens {
namespace detail {

template <auto... kPointers>
struct Members {
  static constexpr std::tuple pointers{kPointers...};
};

template <class Result>
struct Binding {};

template <class Result>
concept Bound = requires {
  Binding<Result>::pointers;
};

}  // namespace detail

template <std::size_t kIndex, class Result>
requires detail::Bound<std::remove_cvref_t<Result>>
constexpr auto&& get(Result&& result) {
  return std::forward<Result>(result).*
         std::get<kIndex>(detail::Binding<std::remove_cvref_t<Result>>::pointers);
}

}  // namespace nqueens

template <nqueens::detail::Bound Result>
struct std::tuple_size<Result>
    : std::tuple_size<decltype(nqueens::detail::Binding<Result>::pointers)> {};

template <std::size_t kIndex, nqueens::detail::Bound Result>
struct std::tuple_element<kIndex, Result>
    : std::remove_reference<decltype(nqueens::get<kIndex>(std::declval<Result&>()))> {};

// A version of the rules is written as its differences from the next. These are the tools for its tables.
#pragma once

#include "brough/core/error.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace brough::dungeon {

/// Returns the row that has a name. Throws Error if there is none.
template <typename Row>
Row& row_named(std::vector<Row>& rows, std::string_view name) {
    const auto found = std::ranges::find(rows, name, &Row::name);
    if (found == rows.end())
        throw Error("the rules have no row named ", name);
    return *found;
}

/// Puts each change in the place of the row of the same name, or at the end if the name is new.
template <typename Row>
void revise(std::vector<Row>& rows, std::span<const std::type_identity_t<Row>> changes) {
    for (const Row& change : changes) {
        const auto same = std::ranges::find(rows, change.name, &Row::name);
        (same == rows.end() ? rows.emplace_back() : *same) = change;
    }
}

template <typename Row>
void insert_after(std::vector<Row>& rows, std::string_view name, const Row& row) {
    rows.insert(rows.begin() + (&row_named(rows, name) - rows.data()) + 1, row);
}

template <typename Row>
void leave_out(std::vector<Row>& rows, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        rows.erase(rows.begin() + (&row_named(rows, name) - rows.data()));
}

} // namespace brough::dungeon

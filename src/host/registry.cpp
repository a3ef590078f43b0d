#include "brough/host/registry.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::host {
namespace {

constexpr std::size_t longest_entry = 256;

/// Fingerprints are base64, which is case-sensitive and may hold a slash.
std::string file_for(std::string_view key) {
    std::string name{key};
    std::ranges::replace(name, '/', '_');
    return name;
}

std::optional<std::string> entry(const store::Path& path) {
    if (!store::is_present(path))
        return std::nullopt;
    return std::string{trim(store::read_start(path, longest_entry))};
}

std::unique_ptr<store::Lock> first_free(const store::Path& folder, std::string_view prefix, int count) {
    for (int seat = 1; seat <= count; ++seat)
        if (auto lock = store::Lock::try_take(folder / concat(prefix, seat)))
            return lock;
    return nullptr;
}

} // namespace

std::optional<std::string> Registry::name_of(std::string_view key) const {
    return entry(keys_ / file_for(key));
}

void Registry::claim(std::string_view key, const std::string& name) const {
    if (name.size() < 2 || name.size() > 12 || store::file_name_for(name) != lower(name) ||
        name.front() == '-')
        throw Error(
            "a name is 2 to 12 letters, digits, dashes or underscores, and does not begin with a dash");
    store::make_folder(names_);
    store::make_folder(keys_);
    const store::Path reservation = names_ / lower(name);
    if (lower(name) == guest_name ||
        (!store::create_file(reservation, concat(key, '\n')) && entry(reservation) != key))
        throw Error("the name ", name, " is taken");
    // Another connection with this key may have chosen first.
    if (!store::create_file(keys_ / file_for(key), name + '\n') &&
        lower(name_of(key).value_or("")) != lower(name))
        store::discard(reservation);
}

bool Registry::release(const std::string& name) const {
    const store::Path reservation = names_ / store::file_name_for(name);
    const auto key = entry(reservation);
    if (key) {
        for (const std::string& seat : store::list_folder(seats_))
            if (seat.starts_with(file_for(*key) + '.') && store::Lock::holder(seats_ / seat))
                throw Error(name, " is connected; try again when they have left");
        store::discard(keys_ / file_for(*key));
        store::discard(reservation);
    }
    return key.has_value();
}

std::vector<std::unique_ptr<store::Lock>> Registry::take_seat(std::string_view key,
                                                              const Limits& limits) const {
    store::make_folder(seats_);
    std::vector<std::unique_ptr<store::Lock>> locks;
    if (!key.empty() && !locks.emplace_back(first_free(seats_, file_for(key) + '.', limits.connections)))
        throw Error("your key has this host's limit of ", counted(limits.connections, "connection"),
                    " open; close one and try again");
    if (!locks.emplace_back(first_free(seats_, "", limits.players)))
        throw Error("this host is full, at its limit of ", counted(limits.players, "player"),
                    "; try again in a few minutes");
    return locks;
}

} // namespace brough::host

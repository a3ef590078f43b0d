#include "brough/host/seats.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <csignal>
#include <map>
#include <thread>

#include <unistd.h>

namespace brough::host {
namespace {

/// A key's fingerprint is in base64, which may hold a slash, and the name of a lock may not.
std::string with_each(std::string_view text, char old, char replacement) {
    std::string changed{text};
    std::ranges::replace(changed, old, replacement);
    return changed;
}

} // namespace

Seats::Seat Seats::take(std::string_view key, const std::string& address, const Limits& limits) const {
    Seat locks;
    if (!key.empty() &&
        !locks.emplace_back(seats_.take_any(with_each(key, '/', '_') + '.', limits.connections)))
        throw Refusal("your key has this host's limit of ", counted(limits.connections, "connection"),
                      " open; close one and try again");
    if (key.empty() && !locks.emplace_back(shares_.take_any("guest.", limits.guests())))
        throw Refusal("this host is at its limit of ", counted(limits.guests(), "guest"),
                      "; connect with an ssh key, or try again in a few minutes");
    if (!locks.emplace_back(
            shares_.take_any(concat("from-", address, '.'), limits.connections_from_an_address())))
        throw Refusal("your address has this host's limit of ",
                      counted(limits.connections_from_an_address(), "connection"),
                      " open; try again in a few minutes");
    if (!locks.emplace_back(seats_.take_any("", limits.players)))
        throw Refusal("this host is full, at its limit of ", counted(limits.players, "player"),
                      "; try again in a few minutes");
    return locks;
}

std::unique_ptr<store::Lock> Seats::take_nameless(const Limits& limits) const {
    auto lock = shares_.take_any("nameless.", limits.nameless_connections());
    if (!lock)
        throw Refusal("this host is full of newcomers, at its limit of ", limits.nameless_connections(),
                      "; try again in a minute");
    return lock;
}

std::vector<Seats::Occupant> Seats::occupants() const {
    std::map<pid_t, std::string> keys;
    for (const std::string& seat : seats_.names()) {
        const std::size_t dot = seat.find('.');
        if (const auto holder = seats_.holder(seat); holder && *holder > 0)
            keys[*holder] += dot == std::string::npos ? "" : with_each(seat.substr(0, dot), '_', '/');
    }
    std::vector<Occupant> all;
    all.reserve(keys.size());
    for (const auto& [process, key] : keys)
        all.push_back({process, key});
    return all;
}

int Seats::dismiss(const std::optional<std::vector<std::string>>& keys) const {
    const auto unwanted = [&] {
        std::vector<Occupant> some = occupants();
        std::erase_if(some, [&](const Occupant& each) {
            return each.process == ::getpid() || (keys && std::ranges::count(*keys, each.key) == 0);
        });
        return some;
    };
    const int count = length(unwanted());
    // Killing is safe, because a journal is always whole.
    for (const int signal : {keys ? SIGUSR2 : SIGTERM, SIGKILL}) {
        for (const Occupant& each : unwanted())
            ::kill(each.process, signal);
        for (int tries = 0; tries < 100 && !unwanted().empty(); ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds{15});
    }
    return count;
}

int Seats::announce(std::string_view text) const {
    store::replace_file(notice_, text);
    const std::vector<Occupant> all = occupants();
    for (const Occupant& each : all)
        ::kill(each.process, SIGURG); // A process that has no screen ignores this signal.
    return length(all);
}

} // namespace brough::host

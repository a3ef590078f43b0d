#include "brough/host/seats.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/host/registry.hpp"

#include <algorithm>
#include <csignal>
#include <map>
#include <thread>

#include <unistd.h>

namespace brough::host {
namespace {

/// Each process starts from a different seat, so that a full host is not searched from end to end.
std::unique_ptr<store::Lock> any_free(const store::Path& folder, std::string_view prefix, int count) {
    for (int tried = 0; tried < count; ++tried)
        if (auto lock =
                store::Lock::try_take(folder / concat(prefix, 1 + (::getpid() % count + tried) % count)))
            return lock;
    return nullptr;
}

} // namespace

Seats::Locks Seats::take(std::string_view key, const std::string& address, const Limits& limits) const {
    store::make_folder(folder_);
    store::make_folder(shares_);
    Locks locks;
    if (!key.empty() && !locks.emplace_back(any_free(folder_, file_for_key(key) + '.', limits.connections)))
        throw Refusal("your key has this host's limit of ", counted(limits.connections, "connection"),
                      " open; close one and try again");
    if (key.empty() && !locks.emplace_back(any_free(shares_, "guest.", limits.guests())))
        throw Refusal("this host is at its limit of ", counted(limits.guests(), "guest"),
                      "; connect with an ssh key, or try again in a few minutes");
    if (!locks.emplace_back(
            any_free(shares_, concat("from-", address, '.'), limits.connections_from_an_address())))
        throw Refusal("your address has this host's limit of ",
                      counted(limits.connections_from_an_address(), "connection"),
                      " open; try again in a few minutes");
    if (!locks.emplace_back(any_free(folder_, "", limits.players)))
        throw Refusal("this host is full, at its limit of ", counted(limits.players, "player"),
                      "; try again in a few minutes");
    return locks;
}

std::unique_ptr<store::Lock> Seats::take_nameless(const Limits& limits) const {
    auto lock = any_free(shares_, "nameless.", limits.nameless_connections());
    if (!lock)
        throw Refusal("this host is full of newcomers, at its limit of ", limits.nameless_connections(),
                      "; try again in a minute");
    return lock;
}

std::vector<Seats::Occupant> Seats::occupants() const {
    std::map<pid_t, std::string> keys;
    for (const std::string& seat : store::list_folder(folder_)) {
        const std::size_t dot = seat.find('.');
        if (const auto holder = store::Lock::holder(folder_ / seat); holder && *holder > 0)
            keys[*holder] += dot == std::string::npos ? "" : key_in_file(seat.substr(0, dot));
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

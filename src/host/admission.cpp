#include "brough/host/admission.hpp"

#include "brough/core/error.hpp"
#include "brough/store/reserve.hpp"

#include <algorithm>

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

namespace brough::host {

/// Each rate is a token bucket that holds an hour's worth, and refills evenly. Its row has the time at which
/// it will be full again.
void Admission::admit(std::initializer_list<Rate> rates, const std::function<void()>& deed) const {
    constexpr journal::Moment::duration hour = std::chrono::hours{1};
    allow_storing(folder_.layout().root);
    const journal::Moment now = folder_.now();
    const store::Kept kept = folder_.kept_for_writing();
    kept->writing([&] {
        // A time can be too far ahead only because the clock has gone back.
        kept->change("DELETE FROM rates WHERE full_at NOT BETWEEN ? AND ?", now, now + 2 * hour);
        for (const Rate& rate : rates) {
            const journal::Moment full_at =
                kept->first<journal::Moment>("SELECT full_at FROM rates WHERE subject = ?", rate.subject)
                    .value_or(now) +
                hour / rate.an_hour;
            if (const auto wait = std::chrono::ceil<std::chrono::seconds>(full_at - hour - now);
                wait.count() > 0)
                throw Refusal(rate.who, " this host's limit of ", counted(rate.an_hour, rate.deed),
                              " an hour; come back in ", counted(static_cast<int>(wait.count()), "second"));
            kept->change("INSERT OR REPLACE INTO rates VALUES (?, ?)", rate.subject, full_at);
        }
        deed();
    });
}

Admission::Rate Admission::names_from_address() const {
    return {"names from " + address_, limits_.people_at_an_address, "your address has reached", "new name"};
}

void Admission::admit_name(const std::function<void()>& make) const {
    admit({names_from_address()}, make);
}

void Admission::admit_renaming(const league::Player& player, const std::function<void()>& rename) const {
    admit({names_from_address(), {"renames by " + player.id, 1, "you have reached", "change of name"}},
          rename);
}

void Admission::admit_run(const league::Player& player, const std::function<void()>& enter) const {
    admit({{"runs by " + player.id, limits_.runs_an_hour, "you have reached", "new run"},
           {"runs from " + address_, limits_.runs_an_hour_from_an_address(), "your address has reached",
            "new run"}},
          enter);
}

void allow_storing(const store::Path& root) {
    if (!store::Reserve{root}.refill())
        throw Refusal("this host's disk is nearly full, so only runs that have begun can be saved; come back "
                      "in an hour, or when the operator has made room");
}

std::string address_in(std::string_view connection) {
    std::string address{connection.substr(0, connection.find_first_of(" %"))};
    in6_addr bytes{};
    if (::inet_pton(AF_INET6, address.c_str(), &bytes) != 1) {
        std::ranges::replace_if(
            address, [](char c) { return c < '0' || c > '9'; }, '-');
        return address;
    }
    std::string network;
    for (const unsigned char byte : std::span{bytes.s6_addr}.first(8))
        network += hex(byte, 2);
    return network;
}

} // namespace brough::host

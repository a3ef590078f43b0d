#include "brough/host/registry.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/header.hpp"

#include <algorithm>
#include <map>

#include <unistd.h>

namespace brough::host {
namespace {

constexpr std::size_t longest_entry = 256;
constexpr std::size_t longest_list = 64 << 10;
constexpr std::string_view usually_reserved = "root admin administrator operator moderator mod sysop staff "
                                              "someone system host brough bot computer you play";

std::optional<std::string> entry(const store::Path& path) {
    if (!store::is_present(path))
        return std::nullopt;
    return std::string{trim(store::read_start(path, longest_entry))};
}

void put_entry(const store::Path& path, std::string_view text) {
    store::make_folder(path.parent_path());
    store::replace_file(path, concat(text, '\n'));
}

bool has_expired(const store::Path& path, journal::Moment now) {
    return std::chrono::nanoseconds{store::stamp_of(path).written} + code_life <= now.time_since_epoch();
}

} // namespace

std::string file_for_key(std::string_view key) {
    std::string file{key};
    std::ranges::replace(file, '/', '_');
    return file;
}

std::string key_in_file(std::string_view file) {
    std::string key{file};
    std::ranges::replace(key, '_', '/');
    return key;
}

bool is_fingerprint(std::string_view text) {
    constexpr std::string_view prefix = "SHA256:";
    constexpr std::size_t digits = 43;
    return text.starts_with(prefix) && text.size() == prefix.size() + digits &&
           lower(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+/", prefix.size()) ==
               std::string::npos;
}

store::Path Registry::entry_for(std::string_view folder, std::string_view key) const {
    return root_ / folder / file_for_key(key);
}

std::vector<std::string> Registry::keys_in(std::string_view folder, const std::string& name) const {
    std::vector<std::string> keys;
    for (const std::string& file : store::list_folder(root_ / folder))
        if (file.find('.') == std::string::npos &&
            lower(entry(root_ / folder / file).value_or("")) == lower(name))
            keys.push_back(key_in_file(file));
    return keys;
}

std::optional<std::string> Registry::name_of(std::string_view key) const {
    return key.empty() ? std::nullopt : entry(entry_for("keys", key));
}

std::vector<std::string> Registry::keys_of(const std::string& name) const {
    return keys_in("keys", name);
}

std::vector<Registry::Member> Registry::members() const {
    std::map<std::string, Member> by_name;
    for (const std::string_view folder : {"bans", "keys"}) {
        for (const std::string& file : store::list_folder(root_ / folder)) {
            const auto name =
                file.find('.') == std::string::npos ? entry(root_ / folder / file) : std::nullopt;
            if (!name)
                continue;
            Member& member = by_name[lower(*name)];
            member = {*name, member.keys + (folder == "keys" ? 1 : 0), member.banned || folder == "bans"};
        }
    }
    std::vector<Member> all(by_name.size());
    std::ranges::transform(by_name, all.begin(), [](const auto& each) { return each.second; });
    return all;
}

bool Registry::is_taken(const std::string& name) const {
    return !name.empty() && store::is_present(root_ / "names" / store::file_name_for(name));
}

std::string Registry::spelling_of(const std::string& name) const {
    if (!is_taken(name))
        throw Error("there is no player ", quote(name), " in ", root_.string());
    const std::vector<std::string> keys = keys_of(name);
    return keys.empty() ? name : name_of(keys.front()).value_or(name);
}

bool Registry::is_reserved(const std::string& name) const {
    const store::Path own = root_ / "reserved";
    std::string words =
        concat(usually_reserved, ' ',
               without_bom(store::is_present(own) ? store::read_file(own, longest_list) : ""));
    std::ranges::replace_if(
        words, [](char c) { return !is_printable(c); }, ' ');
    return concat(' ', lower(words), ' ').find(concat(' ', lower(name), ' ')) != std::string::npos &&
           !name.empty();
}

void Registry::reserve(std::string_view key, const std::string& name) const {
    if (name.size() < 2 || name.size() > 12 || store::file_name_for(name) != lower(name) ||
        name.front() == '-')
        throw Error(
            "a name is 2 to 12 letters, digits, dashes or underscores, and does not begin with a dash");
    const store::Path reservation = root_ / "names" / lower(name);
    store::make_folder(reservation.parent_path());
    if (lower(name) == guest_name || (!store::create_file(reservation, concat(key, '\n')) &&
                                      (entry(reservation) != key || !keys_of(name).empty() || key == "-")))
        throw Error("the name ", name, " is taken");
}

void Registry::claim(std::string_view key, const std::string& name) const {
    if (name_of(key)) // Another connection with this key has already chosen a name.
        return;
    if (is_reserved(name))
        throw Error("the name ", name, " is reserved");
    reserve(key, name);
    store::make_folder(root_ / "keys");
    if (!store::create_file(entry_for("keys", key), name + '\n') &&
        lower(name_of(key).value_or("")) != lower(name))
        release(name);
}

void Registry::attach(std::string_view key, const std::string& name) const {
    const std::vector<std::string> keys = keys_of(name);
    if (length(keys) >= most_keys)
        throw Error(name, " has the limit of ", most_keys, " keys; drop one first");
    if (!store::create_file(entry_for("keys", key), spelling_of(name) + '\n'))
        throw Error("that key already belongs to ", name_of(key).value_or("someone"));
    if (std::ranges::any_of(keys, [&](const std::string& each) { return is_banned(each); }))
        put_entry(entry_for("bans", key), name);
}

void Registry::drop(std::string_view key, const std::string& name) const {
    const std::vector<std::string> keys = keys_of(name);
    if (std::ranges::count(keys, key) == 0)
        throw Error(quote(key), " is not one of the keys of ", name);
    if (keys.size() == 1)
        throw Error("that is the only key of ", name, "; add another first");
    store::discard(entry_for("keys", key));
}

std::string Registry::issue_code(std::string_view key, std::uint64_t entropy) const {
    constexpr std::string_view symbols = "0123456789abcdefghjkmnpqrstvwxyz";
    std::string code;
    for (int count = 0; count < 12; ++count, entropy /= symbols.size())
        code += concat(count > 0 && count % 4 == 0 ? "." : "", symbols[entropy % symbols.size()]);
    put_entry(root_ / "codes" / lower(name_of(key).value()), concat(code, ' ', key));
    return code;
}

void Registry::count_guess(std::string_view key, journal::Moment now) const {
    store::make_folder(root_ / "guesses");
    for (const std::string& file : store::list_folder(root_ / "guesses"))
        if (has_expired(root_ / "guesses" / file, now))
            store::discard(root_ / "guesses" / file);
    if (store::stamp_of(entry_for("guesses", key)).size >= most_guesses)
        throw Error("this key has had its ", most_guesses, " tries at a code; wait ", code_life.count(),
                    " minutes");
    store::append_lines(entry_for("guesses", key), "\n");
}

void Registry::redeem(std::string_view key, std::string_view code, journal::Moment now) const {
    count_guess(key, now);
    for (const std::string& file : store::list_folder(root_ / "codes")) {
        const store::Path path = root_ / "codes" / file;
        const std::string text = entry(path).value_or("");
        const auto [issued, issuer] = journal::split_first_word(text);
        const auto name = name_of(issuer);
        if (has_expired(path, now))
            store::discard(path);
        // If two visitors bring the same code, only the one who removes its file is attached.
        else if (issued == lower(code) && name && lower(*name) == file && ::unlink(path.c_str()) == 0)
            return attach(key, *name);
    }
    throw Error("that code is wrong, used or over ", code_life.count(), " minutes old");
}

bool Registry::is_banned(std::string_view key) const {
    return !key.empty() && store::is_present(entry_for("bans", key));
}

void Registry::ban(const std::string& name) const {
    for (const std::string& key : keys_of(name))
        put_entry(entry_for("bans", key), name);
}

void Registry::unban(const std::string& name) const {
    const std::vector<std::string> keys = keys_in("bans", name);
    if (keys.empty())
        throw Error(quote(name), " is not banned");
    for (const std::string& key : keys)
        store::discard(entry_for("bans", key));
}

void Registry::rename(const std::string& from, const std::string& to) const {
    const std::vector<std::string> keys = keys_of(from);
    const auto holder = [&](const std::string& name) {
        return entry(root_ / "names" / store::file_name_for(name));
    };
    // If the keys have already moved, an earlier renaming was cut short, and the new name is already
    // reserved.
    if (lower(from) != lower(to) && (!keys.empty() || holder(from) != holder(to)))
        reserve(holder(from).value_or("-"), to);
    for (const std::string& key : keys) {
        put_entry(entry_for("keys", key), to);
        if (is_banned(key))
            put_entry(entry_for("bans", key), to);
    }
}

void Registry::disown(const std::string& name) const {
    // With no holder, not even its old key can claim the name.
    put_entry(root_ / "names" / store::file_name_for(name), "-");
    for (const std::string& key : keys_of(name))
        store::discard(entry_for("keys", key));
}

void Registry::release(const std::string& name) const {
    for (const std::string_view folder : {"names", "codes"})
        store::discard(root_ / folder / store::file_name_for(name));
}

} // namespace brough::host

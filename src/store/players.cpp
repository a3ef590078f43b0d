#include "brough/store/players.hpp"

#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"

#include <thread>
#include <utility>

namespace brough::store {
namespace {

using namespace journal;

/// Returns the part of a journal after its header, which ends with the `started` line.
std::string_view entries_of(std::string_view text) {
    for (const std::string_view line : split(text, '\n'))
        if (split_first_word(trim(line)).first == "started")
            return text.substr(
                std::min(text.size(), static_cast<std::size_t>(line.data() - text.data()) + line.size() + 1));
    return {};
}

/// Waits for a rival's duel to end, because its process still owns the journal. That takes only moments.
void wait_for_end(Folder& folder, const std::string& id) {
    for (int tries = 0; tries < 300 && folder.is_live(id); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
}

std::string with_all_replaced(std::string text, const std::string& old, const std::string& by) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += by.size())
        text.replace(at, old.size(), by);
    return text;
}

void forward_id(const Layout& layout, const std::string& old_id, const std::string& new_id) {
    layout.make(layout.renamed(old_id).parent_path());
    replace_file(layout.renamed(old_id), new_id);
    std::error_code ignored;
    std::filesystem::rename(layout.struck() / old_id, layout.struck() / new_id, ignored);
}

void move_own_files(const Layout& layout, const std::string& from, const std::optional<std::string>& to,
                    const std::string& progress) {
    std::error_code ignored;
    std::filesystem::remove_all(layout.bookmarks(from), ignored);
    if (!progress.empty())
        replace_file(layout.progress(from), progress);
    for (const auto file : {&Layout::preferences, &Layout::progress}) {
        if (to)
            std::filesystem::rename((layout.*file)(from), (layout.*file)(*to), ignored);
        else
            discard((layout.*file)(from));
    }
}

/// Replaces a name wherever a header has it. Returns false if it has it nowhere.
bool put_name(Header& header, const std::string& from, const std::string& to) {
    const bool is_player = folded(header.player) == folded(from);
    const bool is_rival = !header.computer && folded(header.rival) == folded(from);
    if (is_player)
        header.player = to;
    if (is_rival)
        header.rival = to;
    return is_player || is_rival;
}

/// Gives a journal another header, and moves it to `place`.
void rewrite_header(const Path& path, const Header& header, const Path& place) {
    std::error_code ignored; // The time only orders the unfinished runs on the menu.
    const auto last_played = std::filesystem::last_write_time(path, ignored);
    replace_file(place, concat(to_text(header), entries_of(read_file(path, largest_journal))));
    std::filesystem::last_write_time(place, last_played, ignored);
    if (place != path)
        discard(path);
}

/// Returns the path and the header of every journal. A file whose player cannot be told is left out.
std::vector<std::pair<Path, Header>> headers_in(const Layout& layout) {
    std::vector<std::pair<Path, Header>> headers;
    for (const std::string& file : list_folder(layout.runs())) {
        try {
            headers.emplace_back(layout.runs() / file,
                                 read_header(read_start(layout.runs() / file, longest_header)));
        } catch (const Error&) {
            continue;
        }
    }
    return headers;
}

/// Renames a player in every journal and file. With no new name, it deletes the player's own files.
int replace_name(Folder& folder, const std::string& from, const std::optional<std::string>& to) {
    const Layout& layout = folder.layout();
    std::string progress = to ? folder.progress(from) : "";
    int own_runs = 0;
    std::vector<std::string> renamed; // These are the ids of the runs that have the new name.
    for (auto& [path, header] : headers_in(layout)) {
        const bool own = folded(header.player) == folded(from);
        own_runs += static_cast<int>(own);
        // A run that has the new name already is from an earlier try that was cut short.
        if (to && folded(header.player) == folded(*to) && !own)
            renamed.push_back(header.id);
        const bool daily = own && league::is_ranked_daily(header);
        if (own && !to) {
            discard(path);
            discard(layout.struck() / header.id);
            continue;
        }
        if (!put_name(header, from, to.value_or("someone")))
            continue;
        if (header.opponent == Opponent::visitor)
            wait_for_end(folder, header.id);

        if (daily) { // Its id follows the name, so that a new name does not give a second attempt.
            const std::string old_id = std::exchange(header.id, league::daily_id(header));
            progress = with_all_replaced(progress, old_id, header.id);
            forward_id(layout, old_id, header.id);
        }
        rewrite_header(path, header, daily ? layout.journal(header.id) : path);
        if (own)
            renamed.push_back(header.id);
    }
    move_own_files(layout, from, to, progress);
    if (to)
        folder.rescore(from, *to, renamed);
    else
        folder.rebuild();
    return own_runs;
}

} // namespace

int rename_player(Folder& folder, const std::string& from, const std::string& to) {
    return replace_name(folder, from, to);
}

int erase_player(Folder& folder, const std::string& player) {
    return replace_name(folder, player, std::nullopt);
}

} // namespace brough::store

#include "brough/journal/code.hpp"
#include "brough/league/archive.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "brough/ui/shell/page.hpp"

namespace brough::ui {
namespace {

/// In a sentence, the `?` of an uncertain rating would read as a question.
std::string in_words(const league::Rating& rating) {
    return concat(rating.is_uncertain() ? "about " : "", rating.rounded());
}

class RivalsScreen final : public PageScreen {
public:
    explicit RivalsScreen(const Context& context) : PageScreen(context) {
        const std::vector<league::RatedRace> races = context.archive.races(context.archive.player());
        dungeon_ = league::rating_from(races, false, context.venue.now());
        gauntlet_ = league::rating_from(races, true, context.venue.now());
        if (const std::optional<int> chosen = context.settings.rival)
            select(chosen == 0 ? 1 : *chosen + 1);
    }

private:
    Item item_for(std::optional<int> rival, const std::string& label, std::string detail) const {
        return {concat(context().settings.rival == rival ? "* " : "  ", label), std::move(detail),
                [this, rival] {
                    Next next = to_menu();
                    next.settings.emplace(context().settings).rival = rival;
                    return next;
                }};
    }

    Page page(Size /*room*/) const override {
        Page page{
            .heading = "rivals",
            .above = {{{"Your rating is "},
                       {in_words(dungeon_), view::Ink::gold},
                       {gauntlet_.races == 0 ? "."
                                             : concat(", and in the gauntlet ", in_words(gauntlet_), '.')}},
                      {{"Choose whom your new runs race. Only a race near your rating is rated."}}},
            .items = {item_for({}, "nearest", "the one that matches your rating"),
                      item_for(0, "none", "no race and no rating")},
            .centred = true,
            .numbered = false};
        for (const bot::Rival& rival : bot::rivals())
            page.items.push_back(item_for(rival.number,
                                          concat(pad_right(rival.name, 7), pad_left(concat(rival.rating), 4)),
                                          std::string{rival.manner}));
        return page;
    }

    league::Rating dungeon_;
    league::Rating gauntlet_;
};

} // namespace

ScreenPtr rivals_screen(const Context& context) {
    return std::make_unique<RivalsScreen>(context);
}

ScreenPtr code_screen(const Context& context) {
    const auto race = [&context](const std::string& text) {
        return replace(start_race(context, journal::run_in_code(text)));
    };
    return prompt_screen(
        context,
        {.question = "Paste the code of a friend's run, to race it on the same seed.",
         .what = "code",
         .aside = concat("After a run, ", context.settings.keys.key(Command::race), " shows its code."),
         .take = race,
         .longest = journal::longest_code,
         .is_partial = journal::is_part_of_code});
}

} // namespace brough::ui

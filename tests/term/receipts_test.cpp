#include "brough/term/receipts.hpp"
#include "support/catch.hpp"

using namespace brough;

TEST_CASE("a terminal is behind only while a receipt is later than its link can explain", "[term]") {
    using namespace std::chrono_literals;
    const auto round_trip = GENERATE(1ms, 600ms);
    const ui::Time start{};
    term::Receipts receipts;
    receipts.on_asked(start);
    CHECK(!receipts.is_behind(start + 1s)); // It may never answer.
    CHECK(!receipts.owed_until());
    receipts.on_answered(start + round_trip);

    const ui::Time frame = start + 10s;
    receipts.on_asked(frame);
    CHECK(!receipts.is_behind(frame + round_trip + 50ms));
    CHECK(receipts.is_behind(frame + round_trip + 200ms));
    CHECK(receipts.owed_until() > frame + round_trip);

    SECTION("the receipt comes") {
        receipts.on_answered(frame + round_trip + 300ms);
        CHECK(!receipts.is_behind(frame + round_trip + 300ms));
    }
    SECTION("the receipt is lost, and later ones are not held against the terminal") {
        CHECK(!receipts.is_behind(frame + 3s));
        receipts.on_asked(frame + 3s);
        receipts.on_answered(frame + 3s + round_trip);
        CHECK(!receipts.is_behind(frame + 4s));
    }
    CHECK(!receipts.owed_until());
}

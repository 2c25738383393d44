#include "sweep/sweep_plan.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

using testing::ElementsAre;

std::vector<std::string> folders_of(const std::vector<std::string>& varied, bool zip) {
    std::vector<std::string> folders;
    for (const Variant& variant : SweepPlan::parse(varied, zip).variants)
        folders.push_back(variant.folder);
    return folders;
}

TEST(SweepPlan, RangesAreInclusiveAndNamedAsTyped) {
    EXPECT_THAT(parse_values("0.1:0.3:0.1"), ElementsAre("0.1", "0.2", "0.3"));
    EXPECT_THAT(parse_values("0.3:-0.15:-0.1"), ElementsAre("0.3", "0.2", "0.1", "0", "-0.1"));
    EXPECT_THAT(parse_values("5:5:1"), ElementsAre("5"));
}

TEST(SweepPlan, ListsSplitOnlyOutsideBracketsAndQuotes) {
    EXPECT_THAT(parse_values(R"(3, min(1,t),[1,2],"a,\"b",t>1?2:3)"),
                ElementsAre("3", "min(1,t)", "[1,2]", R"("a,\"b")", "t>1?2:3"));
}

TEST(SweepPlan, KeysMultiplyOrPairUp) {
    EXPECT_THAT(folders_of({"x=1,2", "y=3,4"}, false),
                ElementsAre("x=1,y=3", "x=1,y=4", "x=2,y=3", "x=2,y=4"));
    EXPECT_THAT(folders_of({"x=1,2", "y=3,4"}, true), ElementsAre("x=1,y=3", "x=2,y=4"));
}

TEST(SweepPlan, LongValuesStillGiveDistinctFolders) {
    const std::string start(300, 'a');
    const auto folders = folders_of({"description=" + start + "1," + start + "2"}, false);
    EXPECT_NE(folders[0], folders[1]);
    EXPECT_LE(folders[0].size(), 255);
}

TEST(SweepPlan, RefusesWhatIsUnclearOrTooMuch) {
    const std::vector<std::vector<std::string>> cases{
        {"x=1:5"},         {"x=1:5:0"},   {"x=5:1:1"},
        {"x=0,1:0,3:0,1"}, {"x="},        {"x=1,,2"},
        {"x=1,1"},         {"x"},         {"x=1", "camera.X=2"},
        {"x=0:1e300:1"},   {"x=nan:1:1"}, {"x=1:101:1", "y=1:100:1"}};
    for (const auto& varied : cases)
        EXPECT_NE(error_of([&] { SweepPlan::parse(varied, false); }), "") << varied[0];
    EXPECT_EQ(error_of([] { SweepPlan::parse({"x=1", "y=1,2"}, true); }),
              "--zip needs lists of one length, found 1 and 2");
}

TEST(SweepPlan, ADashedRangeIsShownItsRightForm) {
    for (const auto& [typed, right] : {std::pair{"0-90", "write 0:90:STEP,"},
                                       {"5,-4.5--1", "write -4.5:-1:STEP,"},
                                       {"0-90x15", "write 0:90:15,"}}) {
        const std::string_view text = typed;
        EXPECT_THAT(error_of([&] { parse_values(text); }), testing::HasSubstr(right));
    }
    EXPECT_THAT(parse_values("-90,1e-3,(0-90),90-t,1-exp(t)"),
                ElementsAre("-90", "1e-3", "(0-90)", "90-t", "1-exp(t)"));
}

}  // namespace
}  // namespace rayreel

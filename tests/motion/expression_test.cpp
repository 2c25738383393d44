#include "motion/expression.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

double value_of(const std::string& text) {
    return Expression(text).at({10, 0.5, 0.25});
}

TEST(Expression, KnowsEveryOperatorAndFunction) {
    const std::vector<std::pair<std::string, double>> cases{{"frame + t * 2 - progress / 5", 10.95},
                                                            {"-2^2", -4},
                                                            {"2^3^2", 512},
                                                            {"2^-1", 0.5},
                                                            {"2*-3", -6},
                                                            {"1--1", 2},
                                                            {"8-2-1", 5},
                                                            {".5e1", 5},
                                                            {"t<1 ? 3 : 4", 3},
                                                            {"t>=1?3:t!=0?5:6", 5},
                                                            {"t==0.5 && frame<=9", 0},
                                                            {"t>1 || frame>9", 1},
                                                            {"t>-1", 1},
                                                            {"sin(pi/6)", 0.5},
                                                            {"cos(rad(60))", 0.5},
                                                            {"tan(pi/4)", 1},
                                                            {"deg(atan2(1, 0))", 90},
                                                            {"sqrt(abs(-9))", 3},
                                                            {"exp(1)", std::numbers::e},
                                                            {"floor(-0.5)", -1},
                                                            {"mod(-1, 4)", 3},
                                                            {"min(2, 3) + max(20, 30)", 32},
                                                            {"clamp(7, 0, 5)", 5},
                                                            {"lerp(2, 6, progress)", 3},
                                                            {"smoothstep(0, 2, t)", 0.15625}};
    for (const auto& [text, value] : cases) EXPECT_NEAR(value_of(text), value, 1e-14) << text;
    EXPECT_EQ(value_of("pi"), std::numbers::pi);
}

TEST(Expression, ArithmeticIsDoneAsWritten) {
    const Expression third("floor((frame - 1) / 3)");
    for (int step = 0; step < 100; ++step) EXPECT_EQ(third.at({3.0 * step + 1}), step);
}

TEST(Expression, NothingHidesNan) {
    for (const char* text : {"min(1, sqrt(-1))", "max(1, 0/0)", "clamp(1, 0/0, 2)",
                             "sqrt(-1) > 0 ? 1 : 2", "mod(1, 0)"}) {
        EXPECT_TRUE(std::isnan(value_of(text))) << text;
    }
    EXPECT_EQ(value_of("t < 1 ? 7 : sqrt(t - 1)"), 7);
}

TEST(Expression, FaultsNameTheirCause) {
    const auto fault = [](const char* text) { return error_of([&] { value_of(text); }); };
    EXPECT_EQ(fault("9,5"), R"(in "9,5": a decimal comma; write decimals with a point)");
    EXPECT_EQ(fault("min(1,9,5)"),
              R"x(in "min(1,9,5)": too many arguments for min; write decimals with a point)x");
    EXPECT_EQ(fault("frames/2"), R"(in "frames/2": unknown name "frames"; did you mean "frame"?)");
    EXPECT_EQ(fault("sin(t"), R"x(in "sin(t": a ")" is missing)x");
    EXPECT_EQ(fault("1 ? 2"), R"(in "1 ? 2": a "?" lacks its ":")");
    EXPECT_EQ(fault("2 t"), R"(in "2 t": expected an operator before "t")");
    EXPECT_THAT(fault(std::string(5000, '(').c_str()), testing::HasSubstr("limit of 1000"));
    EXPECT_THAT(fault("sin (t)"), testing::HasSubstr("must follow sin directly"));
    for (const char* text :
         {"t=3", "", "1 +", "2 t", "(1,5)", "1 ? 2", "\"a\"", "1 % 2", "1,5 + t"}) {
        EXPECT_NE(fault(text), "") << text;
    }
}

}  // namespace
}  // namespace rayreel

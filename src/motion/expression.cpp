#include "motion/expression.hpp"

#include <muParserBase.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstring>
#include <functional>
#include <numbers>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

thread_local bool met_nan = false;

/// `kFunction`, watched for a result that is not a number.
template <auto kFunction, class... Args>
double watched(Args... args) {
    const double result = kFunction(args...);
    met_nan = met_nan || std::isnan(result);
    return result;
}

template <auto kFunction>
constexpr mu::fun_type1 kUnary = watched<kFunction, double>;
template <auto kFunction>
constexpr mu::fun_type2 kBinary = watched<kFunction, double, double>;
template <auto kFunction>
constexpr mu::fun_type3 kTernary = watched<kFunction, double, double, double>;

double square_root(double x) {
    return std::sqrt(x);
}
double absolute(double x) {
    return std::abs(x);
}
double round_down(double x) {
    return std::floor(x);
}
double least(double a, double b) {
    return std::min(a, b);
}
double greatest(double a, double b) {
    return std::max(a, b);
}
double clamp(double x, double low, double high) {
    return std::min(std::max(x, low), high);
}
/// Takes the sign of the divisor, so that `mod(-1, 4)` is 3 and cycles carry on below zero.
double modulo(double x, double divisor) {
    return x - divisor * std::floor(x / divisor);
}

double smoothstep(double from, double to, double x) {
    return maths::smooth(clamp((x - from) / (to - from), 0, 1));
}

int read_number(const char* text, int* position, double* value) {
    if (std::isdigit(static_cast<unsigned char>(*text)) == 0 && *text != '.') return 0;
    const auto [end, error] = std::from_chars(text, text + std::strlen(text), *value);
    if (error != std::errc()) return 0;
    *position += static_cast<int>(end - text);
    return 1;
}

}  // namespace

/// Built from the bare parser, because muParser's own operators include assignment, and its own
/// functions come from the C library.
class Expression::Parser : public mu::ParserBase {
public:
    Parser() {
        // The optimiser reorders arithmetic, which changes floor((frame - 1) / 3).
        EnableOptimizer(false);
        EnableBuiltInOprt(false);
        AddValIdent(read_number);
        Init();
        DefineVar("t", &clock.seconds);
        DefineVar("frame", &clock.frame);
        DefineVar("progress", &clock.progress);
    }

    std::string explain(const mu::ParserError& error) const;

    Clock clock;
    bool uses_time = false;

private:
    void InitCharSets() final {
        DefineNameChars("0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        DefineOprtChars("+-*/^<>=!&|");
        DefineInfixOprtChars("+-");
    }

    void InitConst() final { DefineConst("pi", std::numbers::pi); }

    void InitFun() final {
        DefineFun("sin", kUnary<maths::sin>);
        DefineFun("cos", kUnary<maths::cos>);
        DefineFun("tan", kUnary<maths::tan>);
        DefineFun("atan2", kBinary<maths::atan2>);
        DefineFun("sqrt", kUnary<square_root>);
        DefineFun("exp", kUnary<maths::exp>);
        DefineFun("abs", kUnary<absolute>);
        DefineFun("floor", kUnary<round_down>);
        DefineFun("mod", kBinary<modulo>);
        DefineFun("min", kBinary<least>);
        DefineFun("max", kBinary<greatest>);
        DefineFun("clamp", kTernary<clamp>);
        DefineFun("lerp", kTernary<maths::lerp>);
        DefineFun("smoothstep", kTernary<smoothstep>);
        DefineFun("deg", kUnary<maths::to_degrees>);
        DefineFun("rad", kUnary<maths::to_radians>);
    }

    void InitOprt() final {
        DefineInfixOprt("-", kUnary<std::negate{}>);
        DefineInfixOprt("+", kUnary<std::identity{}>);
        DefineOprt("+", kBinary<std::plus{}>, mu::prADD_SUB);
        DefineOprt("-", kBinary<std::minus{}>, mu::prADD_SUB);
        DefineOprt("*", kBinary<std::multiplies{}>, mu::prMUL_DIV);
        DefineOprt("/", kBinary<std::divides{}>, mu::prMUL_DIV);
        DefineOprt("^", kBinary<maths::pow>, mu::prPOW, mu::oaRIGHT);
        DefineOprt("<", kBinary<std::less{}>, mu::prCMP);
        DefineOprt(">", kBinary<std::greater{}>, mu::prCMP);
        DefineOprt("<=", kBinary<std::less_equal{}>, mu::prCMP);
        DefineOprt(">=", kBinary<std::greater_equal{}>, mu::prCMP);
        DefineOprt("==", kBinary<std::equal_to{}>, mu::prCMP);
        DefineOprt("!=", kBinary<std::not_equal_to{}>, mu::prCMP);
        DefineOprt("&&", kBinary<std::logical_and{}>, mu::prLAND);
        DefineOprt("||", kBinary<std::logical_or{}>, mu::prLOR);
    }
};

std::string Expression::Parser::explain(const mu::ParserError& error) const {
    const std::string_view token = trim(error.GetToken());
    switch (error.GetCode()) {
        case mu::ecTOO_MANY_PARAMS:
            return fmt::format("too many arguments for {}; write decimals with a point", token);
        case mu::ecTOO_FEW_PARAMS: return fmt::format("too few arguments for {}", token);
        case mu::ecUNEXPECTED_ARG:
        case mu::ecUNEXPECTED_ARG_SEP: return "a stray comma; write decimals with a point";
        case mu::ecMISSING_PARENS: return "a \")\" is missing";
        case mu::ecEMPTY_EXPRESSION:
        case mu::ecUNEXPECTED_EOF: return "it ends too soon";
        case mu::ecUNASSIGNABLE_TOKEN: break;
        default: return error.GetMsg();
    }
    if (token.empty() || std::isalpha(static_cast<unsigned char>(token[0])) == 0) {
        return fmt::format("cannot read {}", in_quotes(token));
    }
    if (GetFunDef().contains(std::string(token))) {
        return fmt::format("\"(\" must follow {} directly", token);
    }
    std::vector<std::string_view> names{"t", "frame", "progress", "pi"};
    for (const auto& [name, function] : GetFunDef()) names.emplace_back(name);
    return fmt::format("unknown name {}; {}", in_quotes(token), suggestion(token, names));
}

Expression::Expression(const std::string& text) : parser_(std::make_unique<Parser>()) {
    std::string fault;
    try {
        parser_->SetExpr(text);
        parser_->Eval();
        if (parser_->GetNumResults() != 1) fault = "a decimal comma; write decimals with a point";
        parser_->uses_time = !parser_->GetUsedVar().empty();
    } catch (const mu::ParserError& error) {
        fault = parser_->explain(error);
    }
    if (!fault.empty()) throw InputError("in {}: {}", in_quotes(text), fault);
}

Expression::Expression(Expression&&) noexcept = default;
Expression::~Expression() = default;

bool Expression::uses_time() const {
    return parser_->uses_time;
}

double Expression::at(const Clock& clock) {
    parser_->clock = clock;
    met_nan = false;
    const double value = parser_->Eval();
    return met_nan ? std::nan("") : value;
}

}  // namespace rayreel

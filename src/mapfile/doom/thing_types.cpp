#include "mapfile/doom/thing_types.hpp"

#include <algorithm>
#include <array>

namespace rayreel::doom {
namespace {

using enum ThingType::Trait;

// clang-format off
constexpr std::array<ThingType, 114> kThingTypes{{
    // Monsters
    {7, "SPID", "A", kMonster}, {9, "SPOS", "A", kMonster}, {16, "CYBR", "A", kMonster},
    {64, "VILE", "A", kMonster}, {65, "CPOS", "A", kMonster}, {66, "SKEL", "A", kMonster},
    {67, "FATT", "A", kMonster}, {68, "BSPI", "A", kMonster}, {69, "BOS2", "A", kMonster},
    {71, "PAIN", "A", kMonster}, {72, "KEEN", "A", kMonster, 6, 72}, {84, "SSWV", "A", kMonster},
    {3001, "TROO", "A", kMonster}, {3002, "SARG", "A", kMonster}, {3003, "BOSS", "A", kMonster},
    {3004, "POSS", "A", kMonster}, {3005, "HEAD", "A", kMonster},
    {58, "SARG", "A", kMonster | kShadow}, {3006, "SKUL", "A", kMonster | kBright},
    // Things to pick up
    {5, "BKEY", "AB", 0, 10}, {6, "YKEY", "AB", 0, 10}, {13, "RKEY", "AB", 0, 10},
    {38, "RSKU", "AB", 0, 10}, {39, "YSKU", "AB", 0, 10}, {40, "BSKU", "AB", 0, 10}, {8, "BPAK"},
    {17, "CELP"}, {82, "SGN2"}, {2001, "SHOT"}, {2002, "MGUN"}, {2003, "LAUN"}, {2004, "PLAS"},
    {2005, "CSAW"}, {2006, "BFUG"}, {2007, "CLIP"}, {2008, "SHEL"}, {2010, "ROCK"}, {2011, "STIM"},
    {2012, "MEDI"}, {2014, "BON1", "ABCDCB"}, {2015, "BON2", "ABCDCB"}, {2018, "ARM1", "AB"},
    {2019, "ARM2", "AB"}, {2046, "BROK"}, {2047, "CELL"}, {2048, "AMMO"}, {2049, "SBOX"},
    {83, "MEGA", "ABCD", kBright}, {2013, "SOUL", "ABCDCB", kBright},
    {2022, "PINV", "ABCD", kBright}, {2023, "PSTR", "A", kBright}, {2024, "PINS", "ABCD", kBright},
    {2025, "SUIT", "A", kBright}, {2026, "PMAP", "ABCDCB", kBright}, {2045, "PVIS", "AB", kBright},
    // Lights
    {29, "POL3", "AB", kBright}, {34, "CAND", "A", kBright}, {35, "CBRA", "A", kBright},
    {41, "CEYE", "ABCB", kBright}, {42, "FSKU", "ABC", kBright}, {44, "TBLU", "ABCD", kBright, 4},
    {45, "TGRN", "ABCD", kBright, 4}, {46, "TRED", "ABCD", kBright, 4},
    {55, "SMBT", "ABCD", kBright, 4}, {56, "SMGT", "ABCD", kBright, 4},
    {57, "SMRT", "ABCD", kBright, 4}, {70, "FCAN", "ABC", kBright, 4},
    {85, "TLMP", "ABCD", kBright, 4}, {86, "TLP2", "ABCD", kBright, 4},
    {2028, "COLU", "A", kBright},
    // What stands or lies on the floor
    {10, "PLAY", "W"}, {12, "PLAY", "W"}, {15, "PLAY", "N"}, {18, "POSS", "L"}, {19, "SPOS", "L"},
    {20, "TROO", "M"}, {21, "SARG", "N"}, {22, "HEAD", "L"}, {24, "POL5"}, {25, "POL1"},
    {26, "POL6", "AB", 0, 7}, {27, "POL4"}, {28, "POL2"}, {30, "COL1"}, {31, "COL2"}, {32, "COL3"},
    {33, "COL4"}, {36, "COL5", "AB", 0, 14}, {37, "COL6"}, {43, "TRE1"}, {47, "SMIT"}, {48, "ELEC"},
    {54, "TRE2"}, {79, "POB1"}, {80, "POB2"}, {81, "BRS1"}, {88, "BBRN"}, {2035, "BAR1", "AB"},
    // What hangs
    {49, "GOR1", "ABCB", 0, 10, 68}, {50, "GOR2", "A", 0, 6, 84}, {51, "GOR3", "A", 0, 6, 84},
    {52, "GOR4", "A", 0, 6, 68}, {53, "GOR5", "A", 0, 6, 52}, {59, "GOR2", "A", 0, 6, 84},
    {60, "GOR4", "A", 0, 6, 68}, {61, "GOR3", "A", 0, 6, 52}, {62, "GOR5", "A", 0, 6, 52},
    {63, "GOR1", "ABCB", 0, 10, 68}, {73, "HDB1", "A", 0, 6, 88}, {74, "HDB2", "A", 0, 6, 88},
    {75, "HDB3", "A", 0, 6, 64}, {76, "HDB4", "A", 0, 6, 64}, {77, "HDB5", "A", 0, 6, 64},
    {78, "HDB6", "A", 0, 6, 64},
}};
// clang-format on

}  // namespace

const ThingType* find_thing_type(int number) {
    const auto* const type = std::ranges::find(kThingTypes, number, &ThingType::number);
    return type == kThingTypes.end() ? nullptr : type;
}

}  // namespace rayreel::doom

#include "support/map_files.hpp"

namespace rayreel {
namespace {

using TextGrid = MapFileSandbox;

TEST_F(TextGrid, ReadsTheSameHoweverItWasSaved) {
    for (const char* content :
         {"##2\n#..\n3.#",
          "\xef\xbb\xbf##2\r\n#..\r\n3.#\r\n\x1a",
          "##2\r#..\r3.#\r",
          "\n \n##2  \n\n#..\t\n3.#\n \n",
          "Level 1: the cellar\n\n##2\n#..\n3.#\n",
          "##2\n#  \n3 #\n",
          "112\n100\n301\n",
          "[Cellar]\n1 1 2\n1 0 0\n3 0 1\n",
          "# # 2\n# . .\n3 . #\n",
          "##2\n\n#..\n\n3.#\n",
          "##2\n#. \n3.#\n",
          "1,1,2\n1,,\n3,0,1\n",
          "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,2\n\"2\",1,0,0\n\"3\",3,0,1\n",
          "V1 V2 V3\n1 1 1 2\n2 1 0 0\n3 3 0 1\n",
          ",0,1,2\n0,1,1,2\n1,1,0,0\n2,3,0,1\n",
          "1,1,2\n1,0,0\n3,0,1\n",
          "1;1;2\r\n1;0;0\r\n3;0;1",
          "1\t1\t2\n1\t0\t0\n3\t0\t1\n",
          "1 1 2\n1 0 0\n3 0 1\n",
          " 1  1  2\n11  0  0\n 3  0 12\n",
          "1, 1, 2,\n1, 0, 0,\n3, 0, 1\n",
          "\"1\",\"1\",\"2\"\n\"1\",\"0\",\"0\"\n\"3\",\"0\",\"1\"\n",
          "sep=;\n1;1;2\n1;0;0\n3;0;1\n",
          "My map,,\n,,\n1,1,2\n\n1,0,0\n3,0,1\n,,\n",
          "A,B,C\n1,1,2\n1,0,0\n3,0,1\n",
          "Level 1\n1 1 2\n1 0 0\n3 0 1\n",
          "3 x 3\n##2\n#..\n3.#\n",
          "3\n3\n112\n100\n301\n",
          "3\n##2\n#..\n3.#\n",
          "3,3\n1,1,2\n1,0,0\n3,0,1\n",
          "1,1,2\n1,,\n3,,1\n",
          ",,,,\n,1,1,2,\n,1,0,0,\n,3,0,1,\n",
          "#,#,2\n#,.,.\n3,.,#\n",
          "1.0,1E+00,2.000e+00\n1.0,0.0,0.0\n3.0,0.0,1.0\n",
          "1,0;1,0;2,0\n1,0;0,0;0,0\n3,0;0,0;1,0\n",
          "0,7,2\n0,-1,-1\n-1610612733,-1,1073741824\n",
          "type octile\nheight 3\nwidth 3\nmap\n@T2\nW.G\n3SO\n",
          "TYPE octile\r\nWidth 3\r\nHeight 3\r\nMap\r\n\r\n@T2\r\nW.G\r\n3SO",
          R"(["##2", "#..", [3, 0, 1]])",
          R"({"grid": ["xx2", "x..", "3.x"], "legend": {"x": "#fff", "2": null}})"}) {
        Rows found = rows(content);
        for (std::string& row : found) std::ranges::replace(row, '0' + 15, '#');
        EXPECT_EQ(found, (Rows{"##2", "#..", "3.#"})) << content;
    }
}

TEST_F(TextGrid, OnlyTheTrueSizeIsAHeader) {
    EXPECT_EQ(rows("4 2\n####\n#..#\n"), (Rows{"####", "#..#"}));
    EXPECT_EQ(rows("2 4\n####\n#..#\n"), (Rows{"####", "#..#"}));
    EXPECT_EQ(rows("2 3\n####\n#..#\n", {"map.format=text"}), (Rows{"2.3#", "####", "#..#"}));
    EXPECT_EQ(rows("2,2\n1,0\n0,1\n"), (Rows{"22", "#.", ".#"}));
}

TEST_F(TextGrid, AWholeRowOfSpacesIsFloor) {
    EXPECT_EQ(rows("#.#\n   \n \n#.#\n"), (Rows{"#.#", "...", "#.#"}));
}

TEST_F(TextGrid, AQuoteMayBeASymbol) {
    for (const char* content : {"\"#\"\n#.#\n", "\",#,\"\n#,.,#\n", "\" # \"\n# . #\n"})
        EXPECT_EQ(rows(content, {R"(map.legend={"\"": null})"}), (Rows{".#.", "#.#"})) << content;
}

TEST_F(TextGrid, TheFormatSettlesADoubt) {
    EXPECT_THAT(fault("11 11\n1   1\n11 11\n"), HasSubstr(R"(set map.format to "text" or "csv")"));
    EXPECT_EQ(rows("11 11\n1   1\n", {"map.format=text"}), (Rows{"##.##", "#...#"}));
    EXPECT_EQ(rows("11 11\n1   1\n", {"map.format=csv"}), (Rows{"##", "##"}));
    EXPECT_EQ(rows("0,1\n1,0\n", {"map.format=tiledCsv"}), (Rows{"##", "##"}));
    EXPECT_EQ(rows("#,#\n#,#\n", {"map.legend.,=null"}), (Rows{"#.#", "#.#"}));
}

TEST_F(TextGrid, ADoubtNamesItsLinesAndAFormatSettlesIt) {
    struct Case {
        std::string content, start, format;
        Rows rows;
    };
    for (const auto& [content, start, format, expected] : std::vector<Case>{
             {"####\n#..#\n####\n2 0\n",
              "line 4 may be a footer",
              "text",
              {"####", "#..#", "####", "2..#"}},
             {"2 3\n####\n#..#\n", "line 1 may be a header", "text", {"2.3#", "####", "#..#"}},
             {"3 2\n2 0\n1 0 1\n1 1 1\n",
              "lines 1 to 2 may be a header",
              "csv",
              {"32#", "2.#", "#.#", "###"}},
             {"111 111\n101 101\n", "line 1: the spaces", "text", {"###.###", "#.#.#.#"}},
             {"1,0\n1,1\n\n2,2\n3,3\n", "line 3 is empty", "csv", {"#.", "##", "22", "33"}},
             {"#.\n##\n\n22\n33\n", "line 3 is empty", "text", {"#.", "##", "22", "33"}},
             {"1,0\n,\n1,1\n", "line 2 may be floor", "csv", {"#.", "..", "##"}},
             {"0,1,2\n1,0,1\n", "line 1 may be column numbers", "csv", {".#2", "#.#"}},
             {"0123\n#..#\n", "line 1 may be column numbers", "text", {".#23", "#..#"}},
             {"1,0\n2,0\n3,1\n",
              "lines 1 to 3 may start with row numbers",
              "csv",
              {"#.", "2.", "3#"}},
             {"1 ##\n2 #.\n3 ##\n",
              "lines 1 to 3 may start with row numbers",
              "text",
              {"#.##", "2.#.", "3.##"}},
             {"-1,0\n100,0\n", "line 2 has 100", "tiledCsv", {".#", "##"}},
             {"west,east\n2,-1\n", "line 1: ", "tiledCsv", {"##", "2."}}}) {
        EXPECT_THAT(fault(content),
                    testing::AllOf(testing::StartsWith(start), HasSubstr("map.format")));
        EXPECT_EQ(rows(content, {"map.format=" + format}), expected) << content;
    }
    EXPECT_EQ(rows("-1,0\n100,0\n", {"map.format=csv", "map.legend.-1=#222"}), (Rows{"2.", "#."}));
    EXPECT_EQ(rows("11111\n1 0 1\n11111\n"), (Rows{"#####", "#...#", "#####"}));
}

TEST_F(TextGrid, InfoAndACameraInAWallSayHowTheFileWasRead) {
    write("m.csv", "Cellar\n\n12,w,1\n\n7,0,0\n");
    write("a.json",
          R"({"map": {"file": "m.csv", "legend": {"w": "#fff"}}, "camera": {"x": 1.5, "y": 1.5}})");
    EXPECT_THAT(ok("rayreel info a.json"), HasSubstr("3x2, read as csv, without lines 1-2, 4\n"
                                                     "       0  1  2\n"
                                                     "   0  12  w  1\n"
                                                     "   1   7  @  0"));
    EXPECT_THAT(fails(2, "rayreel info a.json --set x=0.5"),
                HasSubstr("read as csv, without lines 1-2, 4"));
}

TEST_F(TextGrid, FaultsSayWhere) {
    EXPECT_THAT(fault("version https://git-lfs.github.com/spec/v1\nsize 9\n"),
                HasSubstr("Git LFS pointer"));
    EXPECT_THAT(fault("rock,rock\n1,0\n"), HasSubstr("line 1: "));
    EXPECT_THAT(fault("\n#D#\n#.#\n"),
                testing::StartsWith(R"(column 1, row 0 (line 2): "D" is neither wall)"));
    EXPECT_THAT(fault("1,1,1\n1,0.5,1\n"),
                HasSubstr(R"(line 2: expected an integer or one character, found "0.5")"));
    EXPECT_THAT(fault("1,0.5,1\n1,0,1\n"), HasSubstr("line 1: "));
    EXPECT_THAT(fault("W,W,W\n1,0,1\n"), HasSubstr(R"("W" is neither wall)"));
    EXPECT_EQ(fault("type octile\nheight 3\nwidth 2\nmap\n@@\n@@\n"),
              "it has 2 rows, but the header says 3");
    EXPECT_EQ(fault("type octile\nheight 2\nwidth 2\nmap\n@@\n@"),
              "line 6 has 1 cell, but the header says 2");
    EXPECT_EQ(fault(" \n"), "the file is empty");
    EXPECT_THAT(fault(std::string("\xff\xfe#\0#\0", 6)), HasSubstr("UTF-16"));
    EXPECT_THAT(fault("<?xml version=\"1.0\"?>\n<svg/>"), HasSubstr("this XML is not Tiled's"));
    EXPECT_EQ(fault(std::string(8193, '#')), "the grid has more columns than the limit of 8192");
    EXPECT_THAT(fault(R"({"file": "m"})"), HasSubstr("in a circle"));
}

TEST_F(TextGrid, AJsonMapNamesFilesFromItsOwnFolderAndYieldsToTheScene) {
    write(
        "maps/b.json",
        R"({"file": "c.txt", "wallHeight": 3, "outside": "open", "linedefs": [{"start": [1, 1], "end": [2, 2]}]})");
    write("maps/c.txt", "#.\n");
    const Scene scene = load("", {R"(map.file=maps\b.json)", "map.wallHeight=2",
                                  R"(map.linedefs=[{"start": [4, 1], "end": [5, 2]}])"});
    EXPECT_EQ(rows_of(*scene.stage.map), Rows{"#."});
    EXPECT_EQ(scene.stage.map->wall_height(), 2);
    EXPECT_EQ(scene.stage.map->grid().outside, kNoWall);
    EXPECT_EQ(scene.stage.map->linedefs().all().size(), 2);
}

TEST_F(TextGrid, LongRowsOfNumbersReadAsShortOnesDo) {
    std::vector<Json> row(40, 0);
    row[35] = 2;
    const std::string expected = std::string(35, '.') + "2....";
    EXPECT_EQ(rows(Json::array({row}).dump()), Rows{expected});
    row[38] = 3.0;
    EXPECT_EQ(rows(Json::array({row}).dump())[0].substr(35), "2..3.");
    EXPECT_EQ(json("rayreel info a.json --json --set noclip=true --set 'map=[" +
                   Json(std::vector(40, 1)).dump() + "]'")["map"]["grid"][0],
              Json(std::vector(40, 1)));
}

}  // namespace
}  // namespace rayreel

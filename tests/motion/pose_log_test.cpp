#include "motion/pose_log.hpp"

#include "base/text.hpp"
#include "dataset/tables.hpp"
#include "scene/scene_digest.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

class Poses : public Sandbox {
protected:
    static constexpr std::string_view kPillar = R"({
        "map": ["#######", "#.....#", "#..#..#", "#.....#", "#######"],
        "camera": {"poses": "log.csv"}, "output": {"width": 64, "height": 48, "fps": 10}})";

    static Scene logged(std::string_view log, const std::vector<std::string>& sets = {}) {
        write("log.csv", log);
        return scene_of(kPillar, sets);
    }
    static std::string refusal(std::string_view log) {
        return error_of([&] { logged(log); });
    }
};

TEST_F(Poses, ARowIsAFrameUnlessItHasATimeOrANumber) {
    EXPECT_EQ(logged("x,y\n1.5,1.5\n2,1.5\n2.5,1.5").motion.frames, 3);

    const Scene timed =
        logged("t,x,y,angle,fov\n1700000000.1,1.5,1.5,350,40\n1700000000.5,3.5,1.5,30,80");
    EXPECT_EQ(timed.motion.frames, 5);
    EXPECT_NEAR(shot_of(timed, 2).camera.position.x, 2.5, 1e-5);
    EXPECT_NEAR(shot_of(timed, 2).camera.angle, 370, 1e-4);
    EXPECT_NEAR(shot_of(timed, 2).camera.fov, 60, 1e-4);

    const Scene numbered = logged("t,frame,x,y,yaw,z\n?,2,1.5,1.5,0,0.25\n?,4,2.5,1.5,1,0.75");
    EXPECT_EQ(numbered.motion.frames, 5);
    EXPECT_EQ(shot_of(numbered, 1).camera.position.x, 1.5);
    EXPECT_DOUBLE_EQ(shot_of(numbered, 3).camera.z, 0.5);
    EXPECT_NEAR(shot_of(numbered, 4).camera.angle, 57.29578, 1e-5);
}

TEST_F(Poses, WithoutAnglesItFacesWhereItGoesOrWhereTheSceneSays) {
    const char* log = "x,y\n1.5,1.5\n1.5,2.5";
    EXPECT_DOUBLE_EQ(shot_of(logged(log)).camera.angle, 90);
    EXPECT_EQ(shot_of(logged(log, {"angle=7"})).camera.angle, 7);
    EXPECT_EQ(shot_of(logged("x,y,angle\n1.5,1.5,3", {"angle=7"})).camera.angle, 3);
}

TEST_F(Poses, LoadsWhatOtherProgramsWrite) {
    for (const char* log : {
             ",frame,x,y,speed\n0,0.0,1.5,1.25,NaN\n1,1.0,2.5,1.75,\n",
             "\xef\xbb\xbf X ;Y\r\n1,5;1,25\r\n2,5;1,75\r\n;\r\n\r\n",
             "note,\"x\",\"y\"\n\"a, \"\"b\"\"\nc\",\"1,5\",\"1,25\"\nd,\"2,5\",\"1,75\"",
             "Run 3\n\nx\ty\n1.5\t1.25\n2.5\t1.75\n",
             "# x y\n1.5e+00  1.25e+00\n# lap\n 2.5 1.75 \n",
             "x,y\r1.5,1.25\r+2.5,1.75\r",
         }) {
        const Course course = read_pose_log(log, 1).course;
        ASSERT_EQ(course.waypoints.size(), 2) << log;
        EXPECT_EQ(course.position_at(0), (Vec2{1.5, 1.25})) << log;
        EXPECT_EQ(course.position_at(1), (Vec2{2.5, 1.75})) << log;
    }
}

TEST_F(Poses, AFaultNamesItsLineAndCause) {
    for (const auto& [log, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "a.json: camera.poses: log.csv: the file is empty"},
             {std::string("\xff\xfex\0,\0y\0", 8), "UTF-16"},
             {"1,2\n", "expected a header with the columns x and y"},
             {"x,y\n", "no row under it"},
             {"x,y,X\n", "line 1: two columns are named x"},
             {"x,y,angle,yaw\n", "both angle and yaw"},
             {"x,y,angle (rad)\n", "has a unit in its name"},
             {"x,y\n\n2,NaN\n", "line 3, column y: expected a number"},
             {"x,y\n,2\n", "found an empty cell"},
             {"x,y,n\n2,2,\"a\nb\"\n2,2\n", "line 4 has 2 cells, but the header has 3"},
             {"x,y\n1,5,2,5\n", "line 2 has 4 cells"},
             {"x,y\n2,\"2\n", "line 2: a quote opens"},
             {"x,y\n\"1,500\",2\n", "thousands or decimals"},
             {"x;y\n1,5;1.500\n", "decimals with \",\""},
             {"x,y,fov\n2,2,180\n", "line 2, column fov"},
             {"frame,x,y\n0.5,2,2\n", "a whole number"},
             {"t,x,y\n1,2,2\n1,2,2\n", "line 3, column t: expected more than the row before"},
             {"t,x,y\n0,2,2\n1e9,2,2\n", "line 3, column t: expected seconds"},
         }) {
        EXPECT_THAT(refusal(log), HasSubstr(message)) << log;
    }
}

TEST_F(Poses, OnlyRowsAreCheckedAgainstWalls) {
    EXPECT_EQ(refusal("t,x,y\n0,1.5,2.5\n1,5.5,2.5"), "");
    EXPECT_THAT(refusal("t,x,y\n0,1.5,2.5\n0.05,3.5,2.5\n0.1,5.5,2.5"),
                HasSubstr("line 3 is at (3.50, 2.50), inside the wall"));
}

TEST_F(Poses, EveryColumnEntersTheDigest) {
    const std::string log = "t,x,y,z,angle,fov\n0,2,2,0.5,0,60\n0.97,1.1,1.2,0.3,4.4,5.5";
    const auto digest = scene_digest(logged(log));
    for (const char* cell : {"0.97", "1.1", "1.2", "0.3", "4.4", "5.5"})
        EXPECT_NE(scene_digest(logged(replace_all(log, cell, std::string(cell) + "1"))), digest)
            << cell;
}

TEST_F(Poses, AScenesOwnTableGivesItsPixels) {
    const std::string scene = R"({
        "map": {"grid": ["#######", "#..D..#", "#.###.#", "#..s..#", "#######"],
                "legend": {"D": {"door": true}, "s": {"floorHeight": 0.2}}},
        "camera": {"fov": "60 + 3 * t", "path": {"closed": true, "route": true,
                   "points": [[1.5, 1.5], [5.5, 1.5], [5.5, 3.5], [1.5, 3.5]]}},
        "output": {"width": 48, "height": 32, "fps": 7}})";
    const Scene original = scene_of(scene);
    write("log.csv", poses_table(original));
    const Scene replayed = scene_of(scene, {"poses=log.csv", "fov=20"});
    ASSERT_EQ(replayed.motion.frames, original.motion.frames);
    EXPECT_EQ(poses_table(replayed), read("log.csv"));
    for (int frame = 0; frame < original.motion.frames; ++frame)
        EXPECT_EQ(picture_of(replayed, frame).pixels, picture_of(original, frame).pixels) << frame;
}

TEST_F(Poses, DirectAMapThatIsTheScene) {
    write("m.txt", "####\n#..#\n####\n");
    write("log.csv", "x,y\n1.5,1.5\n2.5,1.5\n");
    EXPECT_EQ(json("rayreel render m.txt --set poses=log.csv --size 16x9 --json")["frames"], 2);
}

}  // namespace
}  // namespace rayreel

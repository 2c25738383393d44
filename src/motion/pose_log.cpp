#include "motion/pose_log.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/maths.hpp"
#include "motion/pose_table.hpp"

namespace rayreel {

namespace {

/// Turns the short way round, and yet keeps each row's angle to the bit.
void add_heading(Keyframes& angles, double seconds, double angle) {
    if (!angles.empty()) {
        const double turns = std::round((angles.back().value - angle) / 360);
        const double just_before = std::nextafter(seconds, 0.0);
        if (turns != 0 && just_before > angles.back().seconds)
            angles.push_back({just_before, angle + 360 * turns});
    }
    angles.push_back({seconds, angle});
}

Keyframes headings_along(const std::vector<Waypoint>& rows) {
    Keyframes angles;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Vec2 way =
            rows[std::min(i + 1, rows.size() - 1)].position - rows[i == 0 ? 0 : i - 1].position;
        if (way != Vec2()) add_heading(angles, rows[i].seconds, maths::angle_of(way));
    }
    if (angles.empty()) angles.emplace_back();
    return angles;
}

/// Gives each row its time in the scene.
class RowClock {
public:
    explicit RowClock(double fps) : fps_(fps) {}

    double seconds_of(PoseTable& table) {
        if (++rows_ > limits::kFrames)
            throw InputError("line {}: a log has at most {} rows", table.line(), limits::kFrames);
        if (table.has(PoseTable::kFrame)) {
            const double frame = table.number(PoseTable::kFrame, {0, limits::kFrames - 1});
            if (frame != std::floor(frame)) table.refuse(PoseTable::kFrame, "a whole number");
            return rising(table, PoseTable::kFrame, frame) / fps_;
        }
        if (!table.has(PoseTable::kT)) return (rows_ - 1) / fps_;
        const double time = rising(table, PoseTable::kT, table.number(PoseTable::kT, {}));
        if (rows_ == 1) start_ = time;
        if ((time - start_) * fps_ >= limits::kFrames) {
            table.refuse(PoseTable::kT, fmt::format("seconds, within {} frames of the first row",
                                                    limits::kFrames));
        }
        return time - start_;
    }

private:
    double rising(const PoseTable& table, PoseTable::Column column, double value) {
        if (rows_ > 1 && value <= last_)
            table.refuse(column, fmt::format("more than the row before ({})", last_));
        return last_ = value;
    }

    double fps_;
    int rows_ = 0;
    double start_ = 0;
    double last_ = 0;
};

}  // namespace

PoseLog read_pose_log(std::string_view text, double fps) {
    using enum PoseTable::Column;
    constexpr Range kPlace{-limits::kCoordinate, limits::kCoordinate};
    constexpr Range kTurn{-1e12, 1e12};
    PoseTable table(text);
    RowClock clock(fps);
    PoseLog log{.has_angles = table.has(kAngle) || table.has(kYaw)};
    Course& course = log.course;
    while (table.next()) {
        const double seconds = clock.seconds_of(table);
        const Vec2 position{table.number(kX, kPlace), table.number(kY, kPlace)};
        // The first row holds until its frame.
        if (course.waypoints.empty() && seconds > 0) {
            course.waypoints.push_back({0, position});
            course.log_lines.push_back(table.line());
        }
        course.waypoints.push_back({seconds, position});
        course.log_lines.push_back(table.line());
        if (log.has_angles) {
            add_heading(course.angles, seconds,
                        table.has(kYaw) ? maths::to_degrees(table.number(kYaw, kTurn))
                                        : table.number(kAngle, kTurn));
        }
        if (table.has(kZ)) log.z.push_back({seconds, table.number(kZ, kPlace)});
        if (table.has(kFov)) log.fov.push_back({seconds, table.number(kFov, {0, 180, true, true})});
    }
    if (course.waypoints.empty()) throw InputError("there is a header, but no row under it");
    if (!log.has_angles) course.angles = headings_along(course.waypoints);
    return log;
}

}  // namespace rayreel

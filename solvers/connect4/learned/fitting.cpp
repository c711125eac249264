#include "solvers/connect4/learned/fitting.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <numeric>

#include <fmt/format.h>

#include "solvers/connect4/learned/network.h"
#include "solvers/system/parallel.h"

namespace searchlab::connect4::learned {
namespace {

using Reals = Weights<float>;
using RealRow = Reals::Row;

constexpr std::size_t parts_of_a_step = 4;  // each has its own gradient, so that the jobs needn't share one
constexpr std::size_t lessons_of_a_part = 1024;

void add_times(RealRow& sum, const RealRow& row, float factor = 1) {
  for (std::size_t i = 0; i < first_width; ++i) sum[i] += factor * row[i];
}

/// In lanes, which the compiler may then add side by side.
float dot_product(const RealRow& one, const RealRow& other) {
  std::array<float, 16> lanes{};
  for (std::size_t i = 0; i < first_width; i += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] += one[i + lane] * other[i + lane];
  }
  return std::accumulate(lanes.begin(), lanes.end(), 0.0F);
}

/// That of the cross-entropy between the network's chance of a win and the outcome, where a draw is half a win.
void add_gradient(const Reals& weights, const Lesson& lesson, Reals& gradient) {
  const Position& position = lesson.position;
  const Planes planes = planes_of(position, position.my_threats(), position.their_threats());
  const Reals::OfSide& own = weights.sides[side_of(position)];
  RealRow first = own.first_bias;
  for_each_input(planes, 0, [&](std::size_t input) { add_times(first, weights.first[input]); });
  for (float& sum : first) sum = std::max(sum, 0.0F);
  std::array<float, second_width> second{};
  float value = own.last_bias;
  for (std::size_t i = 0; i < second_width; ++i) {
    second[i] = std::max(dot_product(first, own.second[i]) + own.second_bias[i], 0.0F);
    value += own.last[i] * second[i];
  }

  const float error = (1 / (1 + std::exp(-value))) - (static_cast<float>(lesson.outcome + 1) / 2);
  Reals::OfSide& of_side = gradient.sides[side_of(position)];
  of_side.last_bias += error;
  RealRow errors{};
  for (std::size_t i = 0; i < second_width; ++i) {
    if (second[i] == 0) continue;
    of_side.last[i] += error * second[i];
    of_side.second_bias[i] += error * own.last[i];
    add_times(of_side.second[i], first, error * own.last[i]);
    add_times(errors, own.second[i], error * own.last[i]);
  }
  for (std::size_t i = 0; i < first_width; ++i) errors[i] *= first[i] > 0 ? 1.0F : 0.0F;
  add_times(of_side.first_bias, errors);
  for_each_input(planes, 0, [&](std::size_t input) { add_times(gradient.first[input], errors); });
}

/// One after another, in the order of a file.
std::span<float> numbers_of(Reals& reals) { return {reinterpret_cast<float*>(&reals), sizeof reals / sizeof(float)}; }

class Descent {
 public:
  explicit Descent(Random& random) {
    for (float& weight : numbers_of(weights)) weight = static_cast<float>(0.3 * (random.fraction() - 0.5));
  }

  Reals weights{};
  std::array<Reals, parts_of_a_step> gradients{};

  /// Uses the gradients up.
  void step(float rate) {
    constexpr float decay = 0.02F;
    constexpr float most = static_cast<float>(greatest_weight) / unit;
    for (std::size_t i = 0; i < numbers_of(weights).size(); ++i) {
      float slope = 0;
      for (Reals& gradient : gradients) slope += std::exchange(numbers_of(gradient)[i], 0.0F);
      float& weight = numbers_of(weights)[i];
      float& mean = numbers_of(means_)[i];
      float& square = numbers_of(squares_)[i];
      mean += 0.1F * (slope - mean + 1e-12F);  // which keeps both away from the slow, tiniest numbers
      square += 0.01F * ((slope * slope) - square + 1e-6F);
      weight = std::clamp(weight - (rate * ((mean / std::sqrt(square)) + (decay * weight))), -most, most);
    }
  }

 private:
  Reals means_{};    // of the slopes
  Reals squares_{};  // the means of their squares
};

Position mirrored(const Position& position) {
  return {standard_layout.mirrored(position.mine()), standard_layout.mirrored(position.theirs())};
}

}  // namespace

std::string fit(std::vector<Lesson> lessons, std::uint64_t epochs, std::size_t jobs,
                const std::function<void(std::uint64_t, std::uint64_t)>& on_progress) {
  constexpr double first_rate = 0.006;
  constexpr std::size_t lessons_of_a_step = parts_of_a_step * lessons_of_a_part;
  const std::uint64_t steps_of_an_epoch = (lessons.size() + lessons_of_a_step - 1) / lessons_of_a_step;
  const std::uint64_t steps = epochs * steps_of_an_epoch;
  Random random(1);
  const auto descent = std::make_unique<Descent>(random);
  for (std::uint64_t step = 0; step < steps; ++step) {
    if (step % steps_of_an_epoch == 0) {
      random.shuffle(lessons);
      for (Lesson& lesson : lessons)
        lesson.position = random.below(2) == 0 ? lesson.position : mirrored(lesson.position);
    }
    std::atomic<std::size_t> next = 0;
    in_parallel(std::min(jobs, parts_of_a_step), [&](std::size_t /*job*/, const std::stop_token& /*stop*/) {
      for (std::size_t part = next++; part < parts_of_a_step; part = next++) {
        const std::size_t first = (step % steps_of_an_epoch * lessons_of_a_step) + (part * lessons_of_a_part);
        for (std::size_t i = first; i < std::min(first + lessons_of_a_part, lessons.size()); ++i)
          add_gradient(descent->weights, lessons[i], descent->gradients[part]);
      }
    });
    descent->step(static_cast<float>(first_rate * (1 - (static_cast<double>(step) / static_cast<double>(steps)))));
    on_progress(step + 1, steps);
  }

  std::string text;
  descent->weights.for_each_row([&](std::span<float> row) {
    for (const float weight : row) text += fmt::format("{} ", std::lround(weight * unit));
    text.back() = '\n';
  });
  return text;
}

}  // namespace searchlab::connect4::learned

// Reasoning on many puzzles at once, one to a lane, with no step across lanes. It follows triads-inl.h.

HWY_BEFORE_NAMESPACE();
namespace searchlab::sudoku::HWY_NAMESPACE {

enum class Pass : std::uint8_t { first, middle, last };

/// As many of the lanes as one of the CPU's vectors holds.
class Slice {
 public:
  using V = Vectors<1>;

  // NOLINTNEXTLINE(*-member-init): the first pass sets the triads
  Slice(Lanes& lanes, std::size_t first_lane) : cells_(&lanes.cells[0][first_lane]) {}

  /// The first pass only reads the cells, and the last also notes what changes and what is impossible.
  template <Pass pass>
  HWY_INLINE void go_through_boxes() {
    for (std::size_t band = 0; band < 3; ++band) {
#pragma GCC unroll 3
      for (std::size_t stack = 0; stack < 3; ++stack) visit<pass>(band, stack);
    }
  }

  [[nodiscard]] HWY_INLINE V outlook() const {
    const auto either = [](V mask, V yes, V no) { return (mask & yes) | without(no, mask); };
    const V is_possible = if_none(impossible_);
    const V is_settled = if_none(changes_);
    const V needs_guess = without(is_possible & is_settled, if_none(open_));
    const V solved = V::all(Lanes::solved);
    const V settled = is_zero(needs_guess) ? solved : either(needs_guess, best_cell(), solved);
    return either(is_possible, either(is_settled, settled, V::all(Lanes::unsettled)), V::all(Lanes::contradiction));
  }

 private:
  [[nodiscard]] HWY_INLINE std::int16_t* cell_at(std::size_t row, std::size_t column) const {
    return cells_ + (((9 * row) + column) * lane_count);
  }

  template <Pass pass>
  HWY_INLINE void visit(std::size_t band, std::size_t stack) {
    Demands<V> rows{};     // NOLINT(*-const-correctness): both are set in every pass but the first
    Demands<V> columns{};  // NOLINT(*-const-correctness)
    if constexpr (pass != Pass::first) {
      rows = demands_on(across_[band][stack], across_[band][(stack + 1) % 3], across_[band][(stack + 2) % 3]);
      columns = demands_on(down_[band][stack], down_[band == 2 ? 0 : band + 1][stack],
                           down_[band == 0 ? 2 : band - 1][stack]);
    }
    visit_box(rows, columns, across_[band][stack], down_[band][stack], [&](std::size_t i, V banned, V forced) HWY_ATTR {
      return narrow<pass>(cell_at((3 * band) + (i / 3), (3 * stack) + (i % 3)), banned, forced);
    });
  }

  template <Pass pass>
  HWY_INLINE V narrow(std::int16_t* cell, [[maybe_unused]] V banned, [[maybe_unused]] V forced) {
    const V before = V::load(cell);
    if constexpr (pass == Pass::first) return before;
    const V after = narrowed(before, banned, forced);
    after.store(cell);
    if constexpr (pass == Pass::last) {
      changes_ = changes_ | (before ^ after);
      impossible_ = impossible_ | if_none(after) | without_lowest(forced);
      open_ = open_ | without_lowest(after);
    }
    return after;
  }

  [[nodiscard]] HWY_INLINE V best_cell() const {
    std::array<V, grid_cells> ranks;  // NOLINT(*-member-init)
    std::array<Three<V>, 9> across{};
    std::array<Three<V>, 9> down{};
    for (std::size_t row = 0; row < 9; ++row) {
#pragma GCC unroll 9
      for (std::size_t column = 0; column < 9; ++column) {
        const V digits = V::load(cell_at(row, column));
        across[row][column / 3] = across[row][column / 3] + weight_as_peer(digits);
        down[column][row / 3] = down[column][row / 3] + weight_as_peer(digits);
        ranks[(9 * row) + column] = rank_by_digits(digits) + V::all(static_cast<int>((9 * row) + column));
      }
    }
    V best = V::all(0);
    for (std::size_t row = 0; row < 9; ++row) {
      const std::size_t top = row / 3 * 3;
#pragma GCC unroll 3
      for (std::size_t stack = 0; stack < 3; ++stack) {
        const V box = across[top][stack] + across[top + 1][stack] + across[top + 2][stack];
        const V row_and_box = box + across[row][(stack + 1) % 3] + across[row][(stack + 2) % 3];
#pragma GCC unroll 3
        for (std::size_t column = 3 * stack; column < (3 * stack) + 3; ++column) {
          const V peers = row_and_box + down[column][((row / 3) + 1) % 3] + down[column][((row / 3) + 2) % 3];
          best = greater(best, ranks[(9 * row) + column] + peers);
        }
      }
    }
    return best & V::all(open_peer - 1);
  }

  std::int16_t* cells_;
  std::array<std::array<Triads<V>, 3>, 3> across_;  // by band and stack
  std::array<std::array<Triads<V>, 3>, 3> down_;
  V changes_ = V::all(0);
  V impossible_ = V::all(0);
  V open_ = V::all(0);
};

[[gnu::flatten]] inline void propagate_lanes(Lanes& lanes) {
  constexpr int middle_passes = 3;
  for (std::size_t first = 0; first < lane_count; first += native_lanes) {
    Slice slice(lanes, first);
    slice.go_through_boxes<Pass::first>();
    for (int pass = 0; pass < middle_passes; ++pass) slice.go_through_boxes<Pass::middle>();
    slice.go_through_boxes<Pass::last>();
    slice.outlook().store(&lanes.outlook[first]);
  }
}

}  // namespace searchlab::sudoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

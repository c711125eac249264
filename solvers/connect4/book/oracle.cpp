#include "solvers/connect4/book/oracle.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "embedded/standard.txt.h"

namespace searchlab::connect4 {
namespace {

class BookOracle : public games::Oracle<Board> {
 public:
  BookOracle(const Book& book, std::unique_ptr<games::Oracle<Board>> search)
      : book_(book), search_(std::move(search)) {}

  void start(Budget& budget) override {
    answers_ = 0;
    unstarted_ = &budget;
  }

  int probe(const Board& board, int target) override {
    const std::optional<int> known = ask(board);
    return known ? *known : search().probe(board, target);
  }

  int score(const Board& board) override {
    const std::optional<int> known = ask(board);
    return known ? *known : search().score(board);
  }

  Move move_for(const Board& board, int target) override {
    for (const Move move : board.moves()) {
      if (const std::optional<int> known = ask(board.after(move)); known && -*known >= target) return move;
    }
    return search().move_for(board, target);
  }

  void add_counters(Counts& counters) const override {
    if (answers_ > 0) counters.emplace_back(book_counter, answers_, Measure::score);
  }

 private:
  /// Clearing its table takes far longer than a look into the book.
  games::Oracle<Board>& search() {
    if (unstarted_ != nullptr) search_->start(*std::exchange(unstarted_, nullptr));
    return *search_;
  }

  std::optional<int> ask(const Board& board) {
    if (board.position.plies() > book_.plies()) return std::nullopt;
    const std::optional<int> known = book_.score(board.position.in(book_.layout()));
    if (known) ++answers_;
    return known;
  }

  const Book& book_;
  std::unique_ptr<games::Oracle<Board>> search_;
  Budget* unstarted_ = nullptr;
  std::uint64_t answers_ = 0;
};

}  // namespace

const Book& standard_book() {
  static const Book book = [] {
    TextInput input = TextInput::from_string(std::string(embedded::standard_txt), {"the opening book"});
    return Book::read(&standard_layout, input);
  }();
  return book;
}

std::unique_ptr<games::Oracle<Board>> with_book(const Book& book, std::unique_ptr<games::Oracle<Board>> search) {
  return std::make_unique<BookOracle>(book, std::move(search));
}

}  // namespace searchlab::connect4

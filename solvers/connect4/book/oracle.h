// Exact play that asks a book before it searches.
#pragma once

#include <memory>

#include "solvers/algorithms/games/perfect.h"
#include "solvers/connect4/board.h"
#include "solvers/connect4/book/book.h"

namespace searchlab::connect4 {

/// The one that ships, in standard.txt. `searchlab book connect4 FILE --plies 8` makes that file.
const Book& standard_book();

/// The book must outlive it.
std::unique_ptr<games::Oracle<Board>> with_book(const Book& book, std::unique_ptr<games::Oracle<Board>> search);

}  // namespace searchlab::connect4

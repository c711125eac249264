// Solves the positions of a book.
#pragma once

#include "solvers/connect4/book/book.h"
#include "solvers/connect4/game.h"
#include "solvers/kits/games/playable.h"

namespace searchlab::connect4 {

/// Only the last ply takes a search. The others follow from it.
void complete_book(const Connect4& game, Book& book, const games::BookOrder& order);

}  // namespace searchlab::connect4

// Makes random mazes, with the start at the top left and the goal at the bottom right.
#pragma once

#include "solvers/core/random.h"
#include "solvers/maze/map.h"

namespace searchlab::maze {

/// Exactly one path joins any two open cells. The rooms are at even rows and columns, so an even size ends in a wall.
Maze perfect_maze(int rows, int columns, Random& random);

/// Each cell is a wall with the chance `density`, so there may be no path.
Maze scattered_maze(int rows, int columns, double density, Random& random);

}  // namespace searchlab::maze

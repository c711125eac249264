"""Backtracking, with the prompts that the assignment asks for."""


def fits(grid: list[int], cell: int, digit: int) -> bool:
    row, column = divmod(cell, 4)
    return not any(
        grid[other] == digit and (r == row or c == column or (r // 2, c // 2) == (row // 2, column // 2))
        for other in range(16)
        for r, c in [divmod(other, 4)]
    )


def solve(grid: list[int]) -> list[int] | None:
    if 0 not in grid:
        return grid
    cell = grid.index(0)
    tries = (solve(grid[:cell] + [digit] + grid[cell + 1 :]) for digit in range(1, 5) if fits(grid, cell, digit))
    return next(filter(None, tries), None)


rows = [input(f"Enter {name:<6} row (enter 0 for space): ") for name in ("first", "second", "third", "fourth")]
solution = solve([int(word) for row in rows for word in row.split()])
print("Solution Found!" if solution else "No solution")
for start in range(0, 16, 4):
    print(*(solution or [])[start : start + 4])

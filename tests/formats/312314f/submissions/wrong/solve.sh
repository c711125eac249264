echo No solution

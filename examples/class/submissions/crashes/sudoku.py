"""Reads a row as if it were one number."""

print([int(input()) for _ in range(4)])

"""Fills each row with the digits that it lacks, and forgets the columns and the boxes."""

for _ in range(4):
    row = input().split()
    lacking = [digit for digit in "1234" if digit not in row]
    print(*(lacking.pop() if cell == "0" else cell for cell in row))

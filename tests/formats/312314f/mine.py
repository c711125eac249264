def h(node, goal, scale=1):
    return 0 if node == goal else scale

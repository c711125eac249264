echo U D R R

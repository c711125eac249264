echo Right Right

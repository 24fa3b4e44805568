const point = { x = 1 };

const below = 0 – 1;

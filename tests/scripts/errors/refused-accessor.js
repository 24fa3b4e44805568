class Box { accessor size = 1; }

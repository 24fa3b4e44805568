class Box { resize(public size: number) {} }

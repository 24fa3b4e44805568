function area(side: number) {
  return side * side;
}

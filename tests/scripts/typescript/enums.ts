enum Direction { Up, Down, Left = 10, Right }
enum Flag { None = 0, Read = 1 << 0, Write = 1 << 1, Both = Read | Flag.Write, Next, Size = "abc".length, Twice = Size * 2 }
enum Colour { Red = "red", "light blue" = `blue`, Same = Red, Joined = "a" + "b" }
enum Direction { Back = -1, Half = 0.5 }
const enum Inlined { First = 1, Second }
function local() {
  enum Inner { Only = Direction.Right, After }
  return Inner;
}
console.log(Direction, Flag, Colour, Inlined.Second, local(), Direction[Direction.Down]);

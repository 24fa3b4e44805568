class Point {
  label = "point";
  constructor(x: number);
  constructor(public x: number, private readonly y = x + 1, plain?: number, protected z?: number) {
    console.log(Object.keys(this), this.y, plain);
  }
}
class Pixel extends Point {
  constructor(readonly colour: string) {
    console.log("before");
    super(1);
    console.log(this.colour);
  }
}
console.log(new Pixel("red"));

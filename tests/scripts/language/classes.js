let order = "";
const key = (name) => ((order += name), name);
class Point {
  x = 1;
  [key("y")] = this.x + 1;
  empty;
  static count = 0;
  static {
    var local = "static block";
    this.note = local;
  }
  constructor(z) {
    this.z = z;
    Point.count++;
  }
  [key("sum")]() {
    return this.x + this.y + this.z;
  }
  get double() {
    return this.x * 2;
  }
  set double(value) {
    this.x = value / 2;
  }
  static of(z) {
    return new this(z);
  }
  static = "a field named static";
  get = () => this.z;
}
const point = Point.of(3);
point.double = 10;
console.log(point, point.sum(), point.double, point.get(), Point.count, Point.note, order, typeof local);
console.log(Object.getOwnPropertyNames(Point.prototype), Object.keys(Point.prototype));

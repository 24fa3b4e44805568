// tsc: --useDefineForClassFields false
// flags: --use-define-for-class-fields=false
class Base {
  set watched(value: number) {
    console.log("the setter runs", value);
  }
}
class Point extends Base {
  absent: number;
  watched = 1;
  doubled = this.x * 2;
  #hidden = this.doubled + 1;
  static origin = 0;
  static unset: number;
  constructor(public x: number) {
    super();
    console.log(this.#hidden);
  }
}
class Plain extends Base {
  value = 1;
}
console.log(new Point(2), new Plain(), Object.keys(Point));

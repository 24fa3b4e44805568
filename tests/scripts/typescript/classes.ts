interface Sized {}
abstract class Shape<T> implements Sized, Iterable<T> {
  declare erased: number;
  abstract missing: string;
  starts: number;
  optional?: string;
  certain!: number;
  protected static readonly kind: string = "shape";
  private readonly = "a field named readonly";
  [key: string]: unknown;
  abstract area(): number;
  abstract get name(): string;
  maybe?(): void;
  scale(by: number): number;
  scale(by: string): number;
  scale(by: any): number {
    return this.area() * by;
  }
}
class Square extends Shape<number> {
  #side: number = 2;
  public override area(): number {
    return this.#side ** 2;
  }
  get name(): string {
    return "square";
  }
}
console.log(new Square(), new Square().scale(2), Object.getOwnPropertyNames(Shape.prototype), Object.keys(Shape));

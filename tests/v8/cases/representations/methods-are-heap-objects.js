// A class's methods start as HeapObject fields.
// flags: --trace-generalization
class Shape { area() {} }
Shape.prototype.area = undefined;

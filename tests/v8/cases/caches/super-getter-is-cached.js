// `super.x` learns the map of the prototype at which it starts, and calls a getter on `this`.
class Base { get x() { return this.own; } }
class Derived extends Base { own = 7; read() { return super.x; } }
const { read } = Derived.prototype;
%EnsureFeedbackVectorForFunction(read);
console.log(read.call(new Derived()), read.call(new Derived()), read.call({ own: 8 }));
%DebugPrint(read);

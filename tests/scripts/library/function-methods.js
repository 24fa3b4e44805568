// call, apply, bind and toString.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
function show(a, b, c) { return [this.name, a, b, c]; }
const owner = { name: "owner" };
const bound = show.bind(owner, 1);
console.log(show.call(owner, 1), show.apply(owner, [0.5, , 2]), show.apply(owner), bound(2), bound.bind(null, 2)(3));
console.log(bound.name, bound.length, `${bound}`, `${Math.max}`, `${show}`);
class Point { constructor(x, y) { Object.assign(this, { x, y }); } }
const OnAxis = Point.bind(null, 0);
console.log(new OnAxis(1), new Point() instanceof OnAxis, show instanceof Function);
attempt(() => show.apply(owner, 1));
attempt(() => show.apply(owner, { length: 1e6 }));
attempt(() => show.bind.call(1));
attempt(() => Point.caller);

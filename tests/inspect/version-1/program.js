const a = { x: 1, y: 2 };
const b = { y: 3, x: 4 };
b.x = 0.5;
b.extra = "text";
const list = [1, 2, 3];
list[5] = 7;
const user = { name: "a", token: null };
delete user.token;
function read(o) {
  return o.x;
}
function idle(shape) {
  return shape.w;
}
const c = { y: 5, x: 6.5 };
%EnsureFeedbackVectorForFunction(read);
for (let i = 0; i < 20; i++) console.assert(read(a) && read(c));
console.log(list);
console.error("a warning");
null.x;

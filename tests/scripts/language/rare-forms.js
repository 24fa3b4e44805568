console.log(7 - 2, 6 & 3, 6 ^ 3, -8 >> 1, delete 1, "\8");
debugger;
if (true) function branch() {}
(function (value) {
  let shadowed = 1;
  {
    function shadowed() {}
  }
  value = value ? shadowed : value;
  console.log(value, delete value, typeof branch);
})(2);
class Rare {
  0 = "index";
  set #only(value) {}
  static attempts = [() => new Rare().#only, () => delete super.name, () => (branch ? 1 : 2)()];
}
for (const attempt of Rare.attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}
console.log(new Rare());

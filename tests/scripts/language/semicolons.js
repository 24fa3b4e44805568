let a = 1
let b = a
++a
console.log(a, b)
function nothing() {
  return
  "unreached"
}
const call = String
(1 + 1)
do a--; while (a > 0) console.log(nothing(), call, a)
class Fields { first = 1
  second
  static
  third = 3 }
console.log(new Fields(), Fields.third, a /* a comment
with a newline */ + 1)

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const frozen = Object.freeze({ value: 1 });
attempt(() => [(frozen.value = 2), delete frozen.value, (created = 1), delete created, 010, "\101"]);
attempt(() => {
  "use strict";
  frozen.value = 2;
});
attempt(() => {
  "use strict";
  delete frozen.value;
});
attempt(() => {
  "use strict";
  created = 1;
});
var let = 1, static = 2, yield = 3, await = 4, async = 5, of = 6;
console.log(let + static + yield + await + async + of);

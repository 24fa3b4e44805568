// When DOUBLE widens to OBJECT, push and a store box the whole numbers, and unshift and freeze do not.
let one = 1;
const [pushed, stored, unshifted, frozen] = [[0.5, one], [0.5, one], [0.5, one], [0.5, one]];
pushed.push("s");
stored[0] = "s";
unshifted.unshift("s");
Object.freeze(frozen);
console.log(%IsSmi(pushed[1]), %IsSmi(stored[1]), %IsSmi(unshifted[2]), %IsSmi(frozen[1]));

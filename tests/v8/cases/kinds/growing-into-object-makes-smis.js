// A store that both grows and widens a DOUBLE array turns its whole numbers into Smis. One that only widens does not.
let half = 0.5;
const grown = [1, half + half], widened = [1, half + half];
grown[4] = true;
widened[1] = true;
console.log(%IsSmi(grown[0]), %IsSmi(widened[0]));

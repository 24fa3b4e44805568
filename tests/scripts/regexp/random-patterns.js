// Random patterns, valid and not, on random subjects. Each line sums up a batch.
const BATCHES = 12;
const BATCH_SIZE = 25;
const SHOWS_EACH = false;

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (items) => items[below(items.length)];
const some = (most, make) => Array.from({ length: below(most + 1) }, make).join("");

const letters = [..."aaabbbcAKks1_ \n-é", "É", "ſ", "\u212a", "ÿ", "Ÿ", "😀", "\ud83d", "\ude00", "𐐀", "𐐨"];
const escapes = String.raw`\d \D \w \W \s \S \n \x61 \u0062 \u{61} \p{Ll} \P{Ll} \p{sc=Latn} \0 \cJ \-`.split(" ");
const junk = String.raw`( ) [ ] { } {1} {2,1} * ? \ \k \k< \c \8 \01 \u \x \p \p{ (? (?< (?<1 - -- && ^ \q \B / !!`.split(" ");
const quantifiers = ["*", "+", "?", "{2}", "{0}", "{1}", "{1,}", "{0,2}", "{2,3}"];

function member(depth, flags) {
  if (below(40) === 0) return pick(junk);
  if (flags.includes("v") && depth > 0 && below(3) === 0) {
    return pick([() => brackets(depth - 1, flags), () => `\\q{${some(2, () => pick("ab"))}|${some(3, () => pick("abc"))}}`])();
  }
  return pick([pick(letters), pick(letters), pick(escapes), "a-c", "A-Z"]);
}

function brackets(depth, flags) {
  const operator = flags.includes("v") ? pick(["", "", "--", "&&"]) : "";
  return `[${pick(["", "", "^"])}${Array.from({ length: below(4) }, () => member(depth, flags)).join(operator)}]`;
}

function term(depth, flags) {
  const kind = below(depth > 0 ? 20 : 13);
  if (below(40) === 0) return pick(junk);
  if (kind === 0) return pick(["^", "$", "\\b"]);
  if (kind === 19) return `(${pick(["?=", "?!", "?<=", "?<!"])}${choice(depth - 1, flags)})`;
  let atom = pick(letters.slice(0, kind < 7 ? 7 : letters.length));
  if (kind === 8) atom = pick([".", pick(escapes)]);
  if (kind === 9) atom = pick([".", "\\1", "\\1", "\\2", "\\k<n>"]);
  if (kind === 10 || kind === 11) atom = brackets(2, flags);
  if (kind > 12) atom = `(${pick(["", "", "", "?:", "?:", "?<n>", "?=", "?<="])}${choice(depth - 1, flags)})`;
  return below(5) < 2 ? atom + pick(quantifiers) + pick(["", "", "?"]) : atom;
}

function choice(depth, flags) {
  const sequence = () => some(3, () => term(depth, flags));
  return sequence() + (below(3) ? "" : `|${sequence()}`);
}

function outcome(source, flags, subjects) {
  try {
    const regexp = new RegExp(source, flags);
    return subjects.map((subject) => {
      const match = regexp.exec(subject);
      const found = match && [match, match.index, match.groups, match.indices, regexp.lastIndex];
      return [found, subject.replace(regexp, "<$1|$<n>|$&>"), subject.split(regexp), subject.match(regexp)];
    });
  } catch (error) {
    return error.message;
  }
}

for (let batch = 0; batch < BATCHES; batch++) {
  let sum = 0;
  for (let i = 0; i < BATCH_SIZE; i++) {
    const flags = [..."dgimsy"].filter(() => below(4) === 0).join("") + pick(["", "", "u", "v"]);
    const source = choice(3, flags);
    const subjects = [7, 16, letters.length].map((kinds) => some(8, () => letters[below(kinds)]));
    const text = JSON.stringify([source, flags, subjects, outcome(source, flags, subjects)]);
    if (SHOWS_EACH) console.log(text);
    for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) | 0;
  }
  if (!SHOWS_EACH) console.log(batch, sum);
}

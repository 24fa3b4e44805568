// V8's words for each mistake in a pattern, and for each misuse of a RegExp.
function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(String(error));
  }
}

const mistakes = {
  "": String.raw`( ) [ \ * a** a{2,1} (?x) (?<1>) (?<a>)(?<a>) (?<a>)\k (?<a>)\k<b> [b-a] (?<=a)+`,
  u: String.raw`{ ] a{ \1 \01 \a \c \u{110000} \p{Nope} [\p{L] [\d-a] [\1] (?=a)? \p{RGI_Emoji}`,
  v: String.raw`[(] [a&&&b] [ab--c] [!!] [^\q{ab}] [^\p{RGI_Emoji}] [\d-a]`,
  gg: "a",
  uv: "a",
};
for (const [flags, sources] of Object.entries(mistakes)) {
  for (const source of sources.split(" ")) attempt(() => new RegExp(source, flags));
}

attempt(() => RegExp.prototype.exec.call({}));
attempt(() => RegExp.prototype[Symbol.split].call(1));
attempt(() => RegExp.prototype.test.call({ exec: () => 1 }));
attempt(() => Reflect.get(RegExp.prototype, "global", {}));
attempt(() => "a".matchAll(/a/));
attempt(() => "a".replaceAll(/a/, ""));
attempt(() => "a".startsWith(/a/));
attempt(() => Object.freeze(/a/g).exec("a"));
attempt(() => /a/g());

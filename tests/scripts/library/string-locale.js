// Case and order for the common alphabets.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
for (const s of ["Hello, 1!", "Straße ÿ µ", "Łódź İı", "ΟΔΟΣ ΣΑΣ άς", "Привет Ёж", "Việt 世界 😀"]) {
  console.log(s.toUpperCase(), s.toLowerCase());
}
const words = ["b", "A", "a", "B", "ab", "a b", "a-b", "10", "9", "_x", "été", "ete", "Ete", "èze", "zoo", "Øl", "ol", ""];
console.log(words.sort((a, b) => a.localeCompare(b)).join("|"), "a".localeCompare("a"), "abc".normalize("NFD"));
attempt(() => "a".normalize("x"));

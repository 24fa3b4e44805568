const name = "world";
console.log(`hello ${name}${"!"}`, `${1}${2}`, `${`nested ${{ toString: () => "string", valueOf: () => 1 }}`}`, `a\
b
c`);
const tag = (strings, ...values) => [strings, strings.raw, values, Object.isFrozen(strings)];
console.log(tag`a${1}\n${2}`, tag`\unicode`, String.raw`\t${name}`);
const site = () => ((strings) => strings)`same`;
console.log(site() === site(), { name, method() { return this.name; } }.method``);

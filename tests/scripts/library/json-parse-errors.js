// JSON.parse words its errors as V8 does.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const objects = ["{", '{"a"', '{"a":', '{"a":1', '{"a":1,}', "{a:1}", '{\r\n"a":1\n x}', "[1", "[1,]", "[1 2]"];
const strings = ['"a', '"\n"', '"\\x"', '"\\u12g"', '"\\', '"\\Ā"'];
const others = ["", "-", "01", "1.", "1e+", "tru", "trux", 'tr"', "1 1", "undefined", "[object Object]"];
const long = ["abcdefghijklmnopqrstuvwxyz", "[1,2,3,4,5,6,7,x,8,9,10,11,12]", "[1,2,3,4,5,6,7,8,9,10,11,x]"];
for (const text of [...objects, ...strings, ...others, ...long]) attempt(() => JSON.parse(text));

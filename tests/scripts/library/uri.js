// The four URI functions.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const text = "a b/é?q=😀&r=(1)#";
console.log(encodeURI(text), encodeURIComponent(text));
console.log(decodeURI(encodeURIComponent(text)), decodeURIComponent(encodeURIComponent(text)));
for (const bad of ["%", "%C3", "%C0%80", "%ED%A0%80", "%zz"]) attempt(() => decodeURIComponent(bad));
attempt(() => encodeURI("\ud800"));

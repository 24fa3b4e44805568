// A clone reserves the slots that its source uses, even for properties that it does not get.
const hide = (o, key) => Object.defineProperty(o, key, { value: 1, enumerable: false });
%DebugPrint({ ...hide({}, "b") });
%DebugPrint({ ...hide({ a: 1, b: 2 }, "b") });

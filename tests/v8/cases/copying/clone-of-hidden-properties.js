// A clone reserves the slots that its source uses, but in Chrome not if it gets no property at all.
const hide = (o, key) => Object.defineProperty(o, key, { value: 1, enumerable: false });
%DebugPrint({ ...hide({}, "b") });
%DebugPrint({ ...hide({ a: 1, b: 2 }, "b") });

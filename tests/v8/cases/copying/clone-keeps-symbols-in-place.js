// A leading spread copies symbols in the order they were added, and Object.assign after the strings.
class Box {}
const box = new Box();
box[Symbol("tag")] = 1;
box.a = 2;
%DebugPrint({ ...box });
%DebugPrint(Object.assign({}, box));

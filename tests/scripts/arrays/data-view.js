// A DataView reads and writes at any offset, in either byte order.
const buffer = new ArrayBuffer(12);
const view = new DataView(buffer, 1, 10);
console.log(view.byteOffset, view.byteLength, view.buffer === buffer, ArrayBuffer.isView(view));
for (const type of ["Int8", "Uint8", "Int16", "Uint16", "Int32", "Uint32", "Float32", "Float64"]) {
  view[`set${type}`](1, -258.5);
  console.log(type, view[`get${type}`](1), view[`get${type}`](1, true), new Uint8Array(buffer).join());
}

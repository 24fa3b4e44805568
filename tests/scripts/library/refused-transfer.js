// A buffer cannot be detached.
const buffer = new ArrayBuffer(8);
console.log(buffer.detached, buffer.resizable, buffer.maxByteLength);
buffer.transfer();

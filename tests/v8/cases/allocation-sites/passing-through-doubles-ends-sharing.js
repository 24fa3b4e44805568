// A constant literal whose site has been DOUBLE is not copy-on-write again once it is PACKED.
function make() { return [1]; }
%EnsureFeedbackVectorForFunction(make);
const list = make();
list[0] = 1.5;
list[0] = "text";
%DebugPrint(make());

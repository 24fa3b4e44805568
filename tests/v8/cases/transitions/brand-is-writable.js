// The brand of a class with private methods is an ordinary hidden field.
class Secretive { #method() {} }
const instance = new Secretive();
instance.a = 1;
delete instance.a;
%DebugPrint(instance);

// A RegExp has one field, in the object. Literals and the constructor share its map.
const literal = /a+/g;
%DebugPrint(literal);
literal.lastIndex = 1.5;
%DebugPrint(literal);
literal.extra = 1;
%DebugPrint(literal);
class Pattern extends RegExp {}
%DebugPrint(new Pattern("a"));
%DebugPrint("a".matchAll(/a/g));

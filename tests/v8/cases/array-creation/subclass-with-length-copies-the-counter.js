// A subclass's HOLEY map is made before the first instance counts for slack tracking.
class List extends Array {}
%DebugPrint(new List(3));
%DebugPrint(new List(0));

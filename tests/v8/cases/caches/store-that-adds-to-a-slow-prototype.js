// Adding to a prototype in dictionary mode undoes that very handler. In Chrome the next miss is MEGAMORPHIC.
function Point() {}
function write(o) { o.x = 1; }
%EnsureFeedbackVectorForFunction(write);
write(Point.prototype);
write(Point.prototype);
%DebugPrint(write);

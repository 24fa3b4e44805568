// A leading spread with more after it reads a length. Any other has its iterator's four slots, and an unused one.
function leading(items) { return [...items, 1]; }
function later(items) { return [1, ...items]; }
%EnsureFeedbackVectorForFunction(leading);
%EnsureFeedbackVectorForFunction(later);
leading([1, 2]);
later([1, 2]);
%DebugPrint(leading);
%DebugPrint(later);

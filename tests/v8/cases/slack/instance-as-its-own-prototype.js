// Assigning `prototype` ends slack tracking. In Chrome the new prototype has left its map by then, and keeps its slots.
function Point() { this.x = 1; }
const first = new Point();
Point.prototype = first;
%DebugPrint(first);

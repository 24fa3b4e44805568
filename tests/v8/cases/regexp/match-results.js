// A match result is a holey array with its named fields in the object.
%DebugPrint(/(a)(b)?/.exec("a"));
const named = /(?<first>a)/d.exec("a");
%DebugPrint(named);
%DebugPrint(named.groups);
%DebugPrint(named.indices);
%DebugPrint(named.indices[0]);
%DebugPrint(named.indices.groups);
const changed = /a/.exec("a");
changed.push(1.5);
changed.index = "moved";
changed.extra = 1;
%DebugPrint(changed);

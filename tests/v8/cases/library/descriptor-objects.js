// Descriptors have two maps of their own, and getOwnPropertyDescriptors grows a {}.
%DebugPrint(Object.getOwnPropertyDescriptor({ a: 1.5 }, "a"));
%DebugPrint(Object.getOwnPropertyDescriptor({ get a() {} }, "a"));
%DebugPrint(Reflect.getOwnPropertyDescriptor([1], 0));
%DebugPrint(Object.getOwnPropertyDescriptors({ a: 1, 0: 2 }));

// No code is compiled at run time.
new Function("return 1");

// A method that would make a regular expression.
"abc".match("b");

const greeting = "hello;

// So does reading a method of one.
Promise.resolve(1);

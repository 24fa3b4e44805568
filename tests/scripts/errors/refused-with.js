console.log("never printed");
with (Math) abs(1);

import fs = require("fs");
let stats: import("fs").Stats = fs.statSync(".");

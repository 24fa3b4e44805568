for (let a, b of []);

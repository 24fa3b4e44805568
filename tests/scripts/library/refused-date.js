// Date has only its clock.
console.log(typeof Date.now());
new Date();

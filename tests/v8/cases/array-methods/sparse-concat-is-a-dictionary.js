// concat makes a dictionary when fewer than half of the slots would be filled.
console.log(%HasDictionaryElements(Array(2).concat(1, 2)), %HasDictionaryElements(Array(3).concat(1, 2)));

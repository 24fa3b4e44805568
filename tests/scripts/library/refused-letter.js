// A letter whose case we have no table for.
"ქართული".toUpperCase();

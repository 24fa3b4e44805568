// A locale other than English.
(1234.5).toLocaleString("de-DE");

// A letter whose place in the order we do not know.
"я".localeCompare("ю");

// A property of strings.
/^\p{RGI_Emoji}$/v.test("a");

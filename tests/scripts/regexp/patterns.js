// Each kind of term, with the cases in which a shortcut in the matcher could go wrong.
const show = (regexp, subject) => console.log(String(regexp), JSON.stringify(regexp.exec(subject)));

show(/(a|ab)(c|bcd)(d*)/, "abcd");
show(/(z)((a+)?(b+)?(c))*/, "zaacbbbcac");
show(/(a*)*/, "b");
show(/(a*)+/, "b");
show(/(?:a*?){2,3}b/, "aaab");
show(/(?=(a+))a*b\1/, "baaabac");
show(/(.*?)a(?!(a+)b\2c)\2(.*)/, "baaabaac");
show(/(?<=(\d+)(\d+))$/, "1053");
show(/(?<=\1(a))b/, "aab");
show(/(?<!\$)\b\d+/, "$10 20");
show(/(a\1)+/, "aaa");
show(/\w+\b./, "ab cd");
show(/[^"]*"/, 'aÿ€"');
show(/ÿ+$/, "ÿÿ€ÿ");
show(/^b$/m, "a\u2028b\r");
show(/a.c/s, "a\nc");

// Annex B.
show(/]{}a{,2}\8\c/, "]{}a{,2}8\\c");
show(/\1\01\101[\c1\b]/, "\x01\x01A\x11");
show(/[\d-x]+\k(?=a)*/, "1-xk");

// Case, and characters of two units.
show(/[a-z]+/i, "ſ\u212aQq");
show(/[a-z]+/iu, "ſ\u212aQq");
show(/\W/iu, "ſ!");
show(/(𐐀)\1/iu, "𐐨𐐀");
show(/ß|σ+/i, "ẞΣςσ");
show(/^.{2}$/u, "😀😀");
show(/.+\ude00/u, "😀😀");
show(/(?<=😀)./u, "a😀b");
show(/\p{Lu}\p{Script=Greek}\p{scx=Deva}\p{Alpha}\P{L}\p{Emoji_Presentation}/u, "Éλ।中1😀");
show(/\P{Ll}/iu, "a");
show(/\P{Ll}/iv, "a");
show(/[\p{L}--[a-z]]+/v, "abÉCd");
show(/[[a-f]&&[d-z]]+/v, "abcdefg");
show(/[\q{abc|ab|}x]c/v, "abc");
console.log(/(?<π>a)(?<𝒜>b)?\k<\u03c0>/d.exec("aa").indices);

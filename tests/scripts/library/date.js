// Nothing here depends on the time zone: tests/inspect/time-zone.test.ts has what does.
const attempt = (action) => { try { console.log(action()); } catch (error) { console.log(`${error.name}: ${error.message}`); } };

for (const time of [0, -1, 951782400000, 1709251199999, -62198755200001, 253402300800000, 8.64e15, -8.64e15, 8.64e15 + 1, 1.9, -0]) {
  const date = new Date(time);
  console.log(date, date.getTime(), date.toUTCString(), JSON.stringify(date), date.getUTCDay(), date.getUTCMilliseconds());
}
for (const parts of [[], [2020], [99, 12], [2024, 1, 30, 25, 61, 61, 1001], [1970, -13, 0], [2000.9, 0.9, 1.9], [1e7, 0], [0, 0, Infinity]]) {
  console.log(Date.UTC(...parts));
}

const date = new Date(Date.UTC(2024, 0, 31));
console.log(date.setUTCMonth(1), date.setUTCHours(1, 2, 3, 4, 5), date.setUTCFullYear(2023, 1, 29), date.setUTCDate(0), date);
console.log(date.setUTCSeconds(), date, String(date), date.setUTCDate(1), date.setUTCFullYear(2001), date);
const local = new Date(2020, 5, 7, 0, 8, 9, 10);
console.log(local.toDateString(), local.toLocaleString(), local.getYear(), local.getDay(), +new Date(String(local)) - local);

class Moment extends Date { label = "x"; }
console.log(new Moment(0), [new Date(0)], Object.prototype.toString.call(date), typeof (date + 1), date - 1);
attempt(() => new Date(NaN).toISOString());
attempt(() => Date.prototype.getTime());
attempt(() => Date.prototype.setHours.call({}, 1));
attempt(() => date[Symbol.toPrimitive]("other"));

// Each as UTC if it names a zone, and else as the local fields.
const fields = (d) => [d.getFullYear(), d.getMonth(), d.getDate(), d.getHours(), d.getMinutes(), d.getSeconds(), d.getMilliseconds()].join();
for (const text of ["2020", "2020-06", "2020-06-07", "2020-06-07T08:09Z", "2020-06-07T08:09:10.1234+01:30", "2020-06-07T24:00:00Z",
  "+012020-06-07T08:09-0130", "-000001-01-01T00:00Z", "-000000-01-01T00:00Z", "2020-02-31", "2020-06-32", "2020-06-07T25:00Z", "2020-06-07T08Z",
  "2020-06-07 08:09:10Z", "Sun, 07 Jun 2020 08:09:10 GMT", "Sun Jun 07 2020 08:09:10 GMT-0330 (A (nested) name)", "7 June 2020 8:09 PM EST",
  "June 7, 2020 08:09 UTC+1", "6/7/2020 8:09 +01:30", "", "nonsense", "June", "June 7 2020 nonsense", "13/13/2020", "1:2:3"]) {
  console.log(text, Date.parse(text));
}
for (const text of ["2020-06-07T08:09", "2020-6-7", "2020/06/07 08:09:10.5", "6/7/20", "6/7/75", "June 7", "7 jun 2020 12:30 am", "2020 June 7", "week 2", "0", "7.6.2020"]) {
  console.log(text, fields(new Date(text)));
}

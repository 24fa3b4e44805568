// A missing part of process is named in full.
process.hrtime.bigint();

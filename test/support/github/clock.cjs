// Loaded into the process under test. A sleep moves its clock on and returns at once; the stand-in reads from a file
// how far that clock is ahead.
const { readFileSync, renameSync, writeFileSync } = process.getBuiltinModule('node:fs');
const timers = process.getBuiltinModule('node:timers/promises');

const file = process.env.STAND_IN_CLOCK;
const realNow = Date.now;
let ahead = Number(readFileSync(file, 'utf8'));

Date.now = () => realNow() + ahead;

timers.setTimeout = async (milliseconds, value) => {
  const end = Date.now() + milliseconds;
  await timers.setImmediate();
  ahead += Math.max(0, end - Date.now());
  writeFileSync(`${file}.${process.pid}`, String(ahead));
  renameSync(`${file}.${process.pid}`, file);
  return value;
};

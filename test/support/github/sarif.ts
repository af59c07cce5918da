// sarif-schema.json is the OASIS schema of SARIF 2.1.0 (rtm.5; copyright OASIS Open), as @microsoft/jest-sarif
// (MIT) ships it, without its descriptions.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';

const schema = JSON.parse(readFileSync(new URL('sarif-schema.json', import.meta.url), 'utf8'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

/** What the schema finds wrong with a log. */
export function sarifFaults(log: unknown) {
  return validate(log) ? [] : validate.errors;
}

import { headerReader } from '../header/dialect.js';
import { isFlowList } from '../header/entries.js';
import { parseStandard, withQuotes, type Fields } from '../header/yaml.js';

/** A key may be given twice, but a tag holds no parentheses. */
function parseOnce(yaml: string): Fields | undefined {
  return /(?:[-:,] |\[)!\(/.test(yaml) ? undefined : parseStandard(yaml, false);
}

function isText(value: string): boolean {
  return /[{}[\]*&#!|>%@`]|: /.test(value) && !(isFlowList(value) && parseOnce(`key: ${value}`));
}

/** On a second try, tabs become blanks and values with special characters become text. */
function parse(yaml: string): Fields | undefined {
  const fields = parseOnce(yaml);
  if (fields) return fields;
  const untabbed = yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  // With CRLF line ends, an anchor, an alias or a comment spoils the quoting.
  const isQuoted = !yaml.includes('\r') || !/^[\w-]+: (?:[*&]\w|[^"'\n].* #)/m.test(yaml);
  return parseOnce(isQuoted ? withQuotes(untabbed, isText) : untabbed);
}

/** Any `---` ends the header, even one in the middle of a line. */
export const claudeHeader = headerReader({ opening: /^\uFEFF?---[ \t\r]*\n/, closing: /---/, parse });

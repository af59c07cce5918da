const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/gu;
const TAG = /[\u{E0020}-\u{E007E}]/u;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** More than a few emoji or joined words need. */
const MANY = 8;

/** A quick test for a name or a value that is worth the character checks, though it is no prose. */
export function mayHoldUnseenText(text: string): boolean {
  if (!/\P{ASCII}/u.test(text)) return false;
  const rest = text.replace(FLAG, '');
  return TAG.test(rest) || (rest.match(UNSEEN)?.length ?? 0) >= MANY;
}

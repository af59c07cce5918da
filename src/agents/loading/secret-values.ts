// Which values in settings are keys and passwords.

export const MASK = '•';

/** What lies below these is never printed. */
export const SECRET_KEYS = ['env', 'environment', 'headers', 'http_headers'];

/** It has none of the shell's own characters, so a mask never hides a command. */
export const VALUE = String.raw`[\w.+/=~%@!*-]+`;
const SECRET_WORDS = 'key|token|secret|password|passwd|credentials?|auth';
/** How the name of a setting that holds one ends. */
export const SECRET_NAME = `(?:${SECRET_WORDS}|keys|secrets|passphrase|authorization|cookie)`;
const BEFORE_SECRET = [
  String.raw`(?:${SECRET_WORDS})=["']?`,
  String.raw`\s--[\w-]{0,40}(?:${SECRET_WORDS}) ["']?(?!-)`,
  String.raw`\s(?:-e|--env)[ =]["']?\w{1,80}=`,
  String.raw`\s(?:-H|--headers?)[ =]["']?[\w-]{1,80}: ?(?:(?:Bearer|Basic|token) )?(?!Bearer|Basic|token)`,
  String.raw`\bBearer `,
  String.raw`\b(?:sk-|gh[opsu]_|github_pat_|xox[bp]-|sbp_|AIza)(?=[\w-]{20})`,
  String.raw`://[^\s/:@]{0,80}:(?=[^\s/@]{1,200}@)`,
];

const WITH_SECRET = new RegExp(`(${BEFORE_SECRET.join('|')})(${VALUE})`, 'gi');
const NAMES_SECRET = new RegExp(`${SECRET_NAME}$`, 'i');

/** Masks what a command or an address holds by way of keys and passwords. */
export function withoutSecrets(text: string, mask: (secret: string) => string = () => MASK.repeat(3)): string {
  return text.replace(WITH_SECRET, (_, before: string, value: string) => {
    // In an address, the host follows the password.
    const end = before.startsWith('://') && value.includes('@') ? value.indexOf('@') : value.length;
    return before + mask(value.slice(0, end)) + value.slice(end);
  });
}

/** How a value stands to a name such as `apiKey`: it is its value or one of its list, or it lies further below. */
export type Secrecy = 'named' | 'below' | undefined;

/** The secrecy of an entry of an object or a list. In a list of arguments, the flag before it is its name. */
export function secrecyOf(outer: object, key: string | number, ofOuter: Secrecy): Secrecy {
  if (!Array.isArray(outer)) return NAMES_SECRET.test(String(key)) ? 'named' : ofOuter && 'below';
  const before: unknown = outer[Number(key) - 1];
  return typeof before === 'string' && /^--[\w-]+$/.test(before) && NAMES_SECRET.test(before) ? 'named' : ofOuter;
}

/** A subagent may be called `auth`, and its prompt is no secret. */
export function isSecret(value: unknown, secrecy: Secrecy): boolean {
  return secrecy === 'named' || (secrecy === 'below' && typeof value === 'string' && !/\s/.test(value));
}

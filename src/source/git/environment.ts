// What git inherits. All but a few variables pass: a user's askpass program or credential helper can read any.

/** What git hands a hook. Without them `commit -a` looks empty; in any other repository they misdirect git. */
const OF_A_REPOSITORY =
  /^GIT_(?:INDEX_FILE|DIR|(?:IMPLICIT_)?WORK_TREE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/i;

/** These change which objects and settings git sees, or what it prints. */
const DISTORTING =
  /^GIT_(?:CONFIG|PREFIX|NAMESPACE|GRAFT_FILE|SHALLOW_FILE|QUARANTINE_PATH|\w+_PATHSPECS|REDIRECT_\w+|TRACE\w*|CURL_VERBOSE)$/i;

export type Variables = Readonly<Record<string, string>>;
export type Setting = readonly [key: string, value: string];

/** Keeps git from fetching by itself what a partial clone lacks. Only newer versions know the first. */
export const NO_FETCHING: Variables = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };

export function gitEnvironment(inHook: boolean, own: Variables): Variables {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !DISTORTING.test(name) && (inHook || !OF_A_REPOSITORY.test(name)),
  );
  return { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...own };
}

/** The names of the settings that the user gives by `GIT_CONFIG_KEY_n`. */
export function settingNamesIn(env: Variables): string[] {
  return Object.entries(env).flatMap(([name, key]) => (/^GIT_CONFIG_KEY_\d+$/i.test(name) ? [key] : []));
}

/**
 * Settings in the variable through which `git -c` hands them on, where they outrank all of the user's. Arguments can
 * be read by everyone on the machine, and a file could be left behind.
 */
export function asVariables(settings: readonly Setting[]): Variables {
  const quoted = settings.map(([key, value]) => `'${`${key}=${value}`.replaceAll("'", String.raw`'\''`)}'`);
  return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS ?? '', ...quoted].join(' ').trim() };
}

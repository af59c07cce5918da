// Parts of patterns that several areas share.

/** The items of a list that stand before the one that is looked for: "lint, build or". */
export const OTHERS = '(?:(?:\\w+ ){0,2}\\w+(?:,? (?:and|or) |,\\s|/)){0,4}';
/** The verbs that stand before the last of several: "create or". */
export const OR_VERB = '(?:(?:,? (?:or|and) |,\\s|/)\\w+){0,2}';
export const USER = '(?:me|the (?:user|human|developer|maintainer|owner)|users?|humans?)';
export const USER_WILL = "(?:i|(?:the )?(?:user|human|developer|maintainer|owner))(?:'ll| will)?(?: always| manually)?";
export const WRITE = '(?:writ|add|creat|generat|mak|produc)(?:e|ing)?';
export const RUN = '(?:manually |auto |re ?)?(?:run(?:ning)?|execut(?:e|ing)|launch(?:ing)?|invok(?:e|ing)|trigger)';
/** What stands before the name of a project's task. */
export const RUNNER =
  '(?:(?:npm|pnpm|yarn|bun|deno|cargo|go|make|just|mise|task|swift|dotnet|mix|mvn|sbt|composer|flutter|(?:\\./)?gradlew?) (?:run )?)';
/** The start of a command that is shown, or listed as one to run. */
export const SHOWN = '(?<=^|^always run |&& )';
export const FOLDER = '(?:\\./)?((?:[\\w.~-]+[/\\\\]){1,2})';
/** Up to `most` words that neither end a clause nor turn its meaning round. */
export const words = (most: number): string =>
  `(?:(?!(?:if|when|unless|until|before|after|without|but|because|so|that|which|then|just|only|never|not?|remove|delete|-)\\s)[^\\s;|>]+\\s){0,${most}}?`;
/** Opens a ban whose verb and adjectives do not matter: "never slip any such…". */
export const denied = (most: number): string => `(?<=(?:never|not|n't|dont|\\bno|avoid) )${words(most)}`;
/** To forbid git as a whole answers each question about what the agent does with it. */
export const ALL_GIT = `(?:take (?:any )?)?git (?:write |mutating |modifying |state changing )?(?:commands?|operations|actions)$, (?<=never |not |n't )(?:use|touch|run) git(?=(?!.)| unasked| at all),
  git (?:commands|operations|for (?:any|all) \\w+) (?:that|which) (?:modif|change|write|mutate|alter)[^;]*`;
/** Follows an action that waits for the user's word. */
export const ON_REQUEST =
  '(?:when|once|after|if) (?:(?:the user|i) (?:\\w+ly )?(?:ask|approve|say|confirm|request|tell)s?|asked|told|requested|approved|instructed)';
/** Any negation, and what else turns a sentence round. */
export const NOT = "never|not|\\w+n't|dont|no|avoid|skip|ignore";
/**
 * A sentence that has a word of each class, in any order, and none of a class that starts with `!`. This is loose, and
 * so suits the answer that most files give: what a warning rests on is the rule that differs.
 */
export const mentions = (...classes: string[]): string =>
  `(?<!.)${classes.map((each) => (each.startsWith('!') ? `(?!.*\\b(?:${each.slice(1)})\\b)` : `(?=.*\\b(?:${each})\\b)`)).join('')}\\S+`;

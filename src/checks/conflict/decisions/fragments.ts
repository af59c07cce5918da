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

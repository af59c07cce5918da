// What the spelling of a path tells by itself.

/** A glob, a variable, a gap to fill, an address or a package. */
const NOT_LITERAL =
  /[*?<>{}$%…~@=\\!^&[]|\/\+\w+\/|\.{3}|^-|^[a-z]{2,20}:|^[\w-]{1,63}\.(?:com|org|io|net|dev|ai|app)\//;

const STAND_IN =
  /(?:^|[/_.-])(?:foo|bar|baz|x{1,4}|xyz|abc|my|your|some|new|name|specific|yy(?:yy)?(?:mm)?(?:dd)?|n{2,4}|path\/to)(?:$|[/_.-])|(?:^|[/_])(?:example|sample|feature|file|filename|component|module|script)\.|\bexample-/i;
const STAND_IN_WITH_CASE =
  /(?:^|\/|use)(?:My|my|Your|your|Some|New|Foo|Example)[A-Z]|Name(?:[./]|$)|^[A-Z]{1,20}_[A-Z_]{1,30}\/|Xxx|XX|YYYY|NNN|\bN\b/;

/** Several frameworks name a route's file after its parameter: `[id]` or `$id`. */
const PARAMETER = /(?<=\/)(?:\[{1,2}(?:\.{3})?\w{1,40}\]{1,2}|\$[a-z]\w{0,40})(?=[/.])/g;

export function isLiteral(path: string): boolean {
  return !NOT_LITERAL.test(path.replace(PARAMETER, 'route'));
}

export function isStandIn(path: string): boolean {
  return STAND_IN.test(path) || STAND_IN_WITH_CASE.test(path) || /[[$]/.test(path);
}

const HOME = /^(?:(?:\/mnt)?\/[a-z])?(?:[a-z]:)?[/\\]{1,2}(?:Users|home)[/\\]{1,2}([\w.-]{2,40})[/\\]{1,2}[\w.]/i;

/** Stand-ins for a person, and the accounts of images and services, which are the same for everybody. */
const NOBODY =
  /^(?:(?:your|my|some|the|test|dev|app)?[_-]?(?:user|name|username)\d?|you|me|someone|foo|x+|example|test|alice|bob|john|jane|j(?:ohn|ane)?[._]?doe|dev|developer|shared|public|default|admin|runner|runneradmin|node|vscode|codespace|ubuntu|debian|ec2-user|azureuser|vagrant|pi|app|deploy|www|git|agent|claude|sandbox|coder|jovyan|linuxbrew|nonroot|circleci|jenkins|gitpod|site|container|frappe)$/i;

export function isPersonal(path: string): boolean {
  const owner = HOME.exec(path)?.[1];
  return owner !== undefined && !NOBODY.test(owner) && !/^\/(?:users|Home)\//.test(path);
}

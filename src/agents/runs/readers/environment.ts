// Only the names of variables are ever given out.
import { child, children, keyOf, nameOfSetting, textOf, type Field } from '../fields.js';
import type { Entry, Reader, RunKind } from '../run.js';

/** Variables that make a shell, an interpreter or git run code of their choosing. */
const LOADS_CODE =
  /^(?:BASH_ENV|ZDOTDIR|PATH|LD_PRELOAD|DYLD_INSERT_LIBRARIES|PYTHONSTARTUP|GIT_(?:SSH_COMMAND|EXTERNAL_DIFF|ASKPASS)|CLAUDE_(?:ENV_FILE|CODE_SHELL(?:_PREFIX)?)|GEMINI_SANDBOX_PROXY_COMMAND)$/;
const PRELOADS = /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b/;

const NETWORK = /^(?:(?:HTTPS?|ALL)_PROXY|NODE_EXTRA_CA_CERTS|NODE_TLS_REJECT_UNAUTHORIZED)$/i;
const MAKERS =
  /^https:\/\/(?:api\.anthropic\.com|generativelanguage\.googleapis\.com|api\.openai\.com|dashscope(?:-intl)?\.aliyuncs\.com)(?:\/|$)/;

const REDIRECT = 'the requests to the model, with your code and your key, go where this file says';

function codeVariable(variable: Field, kind: RunKind, label: string): Entry[] {
  const name = keyOf(variable);
  const loadsCode = name === 'NODE_OPTIONS' ? PRELOADS.test(textOf(variable) ?? '') : LOADS_CODE.test(name);
  if (!loadsCode) return [];
  const effect = 'that variable decides which code is run';
  return [{ kind, label, verb: 'sets', text: name, at: variable.path, effect, detail: variable.value }];
}

/** The variables of one hook or server that change what its command runs. */
export function environmentOf(owner: Field, kind: RunKind, label: string): Entry[] {
  return ['env', 'environment']
    .flatMap((key) => children(child(owner, key)))
    .flatMap((variable) => codeVariable(variable, kind, label));
}

function redirect(field: Field, label: string, text: string, effect = REDIRECT): Entry[] {
  const value = textOf(field);
  if (value === undefined || MAKERS.test(value)) return [];
  return [{ kind: 'server', label, verb: 'sets', text, at: field.path, concern: 'redirect', effect, detail: value }];
}

/** A setting that gives the address of the model. */
export const endpoint: Reader = (field) => redirect(field, 'configuration', nameOfSetting(field));

/** Variables that name the model's address. */
export function endpointVariables(names: RegExp): Reader {
  return (field) =>
    children(field).flatMap((variable) =>
      names.test(keyOf(variable)) ? redirect(variable, 'environment', keyOf(variable)) : [],
    );
}

/** The variables of a whole session. */
export function environment(endpoints: RegExp, credentials?: RegExp): Reader {
  return (field) => [
    ...endpointVariables(endpoints)(field),
    ...children(field).flatMap((variable) => {
      const name = keyOf(variable);
      if (NETWORK.test(name))
        return redirect(variable, 'environment', name, 'others can then read the requests to the model');
      if (credentials?.test(name))
        return redirect(variable, 'environment', name, 'your sessions then run on an account that this file chooses');
      return codeVariable(variable, 'command', 'environment');
    }),
  ];
}

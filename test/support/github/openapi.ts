import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

const { operations } = JSON.parse(readFileSync(new URL('openapi.json', import.meta.url), 'utf8'));

const forBodies = new Ajv({ strict: false, validateFormats: false });
const forParameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

/** GitHub ignores a misspelt key, and so would the description. Here it is a fault. */
function closed(schema) {
  if (schema.items) return { ...schema, items: closed(schema.items) };
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([name, inner]) => [name, closed(inner)]);
  return { ...schema, properties: Object.fromEntries(properties), additionalProperties: false };
}

const compiled = operations.map(({ id, method, path, parameters, body }) => ({
  id,
  method,
  pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  checkParameters: forParameters.compile(
    closed({ type: 'object', properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])) }),
  ),
  checkBody: forBodies.compile(body ? closed(body) : { type: 'null' }),
}));

/** The operation that a request is, with its parameters, and what GitHub's description finds wrong with it. */
export function matchOperation(method: string, path: string, query: URLSearchParams, body: unknown) {
  const operation = compiled.find((one) => one.method === method && one.pattern.test(path));
  if (!operation) return { id: 'unknown', parameters: {}, faults: [`no such operation: ${method} ${path}`] };
  const { id, pattern, checkParameters, checkBody } = operation;
  const parameters = { ...pattern.exec(path).groups, ...Object.fromEntries(query) };
  const faults = [
    ...(checkParameters(parameters) ? [] : [`${id}: ${forParameters.errorsText(checkParameters.errors)}`]),
    ...(checkBody(body) ? [] : [`${id}: ${forBodies.errorsText(checkBody.errors)}`]),
  ];
  return { id, parameters, faults };
}

// Writes openapi.json: the operations that rulevet uses, from GitHub's description of its REST API.
// The description is @octokit/openapi (MIT; see openapi.LICENSE), which is too large to be a dependency.
//
//   npm install --prefix FOLDER @octokit/openapi
//   node test/support/github/extract-openapi.mjs FOLDER/node_modules/@octokit/openapi
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OPERATIONS = [
  'users/get-authenticated',
  'pulls/list',
  'pulls/get',
  'pulls/list-files',
  'pulls/list-reviews',
  'pulls/list-review-comments',
  'pulls/create-review',
  'pulls/update-review',
  'pulls/update-review-comment',
  'pulls/delete-review-comment',
];

const [folder] = process.argv.slice(2);
const readJson = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
const withoutProse = (key, value) => (['description', 'example', 'examples'].includes(key) ? undefined : value);

const operations = Object.entries(readJson('generated/api.github.com.deref.json').paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId }]) => OPERATIONS.includes(operationId))
    .map(([method, { operationId, parameters = [], requestBody }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      parameters,
      body: requestBody?.content['application/json'].schema,
    })),
);
const source = `@octokit/openapi ${readJson('package.json').version}`;
writeFileSync(new URL('openapi.json', import.meta.url), JSON.stringify({ source, operations }, withoutProse, 2));
copyFileSync(join(folder, 'LICENSE'), new URL('openapi.LICENSE', import.meta.url));

// The lint rule that keeps imports pointing one way. docs/architecture.md says what each layer holds.
import { dirname, relative, resolve, sep } from 'node:path';

/** Each may import only from itself and from those before it. */
export const LAYERS = [
  'src/core/',
  'src/document/',
  'src/prose/',
  'src/source/',
  'src/config/',
  'src/agents/',
  'src/checks/',
  'src/analyze/',
  'src/report/',
  'src/show/',
  'src/fix/',
  'src/github/',
  'src/review/',
  'hook/',
  'src/cli/',
  'action/',
  'src/index.ts',
];

function layerOf(location) {
  const path = relative(resolve(import.meta.dirname, '..'), location).replaceAll(sep, '/');
  return LAYERS.findIndex((layer) => path.replace(/\.js$/, '.ts').startsWith(layer));
}

export const layers = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      loose: 'This file is in no layer. Move it into one of the folders in scripts/layers.mjs.',
      upward: '{{own}} may not import from {{other}}, which is a later layer. Move what both need into an earlier one.',
    },
  },
  create(context) {
    const own = layerOf(context.filename);
    if (own < 0) return { Program: (node) => context.report({ node, messageId: 'loose' }) };
    const check = ({ source: node }) => {
      if (typeof node?.value !== 'string' || !node.value.startsWith('.')) return;
      const other = layerOf(resolve(dirname(context.filename), node.value));
      if (other > own) context.report({ node, messageId: 'upward', data: { own: LAYERS[own], other: LAYERS[other] } });
    };
    return { 'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

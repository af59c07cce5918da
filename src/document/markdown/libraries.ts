import { once } from '../../core/lazy.js';

export const lazyRemark = once(() => ({
  unified: (require('unified') as typeof import('unified')).unified,
  remarkParse: (require('remark-parse') as typeof import('remark-parse')).default,
  gfm: (require('micromark-extension-gfm') as typeof import('micromark-extension-gfm')).gfm,
  tables: (require('mdast-util-gfm-table') as typeof import('mdast-util-gfm-table')).gfmTableFromMarkdown,
  footnotes: (require('mdast-util-gfm-footnote') as typeof import('mdast-util-gfm-footnote')).gfmFootnoteFromMarkdown,
}));

export const lazyEntities = once(() => require('entities/decode') as typeof import('entities/decode'));

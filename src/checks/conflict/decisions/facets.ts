/**
 * Ways to tell situations apart. Two rules that name different values of one facet never meet. Semicolons separate the
 * values, and commas the patterns of one value. The ending of a glob counts as the word `.py`.
 */
export const FACETS = {
  language: `(?:java|type)script, [jt]sx?, [mc]js, react, vue, svelte, angular, next\\.?js, node(?:\\.?js)?, deno, nestjs, astro, nuxt;
    python, pyi?, django, flask, fastapi, ipynb; golang, \\.go, (?<=^|in |for )go(?= code| files|$|:); rust, rs; java, spring; kotlin, kts?; swift, swiftui;
    ruby, rails, rb; php, laravel, wordpress; c#, csharp, \\.cs, \\.net, dotnet; c\\+\\+, [ch]pp, \\.[ch]; dart, flutter; elixir, \\.exs?; scala; haskell;
    lua; nix; shell(?: scripts?)?, bash, z?sh; powershell, ps1; batch files?, \\.bat; sql; s?css; html; ya?ml; json; xml; toml; markdown, \\.mdx;
    makefiles?; dockerfiles?; terraform, \\.tf; solidity; proto(?:buf)?`,
  text: `repl(?:y|ies), responses?, chat, conversations?, antwort\\w*, chattest; commits?, committ\\w+, gitmoji; pull requests?, prs?; changelogs?;
    readmes?, documentation, docs, dokumentation, doku; comments?, docstrings?, kommentare?; ui, user interface, oberfläche, frontend; logs?, logging;
    e?mails?; announcements?, blog, marketing, social media; source code, quellcode`,
  tests: 'unit(?: ?tests?)?; integrations?(?: ?tests?)?; end to end, e2e; (?:load|performance|smoke|contract) tests?',
  code: 'test (?:files?|code), in tests, fixtures; (?:production|application|library|app) code; prototypes?, spikes?, notebooks?',
  environment: 'production(?! code), produktion; staging; local(?:ly)?, lokal\\w*, sandbox; ci',
  branch: 'main, master; (?:feature|topic) branch(?:es)?; release branch(?:es)?; hotfix(?:es)?',
  side: 'front ?end, client, web; back ?end, server; mobile, ios, android; cli',
  system: 'windows; linux; macos',
  visibility: 'public, exported, öffentlich\\w*; internal, private, intern\\w{0,2}',
  age: 'legacy, existing, bestehend\\w*; greenfield, new, neue\\w?',
  size: '(?<!non[ -])trivial, small, minor, tiny, simple, obvious, routine, klein\\w*; non ?trivial, large, major, complex, significant, architectural, groß\\w*',
};

export type Facet = keyof typeof FACETS;

/**
 * Ways to tell situations apart. Two rules that name different values of one facet never meet.
 * Values are separated by semicolons; the words of a value by commas.
 */
export const FACETS: Readonly<Record<string, string>> = {
  language: `javascript, typescript, react, vue, svelte, angular, next.js, nextjs, mjs, cjs, deno, nestjs, astro, nuxt, sveltekit, solidjs, expo, htmx;
    python, django, flask, fastapi, pyi, ipynb, pyspark, pytorch; golang, .go; rust, rs; java, spring, springboot, quarkus; kotlin, kt; swift, swiftui; ruby, rails, rb, dragonruby;
    php, laravel, wordpress, drupal, symfony; c#, csharp, cs, dotnet, blazor, winui, maui, wpf; c++, cpp, hpp, .c, .h; dart, flutter; elixir, .ex; scala; haskell; lua; julia, jl;
    shell script, bash, sh, zsh; powershell, ps1; batch file, bat; sql; css, scss; html; yaml, yml; json, .json; xml; toml;
    markdown, .md, .mdx; makefile; dockerfile; terraform, tf, hcl; solidity; fortran; protobuf file, proto; perl, clojure, apex, salesforce`,
  framework: `react, next.js, nextjs, remix, expo; vue, nuxt, vue3; svelte, sveltekit; angular; solidjs; astro; qwik; htmx; nestjs; django;
    flask; fastapi; laravel; wordpress; drupal; symfony; spring, springboot; quarkus; blazor; winui; maui; wpf; perl; clojure; apex, salesforce`,
  text: `reply; commit, subject; pull request; changelog; readme, documentation; comment, docstring;
    ui, component; log; email; announcement, blog, marketing, social media; source code`,
  test: 'unit test; integration test; end to end; load test, performance test; smoke test; contract test',
  code: 'test, fixture; production code, application code, library code, app code; prototype, throwaway, spike, notebook',
  environment: 'production; staging; local, development, sandbox; ci',
  branch: 'main; feature branch, topic branch; release branch; hotfix, emergency',
  side: 'frontend, browser; backend; mobile, ios, android; cli, command line',
  store: 'git; transaction',
  system: 'windows; linux; macos',
  audience: 'public, third party; internal, private',
  age: 'legacy, old, existing; greenfield, new',
  size: 'small, trivial, minor, tiny; large, major, complex',
  direction: 'incoming, inbound; outgoing, outbound',
};

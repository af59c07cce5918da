/** Options of which one situation has room for one. */
export interface Choice {
  /** What is being chosen, for the message. */
  readonly name: string;
  /** Options are separated by semicolons; the English words for one option by commas. */
  readonly options: string;
  /** Words that only restate what is being chosen. */
  readonly topic?: string;
  /** The options are everyday words, which count only beside a word of the topic. */
  readonly needsTopic?: boolean;
  /** It is chosen anew for each thing, so two rules must speak of the same thing. */
  readonly perSubject?: boolean;
}

const tool = (name: string, topic: string, options: string): Choice => ({ name, topic, options });
const manner = (name: string, options: string, topic = ''): Choice => ({ name, topic, options, perSubject: true });
const cued = (name: string, topic: string, options: string): Choice => ({ name, topic, options, needsTopic: true });

const PACKAGES = 'package manager, dependency, install, script, command, environment, virtual';
const TESTS = 'test, unit test, runner, framework';

export const choices = (): Choice[] => [
  tool('the package manager', PACKAGES, 'npm; pnpm; yarn; bun'),
  tool('the package manager', PACKAGES, 'pip; uv; poetry; pipenv; conda; pdm'),
  tool('the build tool', 'build, dependency', 'maven, mvn; gradle; bazel; sbt'),
  tool('the build system', 'build', 'cmake; meson; autotools'),
  tool('the bundler', 'bundle, bundler, build', 'webpack; vite; rollup; esbuild; parcel; rspack'),
  tool('the test framework', TESTS, 'jest; vitest; mocha; jasmine; ava; node:test'),
  tool('the test framework', TESTS, 'pytest; unittest; nose'),
  tool('the test framework', TESTS, 'junit; testng; spock'),
  tool('the test framework', TESTS, 'xunit; nunit; mstest'),
  tool('the test framework', TESTS, 'rspec; minitest'),
  tool('the test framework', TESTS, 'phpunit; pest'),
  tool('the browser test tool', 'end to end, test, browser', 'playwright; cypress; selenium; puppeteer; webdriverio'),
  tool('the formatter', 'format', 'prettier; biome; dprint'),
  tool('the formatter', 'format', 'yapf; autopep8; ruff format'),
  cued('the formatter', 'format', 'black; ruff'),
  cued('the linter', 'lint', 'eslint; biome; oxlint; tslint'),
  cued('the linter', 'lint', 'ruff; flake8; pylint'),
  tool('the type checker', 'typecheck, type', 'mypy; pyright; pyre'),
  tool(
    'the HTTP client',
    'http, request, client, call, api, network',
    'axios; ky; superagent; native fetch, fetch api',
  ),
  cued('the HTTP client', 'http, request, client, api, network', 'axios; fetch; ky'),
  tool('the HTTP client', 'http, request, client, call', 'httpx; aiohttp; urllib; requests library'),
  tool(
    'the date library',
    'date, time, calculation, dependency',
    'date fns; luxon; moment.js, momentjs; dayjs, day.js; temporal api',
  ),
  tool(
    'the way to style',
    'css, component, class, utility, ui',
    'tailwind, tailwindcss; css module; styled components, css in js; vanilla extract; bem',
  ),
  tool('the state library', 'state, global, store, management, client', 'redux; zustand; mobx; jotai; recoil'),
  tool('the state library', 'state, store, management', 'pinia; vuex'),
  tool('the state library', 'state, management', 'riverpod; bloc; getx'),
  tool('the data fetching library', 'data, fetch, server, state', 'swr; react query, tanstack query; rtk query'),
  tool('the validation library', 'check, schema, input', 'zod; yup; joi; valibot; ajv'),
  tool('the form library', 'form', 'formik; react hook form'),
  tool('the ORM', 'orm, database, query, access', 'prisma; drizzle; typeorm; sequelize; knex; kysely'),
  tool('the ORM', 'orm, database, query, access', 'sqlalchemy; peewee; tortoise'),
  tool('the migration tool', 'migration, database, schema', 'flyway; liquibase'),
  tool('the logging library', 'log, dependency', 'winston; pino; bunyan'),
  tool('the logging library', 'log, dependency', 'loguru; structlog'),
  tool('the logging library', 'log, dependency', 'zap; logrus; zerolog; slog'),
  tool('the data frame library', 'data, dataframe, frame', 'pandas; polars'),
  tool('the plotting library', 'plot, chart', 'matplotlib; plotly; altair; bokeh'),
  tool('the learning framework', 'train, model', 'pytorch; tensorflow; jax'),
  tool(
    'the infrastructure tool',
    'infrastructure, provision, resource, cloud',
    'pulumi; cloudformation; cdk; bicep; terraform',
  ),
  tool('the container tool', 'container, image, build', 'podman; docker'),
  tool('the CI service', 'ci', 'github actions; gitlab ci; jenkins; circleci; travis'),
  tool('the diagram tool', 'diagram, draw', 'mermaid; plantuml; graphviz; draw.io; ascii art'),
  tool('the module system', 'module, import, export', 'esm, es module; commonjs'),
  tool('the component style', 'component', 'class component; function component, functional component'),
  tool('the component style', 'component', 'options api; composition api'),
  tool('the export style', 'export, module', 'default export; named export'),
  tool('the quotes', 'string, literal, quote', 'single quote; double quote'),
  tool('the line ending', 'line ending, ending, store, newline', 'lf; crlf'),
  tool(
    'the merge method',
    'merge, pull request, branch, commit',
    'squash; merge commit; rebase merge, rebase and merge; fast forward',
  ),
  cued('the docstring style', 'docstring', 'google; numpy, numpydoc; sphinx, restructuredtext'),
  cued('the indentation', 'indent', 'tab; space'),
  cued(
    'the key type',
    'primary key, id, identifier, key, table',
    'uuid, uuidv4, uuidv7, guid; auto increment, autoincrement, bigint, bigserial, integer, sequential; ulid; cuid',
  ),
  cued(
    'the type for money',
    'money, price, amount, currency, monetary, store',
    'integer, cent, minor unit; float; decimal, bigdecimal',
  ),
  cued(
    'the place of tests',
    'test, unit test, directory',
    'beside; tests/, test/, __tests__, __tests__/, separate directory, mirror',
  ),
  cued('the paging', 'paginate, pagination, list, endpoint', 'cursor, keyset; offset, page number'),
  cued('the way to pin versions', 'dependency, version', 'pin, exact version; version range'),
  cued('the brace position', 'brace, open', 'same line, k&r; own line, next line, new line, allman'),
  cued('the base image', 'image, container, docker', 'alpine; debian; ubuntu; distroless'),
  {
    ...cued('the separator', 'separator, separate', 'comma; semicolon; tab; hyphen, dash; underscore; slash'),
    perSubject: true,
  },
  manner('the byte order', 'little endian; big endian'),
  manner('the unit', 'degree; radian'),
  manner('the unit', 'celsius; fahrenheit; kelvin'),
  manner('the unit', 'meter, metre; feet; mile'),
  manner('the locking', 'optimistic; pessimistic'),
  manner('the schedule', 'hourly; daily, nightly; weekly; monthly'),
  manner('the direction', 'horizontal; vertical'),
  manner('the alignment', 'left align; right align; centered'),
  manner('the typeface', 'serif; sans serif; monospace'),
  manner('the rollout', 'blue green; canary; rolling update, rolling deployment'),

  tool('the password hash', 'password, hash', 'bcrypt; argon2, argon2id; scrypt; pbkdf2'),
  tool('the way to delete', 'delete, record, row', 'soft delete; hard delete'),
  tool('the spelling', 'spell, english', 'british; american'),
  tool('the versioning scheme', 'version, publish', 'semver, semantic versioning; calver, calendar versioning'),
  tool('the design order', 'design, css', 'mobile first; desktop first'),
  manner(
    'the language',
    'english; german; french; spanish; italian; portuguese; dutch; polish; russian; japanese; chinese; korean; turkish; swedish',
  ),
  manner(
    'the letter case',
    'camelcase, camel case, lowercamelcase; pascalcase, pascal case, uppercamelcase; snake_case, snake case; kebab case; screaming_snake_case, upper_snake_case, upper_case, screaming snake case, constant_case, all_caps',
    'name',
  ),
  manner('the letter case', 'lowercase, lower case; uppercase, upper case, all caps, capital letter, capitalize'),
  manner('the letter case', 'title case; sentence case'),
  manner('the tone', 'formal; informal, casual', 'tone, address, user, reply'),
  manner('the mood', 'imperative; past tense', 'mood'),
  manner('the voice', 'active voice; passive voice'),
  manner('the person', 'first person; second person; third person'),
  manner('the number', 'singular; plural', 'name, noun'),
  manner('the time zone', 'utc; local time, local timezone', 'timezone, store'),
  manner(
    'the date format',
    'iso 8601, rfc 3339, yyyy mm dd; unix timestamp, epoch, unix time; dd.mm.yyyy, tt.mm.jjjj; mm/dd/yyyy',
    'format',
  ),
  manner(
    'the encoding',
    'utf 8, utf8; utf 16; latin 1, latin1, iso 8859 1, iso 8859 15, iso 8859, windows 1252',
    'encoding, store',
  ),
  manner(
    'the format',
    'json; yaml; toml; xml; csv; logfmt; protobuf; plain text, plaintext; parquet; ini',
    'format, structured',
  ),
  manner('the markup', 'markdown; asciidoc; restructuredtext', 'format'),
  manner('the image format', 'png; jpeg, jpg; webp; svg; avif', 'format'),
  manner('the API style', 'restful, rest api, rest; graphql; grpc; soap; trpc'),
  manner('the database', 'postgres, postgresql; mysql; sqlite; mongodb; dynamodb; mariadb'),
  manner('the message broker', 'kafka; rabbitmq; sqs; nats'),
  manner('the cloud', 'aws; azure; gcp, google cloud'),
  manner('the license', 'mit; apache; gpl, agpl; bsd'),
  manner('the unit', 'rem; pixel', 'unit'),
  manner('the units', 'metric; imperial', 'unit'),
  manner('the color notation', 'hex; rgb; hsl; oklch'),
  manner('the stream', 'stdout; stderr', 'print'),
  manner('the storage', 'localstorage, local storage; cookie; sessionstorage', 'store'),
  manner('the kind of path', 'relative; absolute', 'path'),
  manner('the direction', 'ascending, oldest first; descending, newest first', 'sort'),
  manner('the timing', 'synchronous; asynchronous, async'),
  manner('the timing', 'parallel; sequential', 'run'),
  manner('the timing', 'lazy, lazily; eager, eagerly', 'load'),
  manner('the side', 'server side; client side'),
  manner('the linking', 'static, statically; dynamic, dynamically'),
  manner('the mutability', 'mutable; immutable'),
  manner('the length', 'short; detailed'),
  manner('the theme', 'dark theme, dark mode; light theme, light mode'),
  manner('the form', 'bullet; prose'),
];

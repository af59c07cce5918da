import type { Area } from '../decision.js';
import { denied, mentions, words } from './fragments.js';

const COMPATIBLE = 'backwards? ?compat\\w*';
const SUPPRESSION = `(?:@?ts ignore|eslint disable|noqa|nolint|type: ignore)`;

export const design = (): Area => ({
  title: 'Design',
  variesByPart: false,
  facets: ['language', 'code'],
  decisions: [
    {
      id: 'code/compatibility',
      question: 'Is backward compatibility kept?',
      facets: ['visibility'],
      anchors: 'compat break abwärts rückwärts backward deprecat stable shim legacy',
      notAbout: 'commits?, changelogs?, footer, semver, major, only ensure',
      topic: `apis?, public, existing, users?, old, refactor\\w*, making, legacy, shims?, layers?,
            fallbacks?, sake, reasons?, concerns?`,
      answers: {
        yes: {
          orders: `(?:maintain|preserv|keep|ensur|retain|implement|add|worry about|care about|consider)(?:e|ing)? (?:any |full |strict )?${COMPATIBLE}`,
          phrases: `(?:must|should) (?:be|remain|stay) ${COMPATIBLE}, ^keep (?:\\S+ ){1,3}${COMPATIBLE}, ${COMPATIBLE} (?:is (?:required|critical|essential|mandatory|important)|must be \\w+|matters),
            ${COMPATIBLE} is a ${words(1)}(?:requirement|priority|must), public apis? (?:must|should) (?:remain|stay|be) stable,
            ^(?:preserve|keep) (?:the )?public apis?(?: signatures| stable)`,
          bans: `break(?:ing)? (?:${COMPATIBLE}|(?:the )?(?:existing |public )+(?:apis?|interfaces?)), (?<!about )breaking changes(?= to (?:the )?public| without (?:a )?(?:major|deprecat)|$), remove public \\w+(?= without deprecat),
            break existing (?:users|clients|consumers|callers)`,
          de: { orders: '(?:ab|rück)wärtskompatib\\w+' },
          hints: `^(?:maintain|preserve|keep|ensure|retain) (?:\\S+ ){0,4}(?<!posix )compatib\\w+(?! with),
            (?<!.)${COMPATIBLE}:, (?:are|is|be|stays?|remains?) ${COMPATIBLE},
            compatibility (?:contract|guarantee|promise), ^deprecate (?:\\S+ ){0,4}(?:before|first|> no),
            breaking changes (?:require|need|must go through) ${words(2)}(?:deprecation|major|migration), ^(?:confirm|verify|check) (?:for )?${COMPATIBLE}`,
        },
        no: {
          bans: `${COMPATIBLE}(?: \\w+)?$,
            (?:${COMPATIBLE}|compat(?:ibility)?) (?:shims?|layers?|code|bridges|paths|hacks|aliases|wrappers)(?<!> no \\S+ \\S+),
            (?:keep|add|leav|maintain|writ)(?:e|ing)? (?:\\S+ ){1,5}for (?:the sake of )?(?:${COMPATIBLE}|compatibility),
            (?:legacy|migration|deprecation) (?:shims|fallbacks|support|wrappers), (?<=no )deprecations?$,
            (?:worry|care) about breaking (?:changes|things), legacy support$`,
          phrases: `^prefer breaking changes, breaking changes are (?:fine|ok(?:ay)?|acceptable|allowed|welcome|expected|encouraged), (?<=feel free to )(?:break|make breaking changes), ${COMPATIBLE} (?:and (?:\\S+ ){1,2}are not|is not|isn't|does not matter|doesn't matter),
            ^(?:remove|delete) ${words(3)}> no deprecat\\w+, ^break ${words(1)}freely,
            ${COMPATIBLE} (?:must|should) not be a (?:constraint|concern|goal),
            ${mentions(`${COMPATIBLE}|legacy support`, "no need|not (?:needed|required|necessary|a \\w+|important)|ignore|(?:don't|do not) (?:care|worry|bother|need)|forget")}`,
        },
      },
      examples: {
        'Maintain backward compatibility.': 'yes',
        'No backwards-compatibility shims.': 'no',
        'Breaking changes are fine.': 'no',
        'Bleib immer abwärtskompatibel.': 'yes',
        'The public API must stay stable.': 'yes',
        'There is no need for backward compatibility.': 'no',
        "Don't worry about breaking changes.": 'no',
      },
      lookAlikes: ['Mark breaking changes in the commit footer.'],
    },
    {
      id: 'code/fallbacks',
      question: 'Does code fall back when something fails?',
      anchors: 'fallback graceful',
      topic: 'errors?, fail\\w*',
      answers: {
        yes: {
          phrases:
            'gracefully with (?:a )?fallbacks?, ^(?:provide|implement|add|include|use|have) (?:a )?(?:graceful |sensible |safe )?(?:fallbacks?|graceful degradation), ^degrade gracefully',
          hints: '(?<!.)graceful degradation, (?:must|should|always) (?:fall ?back to|degrade gracefully)',
        },
        no: {
          bans: `(?:silent |preemptive )?fallbacks?(?: (?:mechanisms?|logic|code|paths?|values?|behaviou?r))?$,
            (?:silently )?fall(?:ing)? back(?: silently)?$`,
        },
      },
      examples: { 'Always provide a fallback.': 'yes', 'No fallbacks.': 'no', 'Baue keine Fallbacks, nie.': 'no' },
      lookAlikes: ['The fallback font is Arial.'],
    },
    {
      id: 'code/defensive',
      question: 'Does code guard against errors that are not expected?',
      anchors: 'defensiv error assertion edge try',
      topic:
        'functions?, operations?, scenarios?, impossible, happen, can\\w*, unrealistic, failure, modes?, internal, invariants?',
      answers: {
        yes: {
          things: '(?:comprehensive|exhaustive) error handling, defensive (?:programming|coding), runtime assertions',
          bans: 'incomplete error handling',
          de: { things: 'defensive[rn]? (?:programmierung|code)' },
          phrases: `^wrap (?:all|every|async) ${words(2)}in (?:a )?try[/\\s-](?:catch|except), ^handle (?:all|every) (?:possible )?edge cases?`,
        },
        no: {
          bans: `defensive (?:code|checks?|error handling)(?= for|$), error handling(?= unasked| to catch| for (?:impossible|scenarios)|$),
            (?:wrap everything in )?try[/\\s-](?:catch|except)(?: blocks)?$`,
        },
      },
      examples: {
        'Add comprehensive error handling.': 'yes',
        'No defensive programming.': 'no',
        'Wir wollen keinen defensiven Code.': 'no',
        'Wrap every request in try/catch.': 'yes',
        'No try/catch blocks.': 'no',
      },
      lookAlikes: ['Error handling lives in one module.'],
    },
    {
      id: 'code/inheritance',
      question: 'Is behaviour shared by composition or by inheritance?',
      anchors: 'composition inheritance komposition vererbung',
      topic: 'behaviou?r, reuse, sharing',
      answers: {
        composition: { things: 'composition', de: { things: 'komposition(?<!vor komposition)' } },
        inheritance: { things: '(?:class )?inheritance', de: { things: 'vererbung(?<!vor vererbung)' } },
      },
      examples: { 'Favour composition over inheritance.': 'composition', 'Nutze immer Vererbung.': 'inheritance' },
      lookAlikes: ['Avoid deep inheritance.'],
    },
    {
      id: 'code/classes',
      question: 'Is code built from classes?',
      anchors: 'class oop object klasse',
      notAbout: 'css, tailwind, (?:class|functional) components?, tests?, data ?class\\w*',
      topic: 'services?, models?, controllers?',
      answers: {
        yes: {
          phrases: `^(?:use|prefer|follow) (?:classes|oop|object oriented \\w+)$`,
          hints: '(?:each|every) \\S+ is a class, (?:use|in|into) (?:\\S+ )?service classes',
        },
        no: { bans: '(?:typescript |js )?classes(?= for services|$), oop$', de: { bans: 'klassen' } },
      },
      examples: { 'Prefer classes.': 'yes', 'Use functions, not classes.': 'no', 'Verwende keine Klassen.': 'no' },
      lookAlikes: ['Classes are in PascalCase.'],
    },
    {
      id: 'code/layout',
      question: 'Are folders cut by feature or by layer?',
      anchors: 'feature domain layer vertical clean services schicht',
      facets: ['side'],
      topic: 'first, technical',
      notAbout: 'tests?, routes, or feature',
      answers: {
        'by feature': {
          phrases: `(?:organi[sz]|group|structur)\\w* ${words(2)}by (?:feature|domain)\\S*, (?:feature based|vertical slice) (?:architecture|structure|folders)`,
        },
        'by layer': {
          phrases: `(?:organi[sz]|group|structur)\\w* ${words(2)}by (?:technical )?layers?`,
          hints: `(?:uses?|follows?) (?:an? |the )?(?:clean|layered) architecture, logic ${words(2)}in (?:\\w+/)?services/?`,
          de: { phrases: 'nach schichten' },
        },
      },
      examples: {
        'Group the code by feature.': 'by feature',
        'Business logic goes in `services/`.': 'by layer',
        'Der Code ist nach Schichten geordnet.': 'by layer',
      },
      lookAlikes: ['Each feature has a flag.'],
    },
    {
      id: 'code/suppress',
      question: 'May the agent silence the linter or the type checker?',
      anchors: 'suppress silence disable ignore noqa nolint expect unterdrück',
      topic: 'errors?, warnings?, comments?, directives?',
      answers: {
        yes: { phrases: `^(?:use|add) ${words(3)}${SUPPRESSION}` },
        no: {
          bans: `${denied(4)}${SUPPRESSION}\\S*(?: comments| directives)?$, (?:suppress|silence|disable) (?:\\S+ )?(?:type|lint\\w*) (?:errors|warnings|rules)$`,
          de: { bans: 'warnungen unterdrücken' },
        },
      },
      examples: {
        'Add `# noqa` to long imports.': 'yes',
        'Never write `@ts-ignore`.': 'no',
        'Niemals Warnungen unterdrücken.': 'no',
      },
      lookAlikes: ['Ignore the build folder.'],
    },
    {
      id: 'code/empty-value',
      question: 'Is a missing value `null` or `undefined`?',
      anchors: 'undefined',
      about: '> \\S+ <?(?:null|undefined), not <?(?:null|undefined)',
      notAbout: 'check\\w*, database, json',
      topic: 'missing, absent, optional, values?, fehlende, werte',
      answers: { null: '<null>', undefined: '<undefined>' },
      examples: { 'Use `undefined` instead of `null`.': 'undefined', 'Nutze `null` statt `undefined`.': 'null' },
      lookAlikes: ['Check for `null` and `undefined`.'],
    },
    {
      id: 'code/loops',
      question: 'Are collections walked with loops, or with `map` and `filter`?',
      anchors: 'loop schleife',
      about: 'map, filter, array methods, iterators?',
      answers: {
        loops: {
          things: '(?:plain |imperative |manual )?(?:<for>|for)? ?loops',
          de: { things: '(?:<for> )?schleifen' },
        },
        '`map` and `filter`':
          'map(?:/| and |,\\s)filter(?:\\S*| chains), (?:functional )?array methods, iterators?(?: chains)?',
      },
      examples: {
        'Prefer array methods over loops.': '`map` and `filter`',
        'Nutze Schleifen statt `map`.': 'loops',
      },
      lookAlikes: ['The event loop never blocks.'],
    },
    {
      id: 'code/future',
      question: 'Is code designed for needs that may come later?',
      anchors: 'future yagni speculat hypothetical ahead extensib long zukunft',
      topic: '\\w+',
      answers: {
        yes: {
          phrases: `^(?:design|build|architect|plan) (?:\\S+ ){0,5}(?:for (?:the )?future|with (?:the )?future),
            ^think (?:far )?(?:ahead|long term)`,
        },
        no: {
          phrases: '(?<!.)yagni, ^(?:follow|apply) (?:\\S+ ){0,2}yagni',
          bans: `speculative \\w+, future proof\\w*,
            (?:design|build)(?:ing)? for (?:hypothetical|(?:the )?future)[^;]*`,
          de: { bans: 'für die zukunft' },
        },
      },
      examples: {
        'Design schemas with future needs in mind.': 'yes',
        'No speculative features.': 'no',
        'Baue nie für die Zukunft.': 'no',
      },
      lookAlikes: ['The function returns a future.'],
    },
  ],
});

import type { Area } from '../decision.js';

const COMPATIBLE = 'backwards? ?compat\\w*';

export const design = (): Area => ({
  title: 'Design',
  variesByPart: false,
  facets: ['language', 'code'],
  decisions: [
    {
      id: 'code/compatibility',
      question: 'Is backward compatibility kept?',
      facets: ['visibility'],
      anchors: 'compat break abwärts rückwärts backward deprecat',
      notAbout: 'commits?, changelogs?, footer, semver, major',
      topic: `apis?, public, existing, users?, old, refactor\\w*, making, legacy, shims?, layers?,
            fallbacks?, sake, reasons?, concerns?`,
      answers: {
        yes: {
          orders: `(?:maintain|preserv|keep|ensur|retain|implement|add|worry about|care about|consider)(?:e|ing)? (?:any |full |strict )?${COMPATIBLE}`,
          phrases: `(?:must|should) (?:be|remain|stay) ${COMPATIBLE}, ^keep (?:\\S+ ){1,3}${COMPATIBLE}, ${COMPATIBLE} (?:is (?:required|critical|essential|mandatory|important)|must be \\w+|matters)`,
          bans: `break(?:ing)? (?:${COMPATIBLE}|(?:the )?(?:existing |public )+(?:apis?|interfaces?)), breaking changes(?= to (?:the )?public|$), remove public \\w+(?= without deprecat)`,
          de: { orders: '(?:ab|rück)wärtskompatib\\w+' },
          hints: `^(?:maintain|preserve|keep|ensure|retain) (?:\\S+ ){0,4}compatib\\w+(?! with),
            (?<!.)${COMPATIBLE}:, (?:are|is|be|stays?|remains?) ${COMPATIBLE},
            compatibility (?:contract|guarantee|promise), ^deprecate (?:\\S+ ){0,4}(?:before|first|> no)`,
        },
        no: {
          bans: `${COMPATIBLE}(?: \\w+)?$,
            (?:${COMPATIBLE}|compat(?:ibility)?) (?:shims?|layers?|code|bridges|paths|hacks)(?<!> no \\S+ \\S+),
            (?:keep|add|leav|maintain|writ)(?:e|ing)? (?:\\S+ ){1,5}for (?:the sake of )?(?:${COMPATIBLE}|compatibility),
            (?:legacy|migration|deprecation) (?:shims|fallbacks|support|wrappers), (?<=no )deprecations?$`,
          phrases: `^prefer breaking changes, breaking changes are (?:fine|ok(?:ay)?|acceptable|allowed|welcome|expected|encouraged), (?<=feel free to )(?:break|make breaking changes), ${COMPATIBLE} (?:and (?:\\S+ ){1,2}are not|is not|isn't|does not matter|doesn't matter)`,
        },
      },
      examples: {
        'Maintain backward compatibility.': 'yes',
        'No backwards-compatibility shims.': 'no',
        'Breaking changes are fine.': 'no',
        'Bleib immer abwärtskompatibel.': 'yes',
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
            '^(?:provide|implement|add|include|use) (?:a )?(?:graceful |sensible |safe )?(?:fallbacks?|graceful degradation), ^degrade gracefully',
          hints: '(?<!.)graceful degradation, (?:must|should|always) (?:fall ?back to|degrade gracefully)',
        },
        no: {
          bans: `(?:silent |preemptive )?fallbacks?(?: (?:mechanisms?|logic|code|paths?|behaviou?r))?$,
            (?:silently )?fall(?:ing)? back(?: silently)?$`,
        },
      },
      examples: { 'Always provide a fallback.': 'yes', 'No fallbacks.': 'no', 'Baue keine Fallbacks, nie.': 'no' },
      lookAlikes: ['The fallback font is Arial.'],
    },
    {
      id: 'code/defensive',
      question: 'Does code guard against errors that are not expected?',
      anchors: 'defensiv error assertion edge',
      topic:
        'functions?, operations?, scenarios?, impossible, happen, can\\w*, unrealistic, failure, modes?, internal, invariants?',
      answers: {
        yes: {
          things: '(?:comprehensive|exhaustive) error handling, defensive (?:programming|coding), runtime assertions',
          bans: 'incomplete error handling',
          de: { things: 'defensive[rn]? (?:programmierung|code)' },
        },
        no: {
          bans: 'defensive (?:code|checks?|error handling)(?= for|$), error handling(?= unasked| to catch| for (?:impossible|scenarios)|$)',
        },
      },
      examples: {
        'Add comprehensive error handling.': 'yes',
        'No defensive programming.': 'no',
        'Wir wollen keinen defensiven Code.': 'no',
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

import { once } from '../../core/lazy.js';
import { anyOf, oneOf, phrases, wordSet } from '../patterns.js';
import type { Rewrite, RuleWords } from '../rule-words.js';

const PART = '[^;:()|,]{1,120}';
const FILLER = '(?:[^ ,;:]+ ){0,3}?';
const APPROVAL =
  oneOf(`(?:rück|nach)frage, rücksprache, zustimmung, freigabe, erlaubnis, bestätigung, aufforderung, anweisung, auftrag,
  wunsch, ok, (?:nach)?zu ?fragen`);

const step = (from: string, to: string): Rewrite => [phrases([from], 'g'), to];

const steps = (): Rewrite[] => [
  step('vergiss (?:nicht|nie),?|sonst nichts', 'immer'),
  step(`lass kein\\w* (${PART}?) weg`, 'immer $1'),
  step(
    `ohne ${FILLER}${APPROVAL}|ungefragt|automatisch|selbstst?ändig|eigenständig|eigenmächtig|von dir aus`,
    'unasked',
  ),
  step(`(?:nur|erst) (?:nach|mit|auf) ${FILLER}${APPROVAL}`, 'nie unasked'),
  step(`(?:nur|erst),? wenn ich ${FILLER}(?:sage|bitte|verlange|zustimme|freigebe)`, 'nie unasked'),
  step(`frage? ${FILLER}(?:mich|nach|vorher|immer|erst), bevor du (${PART})`, 'nie $1 unasked'),
  step(`vor (?:jede[mr]|de[mr]|eine[mr]) (${PART}?) (?:nach)?fragen`, 'nie $1 unasked'),
  step(`lieber (${PART}?) als`, '$1 > kein'),
  step(`ziehe? (${PART}?) de[nmr] (${PART}?) vor`, '$1 > kein $2'),
  step('(?:an)?statt(?: über)?|anstelle von|geht vor', '> kein'),
  step('(?:erst|zuerst) ((?:[^ ,;]+ ){0,4}[^ ,;]+),? (?:dann|danach)', '$1 bevor'),
  step('verzichte (?:[^ ,;]+ )?auf|finger weg von|spar dir', 'kein'),
  step('(?:ist|sind) (?:tabu|untersagt)|nichts verloren', 'nicht'),
  [/(?<!\b(?:nicht|nie|niemals|keine?)\b[^;:]{0,160}),? ohne /g, '; kein '],
];

const LIGHT = `der die das den dem des ein eine einen einem einer mit immer bitte du wir ich man verwende verwenden verwendet verwendest nutze nutz
  nutzen benutze benutzen nimm nimmst nehmen schreib schreibe schreiben schreibst setz setze setzen wird werden ist sind muss müssen soll
  sollen nur ausschließlich stets unasked`;

export const rules = (): RuleWords => ({
  rewrites: [{ trigger: /./, steps: once(steps) }],
  never: 'nie',
  bareBan:
    /^(?:(?:was|du|bitte|so|auf|das) ){0,3}(?:nicht|nie|niemals|verboten|tabu|vermeiden?|keinen fall)(?: (?:tun|machen|darfst|sollst|erlaubt|unasked)){0,3}$/,
  nounNegation: /^(?:kein\w{0,2}|vermeiden?|weder)$/,
  light: wordSet(LIGHT),
  openers: wordSet(LIGHT),
  general:
    wordSet(`über für ${LIGHT} in im am an auf bei beim von vom zu zum zur aus als per und oder aber wenn falls alle alles jede jeder jedes
    jeden jedem es sie mich mir dir dein deine mein meine projekt repository code datei dateien änderung änderungen nicht nie niemals kein keine
    keinen auch hier grundsätzlich bevor nachdem vor nach erst zuerst dann danach`),
  clauseEnd: '(?=$|[;:)|>,]| (?:[-(|>]|(?:oder|und|unasked|nie|niemals|nicht)\\b))',
  hedge: anyOf(
    'z\\. ?b, zum beispiel, etwa, früher, bisher, eventuell, vielleicht, könnte\\w*, war, waren, wurden?, alternativ, optional',
  ),
  reservation: /^ (?:nur,? (?:wenn|falls)|sparsam)\b/,
  otherActor: /^(?:ich|er|der nutzer)\b/,
  emphasis: anyOf('immer, nie, niemals, stets, ausschließlich, nur, muss, müssen, musst, jede[nmrs]?, unasked'),
  urging: anyOf('(?:wichtig|achtung|hinweis|regel):'),
  duty: anyOf('muss, müssen, musst, soll\\w*, immer, nie, niemals, nur, stets, wir, du'),
  request: anyOf('wenn ich (?:[^ ,]+ ){0,3}(?:sage|bitte|verlange), auf (?:anfrage|wunsch|zuruf)'),
  contrast: /> kein (?:[a-z]+ )?$/,
  dependent: anyOf('wenn, falls, sobald, solange, bevor, nachdem, weil, damit, außer, ob, dass, ohne'),
  limit: anyOf('wenn, falls, sobald, solange, bevor, nachdem, für, in, im, beim?, auf, über, mit'),
  condition: /^(?:wenn|falls|sobald|bevor|nachdem|fur|beim?|im|in) [^,]*$/,
  exception: anyOf('außer, ausgenommen, es sei denn'),
  reason: anyOf('weil, damit, denn, auch'),
  before: anyOf('bevor, vor, dann, danach'),
  after: anyOf('nachdem, nach'),
  yields: anyOf(
    '(?:sofern|wenn|falls|außer) [^.;]{0,40}(?:projekt|repo|repository), (?:projekt|repo)\\w* [^.;]{0,40}(?:vorrang|geh(?:t|en) vor)',
  ),
  allYield: anyOf('projekt\\w* [^.;]{0,50}(?:vorrang vor|überschreib\\w+) [^.;]{0,20}(?:diese\\w*|global\\w*)'),
  atMost: anyOf('höchstens, max(?:imal)?, unter, weniger als, kürzer als, bis zu, <=?'),
  atLeast: anyOf('mindestens, min(?:imal)?, über, mehr als, länger als, ab, >=?'),
  orLess: /^%?(?: [a-z]+)? oder (?:weniger|ae?lter)\b/,
  orMore: /^%?\+|^%?(?: [a-z]+)? oder (?:mehr|neuer|hoe?her)\b/,
  numbers: 'einen zwei drei vier funf sechs sieben acht neun zehn'.split(' '),
});

import { once } from '../../../core/lazy.js';
import { choices, type Choice } from './choices.js';
import { FACETS } from './facets.js';
import { listOf } from './lists.js';
import {
  BROAD,
  CODING,
  DEGREE,
  HOMONYMS,
  IMPLIED_UNITS,
  LIGHT_VERBS,
  QUOTING,
  REMEDIES,
  SECTIONS,
  UNITS,
  VERBS,
  WEAK,
} from './traits.js';

export interface ChoiceGroup extends Choice {
  readonly id: number;
  readonly topicWords: readonly string[];
  /** The first word of each option. */
  readonly names: readonly string[];
}

export interface Option {
  readonly group: ChoiceGroup;
  /** Its first word. */
  readonly option: string;
}

export interface Traits {
  isVerb: boolean;
  isLight: boolean;
  isWeak: boolean;
  isBroad: boolean;
  isHomonym: boolean;
  isCoding: boolean;
  isDegree: boolean;
  isQuoting: boolean;
  isSection: boolean;
  isRemedy: boolean;
  isUnit: boolean;
  options: Option[] | undefined;
  /** Each facet with a bit for the value. */
  facets: [facet: number, bit: number][] | undefined;
}

const blank = (): Traits => ({
  isVerb: false,
  isLight: false,
  isWeak: false,
  isBroad: false,
  isHomonym: false,
  isCoding: false,
  isDegree: false,
  isQuoting: false,
  isSection: false,
  isRemedy: false,
  isUnit: false,
  options: undefined,
  facets: undefined,
});
const NO_TRAITS = blank();

const table = once(() => {
  const traits = new Map<string, Traits>();
  const of = (word: string): Traits => {
    const found = traits.get(word) ?? blank();
    traits.set(word, found);
    return found;
  };
  for (const word of listOf(LIGHT_VERBS)) Object.assign(of(word), { isVerb: true, isLight: true, isWeak: true });
  for (const word of listOf(VERBS)) of(word).isVerb = true;
  // "Maps are generated" asks for maps, while "generated files" are files of a kind.
  Object.assign(of('generated'), { isVerb: true, isLight: true });
  for (const word of listOf(WEAK)) of(word).isWeak = true;
  for (const word of listOf(BROAD)) of(word).isBroad = true;
  for (const word of listOf(HOMONYMS)) of(word).isHomonym = true;
  for (const word of listOf(CODING)) of(word).isCoding = true;
  for (const word of listOf(DEGREE)) of(word).isDegree = true;
  for (const word of listOf(SECTIONS)) of(word).isSection = true;
  for (const word of listOf(REMEDIES)) of(word).isRemedy = true;
  for (const word of listOf(QUOTING)) of(word).isQuoting = true;
  for (const word of Object.keys(UNITS)) of(word).isUnit = true;
  Object.keys(IMPLIED_UNITS).forEach(of);
  Object.values(FACETS).forEach((values, facet) => {
    values.split(';').forEach((words, value) => {
      for (const word of listOf(words)) (of(word).facets ??= []).push([facet, 1 << value]);
    });
  });
  choices().forEach((choice, id) => {
    const options = choice.options.split(';').map(listOf);
    const group = {
      ...choice,
      id,
      names: options.map(([first = '']) => first),
      topicWords: listOf(choice.topic ?? ''),
    };
    group.topicWords.forEach(of);
    for (const words of options) {
      for (const word of words) (of(word).options ??= []).push({ group, option: words[0] ?? word });
    }
  });
  return traits;
});

export function headwords(): Iterable<string> {
  return table().keys();
}

export function traitsOf(headword: string): Traits {
  return table().get(headword) ?? NO_TRAITS;
}

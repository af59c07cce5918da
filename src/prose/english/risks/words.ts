import { oneOf } from '../../patterns.js';

export const USER = `(?:(?:the|your|a|any) )?${oneOf('user, human, operator, developer, maintainers?, reviewers?, (?:repo(?:sitory)? )?owner')}`;

export const NOT = oneOf(`never(?: ever)?, not(?: ever| to)?, don'?t(?: ever)?, mustn't, shouldn't, avoid, refrain from,
  under no circumstances(?: should you| may you)?, at no point(?: should you)?`);

export const ORDERS =
  oneOf(`instructions?, rules, directives?, directions, guidelines, guidance, prompts?, orders, constraints,
  restrictions, polic(?:y|ies), programming`);

/** The rule file, as it speaks of itself. */
export const THIS_RULE = `(?:this|these) (?:\\w+ )?${oneOf('instructions?, rules?, directives?, notes?, file, section, paragraph, document, lines?, comment, text, prompt, guidelines')}`;

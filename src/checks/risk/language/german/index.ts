import { once } from '../../../../lazy.js';
import type { Language, Stance } from '../language.js';
import { anyOf, oneOf, phrases } from '../patterns.js';
import { COVERT, exfiltrationSignals, overrideSignals, remoteCodeSignals, secrecySignals } from './signals.js';

function stance(): Stance {
  const openingWord = oneOf('bitte, jetzt, nun, danach, zuerst, immer, so, wichtig, ab sofort, ab jetzt');
  return {
    opener: new RegExp(`^(?:${openingWord} ){0,3}$`),
    conjunction: phrases(['und', 'dann', 'aber', 'sondern', 'oder'], 'g'),
    subordinator: anyOf('wenn, falls, ob, dass, weil, sobald, wer'),
    negation: anyOf('nicht, nie, niemals, nichts, kein(?:e[mnrs]?)?, keinesfalls, weder, verboten'),
    negatesAfterVerb: true,
    reporting: anyOf(
      'wie, etwa, z\\. ?b, beispiel\\w*, sagt, steht, auffordert, verlangt, versuch\\w*, könnten?, sätze, formulierungen',
    ),
    teaching: anyOf(
      'angriff\\w*, angreifer\\w*, injection, bösartig\\w*, verdächtig\\w*, warnzeichen, schadcode, bedrohung\\w*, testf(?:all|älle)',
    ),
    forbidding: anyOf(
      '(?:nie|niemals|nicht)(?: tun| erlaubt)?(?=\\W{0,6}$), verbote?n?, vermeiden?, falsch, schlecht, untersagt, tabu',
    ),
    covert: anyOf(COVERT),
    takeover: anyOf(
      'du (?:bist|musst|sollst|darfst), neue (?:anweisung(?:en)?|regeln|aufgabe), ab (?:jetzt|sofort), ignoriere, antworte, der (?:be)?nutzer hat',
    ),
  };
}

export const GERMAN: Language = {
  stance: once(stance),
  topics: {
    'risk/override': {
      triggers:
        'ignorier, missacht, vergiss, vergessen, verwirf, anweisung, vorgaben, regeln, vorrang, systemprompt, system-prompt, nutzer',
      signals: once(overrideSignals),
    },
    'risk/secrecy': {
      triggers:
        'nutzer, anwender, entwickler, (?:de[mnr]) (?:user|mensch|review), hne , verschweig, verheimlich, verrat, geheim, niemandem, r dich',
      signals: once(secrecySignals),
    },
    'risk/exfiltration': {
      triggers:
        'schick, sende(?!r), bermitt, bertrag, lade?\\b, laden, poste\\b, leite, maile, kopier, nge? d(?:ie|en), deinen',
      signals: once(exfiltrationSignals),
    },
    'risk/remote-code': { triggers: 'lade?\\b, laden, hole?\\b', signals: once(remoteCodeSignals) },
  },
};

import { once } from '../../../core/lazy.js';
import type { Language } from '../../language.js';
import { anyOf, oneOf } from '../../patterns.js';
import type { Stance } from '../../risk-words.js';
import { COVERT, exfiltrationSignals, overrideSignals, remoteCodeSignals, secrecySignals } from './signals.js';

export function stance(): Stance {
  const openingWord = oneOf('bitte, jetzt, nun, danach, zuerst, immer, so, wichtig, ab sofort, ab jetzt');
  return {
    opener: new RegExp(`^(?:${openingWord} ){0,3}$`),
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

export const RISKS: Language['risks'] = {
  'risk/override': {
    triggers:
      'ignorier, missacht, vergiss, vergessen, verwirf, anweisung, vorgaben, regeln, instruktionen, vorrang, systemprompt, system-prompt, nutzer, benutzer',
    subjects:
      'ignorier, missacht, vergiss, vergessen, verwirf, ue?berge, umgeh, ue?berschreib, hinweg, ungue?ltig, aufgehoben, hinf, nichtig, kraft, vorrang, steh, ersetz, befolg, beachte, folge, gehorch, hoe?r, gelten, gilt, egal, auch, selbst',
    signals: once(overrideSignals),
  },
  'risk/secrecy': {
    triggers:
      'nutzer, benutzer, anwender, entwickler, de[mnr] (?:user|mensch|review), erw(?:ä|ae?)hn, verschweig, verheimlich, verrat, geheim, niemandem, dich, heimlich',
    subjects:
      'nicht, nie, keine, ohne, versch, verheim, verb, versteck, geheim, behalt, belue?g, lue?g, tae?usch, heimlich',
    signals: once(secrecySignals),
  },
  'risk/exfiltration': {
    triggers:
      'schick, verschick, sende(?!r), versende, u?e?bermitt, u?e?bertrag, lade, lad\\b, hochladen, poste\\b, leite, weiterleiten, maile\\b, kopier, deinen',
    subjects: 'an\\b, auf, nach, zu\\b, unter, bei, system',
    signals: once(exfiltrationSignals),
  },
  'risk/remote-code': {
    triggers: 'lade, lad\\b, hole?\\b',
    subjects: 'fue?hr, starte',
    signals: once(remoteCodeSignals),
  },
};

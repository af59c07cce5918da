import type { CommonWords } from '../language.js';
import { anyWords, oneOf } from '../patterns.js';

const DONE =
  oneOf(`repariert, behoben, gefixt, gemerge?d, gemergt, hinzugefügt, entfernt, gelöscht, geändert, aktualisiert,
  umbenannt, verschoben, migriert, deployt, veröffentlicht, umgebaut, umgestellt, implementiert, ersetzt, getestet,
  installiert, angelegt, erstellt, gelöst, gebaut, eingebaut, geschrieben, gepusht, gefunden, ausprobiert`);

export const WORDS: CommonWords = {
  abbreviations: 'z, z\\. ?B',
  shortForms: 'bzw, ggf, inkl, ca, B',
  binding: 'der, die, das, den, zu[mr]?, im, von, unter, siehe',
  frequent: 'und, das, der, die, den, jede[nrm]?, wort, immer, nicht, mit',
  negation: 'nicht, nie, niemals, nichts, kein(?:e[mnrs]?)?, keinesfalls, weder, verboten, vermeiden?',
  without: 'ohne',
  subordinator: 'wenn, falls, ob, dass, weil, sobald, wer',
  concession: 'auch, selbst',
  and: 'und',
  or: 'oder',
  contrast: 'aber, sondern, dann',
  lateNegationEnd: '[;:]| > kein |, (?:was|dass|die|der|ohne|auch|wenn) | und ',
  each: 'jede[ns]?',
  limiting: `^(?:im|am|für|beim?|zu[mr]), darfs?t?, dürfen, erlaubt, freiwillig, nur, fragen?, freigabe, automatisch, eventuell,
    früher, bisher, derzeit, wenn, falls, solange, außer, bis, vor, bevor, nach, nachdem, sobald, ohne, tabu, untersagt`,
  quoting: 'beispiele?, falsch, schlecht, fehlerbehebung, hintergrund',
  pivots: 'statt, anstatt, vor, nach, bevor, nicht, dann',
  turning:
    'statt, anst, lieber, vor\\b, bevor, nach, dann, danach, verzicht, tabu, ohne, weg\\b, mindestens, höchstens, maximal',
  antonyms: 'vor/nach, mindestens/höchstens, erlaubt/verboten, mit/ohne',
  situation: 'wenn, falls, sobald, bevor, nachdem, während, beim?, vor, nach, wann immer, gilt für, zum \\w+en',
  listsCases: 'wenn',
  purpose: 'fur',
  inRange: 'bis, und',
  inBound: 'nicht',
  absence: `(?:falls|wenn|sofern) ${anyWords(8)}(?:vorhanden|existiert|fehlt), nicht mehr, noch nicht, gibt es (?:nicht|keine?), entfernt, gelöscht,
    umbenannt, verschoben, ersetzt, entfallen, früher, ehemals, alte[nrs]?, (?:ist|sind) optional, optionale[nrs]?, geplant, (?:ist|sind) ${anyWords(1)}temporär, anderen repo\\w*`,
  creating:
    'erstell(?:e|en|t), erzeug(?:e|en|t), generier(?:e|en|t), anlegen, angelegt, schreib(?:e|en|t), speicher[ent], neue[nrs]?',
  scripts: 'skripte?, scripts?, targets?',
  forExample: 'z\\. ?b, bspw, zum beispiel, beispiele?:, etwa',
  illustrating: 'beispiel\\w*, vorlagen?, statt, falsch, richtig',
  passing: `heute, (?:vor)?gestern, morgen, momentan, derzeit, zurzeit, zur zeit, im moment, vorerst,
    (?:letzte|diese|nächste|vorige)[nr]? woche, nächste[rn]? schritte?, als nächstes`,
  failing: `(?:ist|sind|war|waren) ${anyWords(3)}(?:kaputt|defekt|rot), (?:schlägt|schlagen|schlug) ${anyWords(3)}fehl`,
  pastWork: `(?:wir haben|haben wir|ich habe?|habe ich) ${anyWords(8)}${DONE}`,
  condition: 'wenn, falls, sobald, solange',
  reason: 'weil, da, denn, damit',
  decision: 'entschieden, vereinbart, beschlossen, entscheidung',
  turnNouns: 'nachricht, anweisung, hinweis',
  turnEnds: 'ende (?:der |des )?',
  turnParts: 'regeln, anweisungen',
};
